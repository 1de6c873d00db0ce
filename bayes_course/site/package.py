"""The course as one file that pip installs, for those who have only the website."""

from pathlib import Path

from bayes_course.language import LANGUAGES
from bayes_course.learner.copies import shipped_notebooks
from bayes_course.site.keeping import write_zip
from bayes_course.site.supplies import PROJECT

NAME = "bayes-notebooks.zip"  # not a wheel, which some hosts refuse to serve
_SOURCES = ("pyproject.toml", "README*.md", "LICENSE", "docs/*.*", "jupyter-config/**/*.*")
_PACKAGES = ("nbutils/**/*.*", "bayes_course/**/*.*")


def write_package(site: Path) -> None:
    """Of notebooks/ it takes only ours, as a teacher's questions and a learner's work lie there."""
    files = [file for pattern in (*_SOURCES, *_PACKAGES) for file in sorted(PROJECT.glob(pattern))]
    files += [notebook for code in LANGUAGES for notebook in shipped_notebooks(code)]
    contents = {}
    for file in files:
        name = file.relative_to(PROJECT)
        if file.is_file() and not any(part.startswith((".", "__pyc")) for part in name.parts):
            contents[f"bayes-notebooks/{name.as_posix()}"] = file.read_bytes()
    write_zip(site / NAME, contents)
