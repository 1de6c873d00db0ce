"""Read the form on the page "Work your own problem", as the call that a notebook would make.

A form is {"kind", "rows", "fields"}, and all that is in its rows and fields is text:

    tree    a row is [depth, name, number], and the fields are repeat and times
    venn    a row is [event, number], and the fields are total and independent
    table   a row is [hypothesis, prior, likelihood, ...]
"""

import json
import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from nbutils.language import _
from nbutils.probability.reading import is_decimal, is_percentage, typed_number
from nbutils.probability.tables import BayesTable
from nbutils.probability.working import number
from nbutils.questions.marking.reading import read_number
from nbutils.questions.marking.verdicts import Unreadable
from nbutils.worked.problems import tree, venn

Form = dict[str, Any]
WORDS = {
    "empty": "Fill in a row to begin.",
    "no-name": "Row {row} needs a name.",
    "no-number": "“{name}” needs a number.",
    "twice": "“{name}” is there twice. Give it once.",
    "two-blanks": "Give “{one}” or “{other}” a number. Only one can be left blank, to take the "
    "rest.",
    "independent": "Name two or three events that are independent, with commas between them.",
    "no-times": "Say how many times.",
    "deep-urn": "To draw without putting back, give only names and counts, with no branches after "
    "them.",
}
_BETWEEN = r"\s*(?:[,，、;；&和与]|\band\b)\s*"
_MAKERS: dict[str, Any] = {"tree": tree, "venn": venn, "bayes_table": BayesTable.read}


class Call(NamedTuple):
    function: str
    arguments: list[Any]
    options: dict[str, Any]

    def made(self) -> Any:
        return _MAKERS[self.function](*self.arguments, **self.options)

    def code(self, event: str) -> str:
        parts = [_written(argument, 1) for argument in self.arguments]
        parts += [f"{name}={_written(value, 1)}" for name, value in self.options.items()]
        inside = "".join(f"    {part},\n" for part in parts)
        shown = f"problem.explain({_written(event, 0) if event else ''})"
        last = shown if event or self.function == "bayes_table" else "problem"
        return (
            f"from nbutils import {self.function}\n\nproblem = {self.function}(\n{inside})\n{last}"
        )


def with_numbers_read(form: Form) -> Form:
    """A number that an exercise's box would take, such as 0,3 or 1 - 0.2, is made a plain one."""

    def plain(text: str) -> str:
        if typed_number(text) is not None or not re.search(r"\d", text):
            return text
        try:
            return in_the_style(read_number(text), text)
        except Unreadable as error:
            if error.verdict.reason == "not-a-number":  # in a Venn diagram, it may be an event
                return text
            raise ValueError(error.verdict.message) from None

    start, fields = name_column(form) + 1, form["fields"]
    rows = [[*row[:start], *map(plain, row[start:])] for row in form["rows"]]
    counts = {name: plain(fields[name]) for name in fields.keys() & {"times", "total"}}
    return form | {"rows": rows, "fields": fields | counts}


def in_the_style(value: Fraction, typed: str) -> str:
    """Exactly, as a percentage or a decimal if it can be, and the typed number was."""
    scale, sign = (100, "%") if is_percentage(typed) else (1, "")
    written = number(value * scale, is_decimal(typed) or "/" not in typed)
    is_plain = not written.rounded and written.text.replace(".", "").isdecimal()
    return written.text + sign if is_plain else str(value)


