"""Find the messages that the two packages show."""

import ast
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from tools.sources import ROOT

# The catalogue for each part of the code. The first that fits is taken.
HOMES = {
    "marking": ["nbutils/marking", "bayes_course/exercises"],
    "helper": ["nbutils"],
    "problems": ["bayes_course/problems", "bayes_course/mistakes", "bayes_course/sections"],
    "own_data": ["bayes_course/own_data"],
    "classroom": ["bayes_course/classroom"],
    "site": ["bayes_course/site"],
    "course": ["bayes_course", "tools/translating"],
}
_READERS = {".py": "python", ".html": "jinja2.ext:babel_extract", ".j2": "jinja2.ext:babel_extract"}
_MARKS = {"_": None, "N_": None, "gettext": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def add_messages(name: str, template: Catalog) -> None:
    for file in _files(name):
        place = [(file.relative_to(ROOT).as_posix(), None)]
        found = extract_from_file(_READERS[file.suffix], file, _MARKS, options={"trimmed": "true"})
        for _line, english, _comments, context in found:
            template.add(english, locations=place, context=context)
        for english in _tabled_words(file) if file.suffix == ".py" else []:
            template.add(english, locations=place)
    if name == "problems":
        _add_listed(import_module("bayes_course.problems").messages(), template)


def add_exercises(lesson: str, template: Catalog) -> None:
    _add_listed(import_module("bayes_course.exercises.catalogue").messages(lesson), template)


def _add_listed(messages: Iterable[str | tuple[str, str]], template: Catalog) -> None:
    """Plain data is not marked, so its module lists its messages, some with a context in front."""
    for message in messages:
        context, english = (None, message) if isinstance(message, str) else message
        if english:
            template.add(english, context=context)


def _files(name: str) -> Iterator[Path]:
    folders = {start.partition("/")[0] for start in HOMES[name]}
    for file in sorted(file for folder in folders for file in (ROOT / folder).rglob("*")):
        path = file.relative_to(ROOT).as_posix()
        homes = (home for home, starts in HOMES.items() if path.startswith(tuple(starts)))
        if file.suffix in _READERS and "node_modules" not in path and next(homes, None) == name:
            yield file


def _tabled_words(file: Path) -> Iterator[str]:
    """The values of each table whose name ends in WORDS or WORDING."""
    for statement in ast.parse(file.read_text(encoding="utf-8")).body:
        for target in getattr(statement, "targets", [getattr(statement, "target", None)]):
            if getattr(target, "id", "").endswith(("WORDS", "WORDING")):
                yield from _values(statement.value)


def _values(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value:
        yield node.value
    for child in getattr(node, "values", None) or getattr(node, "elts", []):
        yield from _values(child)
