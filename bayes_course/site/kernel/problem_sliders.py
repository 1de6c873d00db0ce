"""A slider on any number of the form. Each of its stops is the form as it would then be typed."""

import copy
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import Any

from bayes_course.site.kernel.problem_form import (
    Form,
    call_of,
    filled_rows,
    forks_of,
    in_the_style,
    is_rest,
    name_column,
)
from nbutils.language import _
from nbutils.probability.reading import typed_number, with_priors
from nbutils.probability.what_if import chance_dial
from nbutils.scales import including, steps

WORDS = {
    "times": "How many times",
    "total": "The total",
    "prior": "{name}: prior",
    "likelihood": "{name}: likelihood {column}",
}
_MOST_STEPS = 8  # unless more were typed, as a tree doubles with each


def numbers_in(form: Form) -> dict[str, str]:
    """A label for each number, by its key: a field's name, or "ROW,COLUMN"."""
    rows, kind = filled_rows(form), form["kind"]
    if kind == "tree":
        paths: dict[int | None, list[str]] = {None: []}
        for parent, places in forks_of(rows).items():
            paths |= {place: [*paths[parent], rows[place][1]] for place in places}
        labels = {f"{place},2": " → ".join(paths[place]) for place in rows}
        return labels | ({"times": _(WORDS["times"])} if form["fields"]["repeat"] else {})
    if kind == "venn":
        labels = {f"{p},1": row[0] for p, row in rows.items() if typed_number(row[1]) is not None}
        return labels | (
            {"total": _(WORDS["total"])} if typed_number(form["fields"]["total"]) else {}
        )
    return {
        f"{place},{column}": _(WORDS["likelihood" if column > 1 else "prior"]).format(
            name=row[0], column=column - 1
        )
        for place, row in rows.items()
        for column in range(1, len(row))
        if column == 1 or row[column]
    }


def slider_on(form: Form, key: str) -> dict[str, Any]:
    """Its "stops", each with a readout and a form, and the one that it is "at"."""
    stops = list(_field_stops(form, key) if key in form["fields"] else _cell_stops(form, key))
    if form["kind"] == "venn":  # the other facts leave only so much room
        stops = [(readout, moved) for readout, moved in stops if _holds(moved)]
    return {
        "stops": [{"readout": readout, "form": moved} for readout, moved in stops],
        "at": [moved is form for _readout, moved in stops].index(True),
    }


def _field_stops(form: Form, name: str) -> Iterator[tuple[str, Form]]:
    start = int(typed_number(form["fields"][name]) or 1)
    counts = _counts(start)[1:] if name == "total" else range(1, max(start, _MOST_STEPS) + 1)
    for count in counts:
        moved = form | {"fields": form["fields"] | {name: str(count)}}
        yield str(count), form if count == start else moved


def _cell_stops(form: Form, key: str) -> Iterator[tuple[str, Form]]:
    place, column = map(int, key.split(","))
    typed = {other: form["rows"][other][column] for other in _rivals(form, place, column)}
    values = {other: typed_number(text) or Fraction(0) for other, text in typed.items()}
    values |= {
        other: Fraction(1) - sum(values.values()) for other in typed if is_rest(typed[other])
    }
    start, style = (
        values[place],
        next((t for t in [typed[place], *typed.values()] if not is_rest(t)), ""),
    )
    # A blank takes the rest. With none, rivals share it as under a notebook's sliders.
    blanks = {other for other in typed if is_rest(typed[other])} - {place}
    fixed = {other: values[other] for other in typed.keys() - blanks - {place}} if blanks else {}
    for stop in _scale(form, start, typed[place]):
        if blanks and stop + sum(fixed.values()) > 1:
            break
        moved, changed = copy.deepcopy(form), fixed | {place: stop}
        for other, value in (with_priors(values, changed) if len(values) > 1 else changed).items():
            if not is_rest(typed[other]) and other not in fixed:
                moved["rows"][other][column] = in_the_style(value, typed[other])
        yield in_the_style(stop, style), form if stop == start else moved


def _rivals(form: Form, place: int, column: int) -> list[int]:
    """The rows whose numbers must sum to 1 with this one's, itself among them."""
    rows = filled_rows(form)
    if name_column(form) and form["fields"]["repeat"] != "draws":
        return next(fork for fork in forks_of(rows).values() if place in fork)
    return list(rows) if form["kind"] == "table" and column == 1 else [place]


def _scale(form: Form, start: Fraction, typed: str) -> list[Fraction]:
    total = form["fields"].get("total", "").strip()
    if form["fields"].get("repeat") == "draws" or (total and typed.strip().isdecimal()):
        return [Fraction(count) for count in _counts(int(start))]
    if start > 1:  # a density
        return including(steps(50, 0, 2 * start), start)
    return chance_dial("", start).stops


def _counts(start: int) -> list[int]:
    most = max(2 * start, 10)
    return including(range(0, most + 1, -(-most // 100)), start)


def _holds(form: Form) -> bool:
    with suppress(ValueError):
        return call_of(form).made() is not None
    return False
