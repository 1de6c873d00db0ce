"""The home page."""

from bayes_course.site.editions import Edition
from bayes_course.site.page_words import WORDS
from nbutils.language import _


def home_page(edition: Edition) -> str:
    names = "\n".join(page.stem for page in (*edition.lessons, *edition.references))
    return (
        f'# {_(WORDS["course"])}\n\n<div class="bayes-progress"></div>\n\n'
        f"```{{toctree}}\n:maxdepth: 1\n\n{names}\n```\n"
    )