def call_of(form: Form) -> Call:
    rows, fields = filled_rows(form), {name: text.strip() for name, text in form["fields"].items()}
    if not rows:
        raise ValueError(_(WORDS["empty"]))
    if form["kind"] == "table":
        names, priors, *likelihoods = zip(*rows.values(), strict=True)
        # A column that was added and never filled in is no observation.
        columns = [_named(names, one) for one in [c for c in likelihoods if any(c)] or likelihoods]
        return Call("bayes_table", [_named(names, priors, has_rest=True), *columns], {})
    if form["kind"] == "venn":
        options = {"total": _value(fields["total"])} if fields["total"] else {}
        if group := tuple(filter(None, re.split(_BETWEEN, fields["independent"]))):
            if not 2 <= len(group) <= 3:
                raise ValueError(_(WORDS["independent"]))
            options["independent"] = [group]
        events, numbers = zip(*rows.values(), strict=True)
        return Call("venn", [_named(events, numbers)], options)
    if fields["repeat"] and not fields["times"]:
        raise ValueError(_(WORDS["no-times"]))
    is_urn = fields["repeat"] == "draws"
    if is_urn and len(forks_of(rows)) > 1:
        raise ValueError(_(WORDS["deep-urn"]))
    options = {fields["repeat"]: _value(fields["times"])} if fields["repeat"] else {}
    return Call("tree", [_branches(rows, None, has_rest=not is_urn)], options)


def filled_rows(form: Form) -> dict[int, list[str]]:
    """By their places in the form. A blank row is passed over, unless branches follow it."""
    rows, first = [[text.strip() for text in row] for row in form["rows"]], name_column(form)
    parents = forks_of(dict(enumerate(rows))) if first else {}
    filled: dict[int, list[str]] = {}
    for place, row in reversed(list(enumerate(rows))):
        if any(row[first:]) or filled.keys() & parents.get(place, []):
            if not row[first]:
                raise ValueError(_(WORDS["no-name"]).format(row=place + 1))
            filled = {place: row} | filled
    return filled


def name_column(form: Form) -> int:
    return int(form["kind"] == "tree")


def forks_of(rows: dict[int, list[str]]) -> dict[int | None, list[int]]:
    """The places of the rows that follow each row of a tree. The first fork follows None."""
    forks: dict[int | None, list[int]] = {}
    path: list[int] = []
    for place, row in rows.items():
        del path[int(row[0]) :]
        forks.setdefault(path[-1] if path else None, []).append(place)
        path.append(place)
    return forks


def is_rest(text: str) -> bool:
    return not text.strip(" .…。")


def _branches(rows: dict[int, list[str]], parent: int | None, has_rest: bool) -> dict[str, Any]:
    forks = forks_of(rows)
    _depths, names, numbers = zip(*(rows[place] for place in forks[parent]), strict=True)
    branches = _named(names, numbers, has_rest)
    for name, place in zip(names, forks[parent], strict=True):
        if place in forks:
            branches[name] = (branches[name], _branches(rows, place, has_rest))
    return branches


def _named(names: Iterable[str], numbers: Iterable[str], has_rest: bool = False) -> dict[str, Any]:
    named: dict[str, Any] = {}
    for name, typed in zip(names, numbers, strict=True):
        if name in named:
            raise ValueError(_(WORDS["twice"]).format(name=name))
        if is_rest(typed) and not has_rest:
            raise ValueError(_(WORDS["no-number"]).format(name=name))
        if is_rest(typed) and (blank := [one for one in named if named[one] is ...]):
            raise ValueError(_(WORDS["two-blanks"]).format(one=blank[0], other=name))
        named[name] = _value(typed)
    return named


def _value(text: str) -> Any:
    """Text, which the helper reads exactly, but for a count."""
    return ... if is_rest(text) else int(text) if re.fullmatch("[0-9]{1,15}", text) else text


def _written(value: Any, depth: int) -> str:
    """As Python. Text is quoted as JSON quotes it, which Python reads in the same way."""
    if isinstance(value, dict):
        return "{\n" + "".join(_entries(value, depth + 1)) + "    " * depth + "}"
    if isinstance(value, tuple | list):
        inside = ", ".join(_written(item, depth) for item in value)
        return f"[{inside}]" if isinstance(value, list) else f"({inside}{',' * (len(value) == 1)})"
    return "..." if value is ... else json.dumps(value, ensure_ascii=False)


def _entries(named: dict[str, Any], depth: int) -> Iterator[str]:
    for name, value in named.items():
        yield f"{'    ' * depth}{_written(name, depth)}: {_written(value, depth)},\n"
