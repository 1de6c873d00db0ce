"""A Sphinx extension that fits the Furo theme to the course."""

import re
from html import escape
from typing import Any

from sphinx.application import Sphinx

from bayes_course.language import LANGUAGES
from bayes_course.site import formulas
from bayes_course.site.page_words import LABEL_WORDS, THEME_WORDS, WORDS
from bayes_course.site.parts import PARTS
from bayes_course.site.search import PairSearch
from nbutils.language import _, translated

_LESSON_LINK = re.compile(r'<a [^>]*?href="(\w+)\.ipynb(#[^"]*)?"[^>]*>(.*?)</a>', re.DOTALL)


def setup(app: Sphinx) -> None:
    app.add_search_language(PairSearch)
    app.connect("builder-inited", _choose_dark_code, priority=0)
    app.connect("doctree-resolved", formulas.typeset)
    app.connect("html-page-context", _fill_in)


def _choose_dark_code(app: Sphinx) -> None:
    """Furo loads too late for this to be given with the other settings."""
    app.config.pygments_dark_style = "a11y-high-contrast-dark"


def _fill_in(_app: Sphinx, _page: str, _template: str, context: dict[str, Any], _tree: Any) -> None:
    edition = context["book"].edition

    def to_page(link: re.Match[str]) -> str:
        page, place, words = link.groups("")
        return f'<a href="{page}.html{place}">{words}</a>' if page in edition.pages else words

    context.update(
        body=_LESSON_LINK.sub(to_page, context.get("body", "")),
        language=LANGUAGES[edition.language].tag,
        languages=LANGUAGES,
        words=translated(WORDS),
        _=_theme_words,
        gettext=_theme_words,
        mend_theme=_mend_theme,
        parts=["pages", *PARTS],
        formula_styles=formulas.stylesheet(),
    )


def _theme_words(english: str) -> str:
    return _(english) if english in THEME_WORDS.values() else english


def _mend_theme(html: str) -> str:
    """Translate Furo's labels, and give the navigation's headings the level that they lack."""
    for english in LABEL_WORDS.values():
        html = html.replace(f'aria-label="{english}"', f'aria-label="{escape(_(english))}"')
    return html.replace('"caption" role="heading"', '"caption" role="heading" aria-level="2"')
