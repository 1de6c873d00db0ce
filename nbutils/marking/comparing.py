"""Read a learner's answer generously, and compare it with ours."""

import math
from collections.abc import Callable, Mapping
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any

import numpy as np

Closeness = Callable[[float, float], bool]


class WrongForm(Exception):
    """The answer is not the kind of thing that was asked for."""


def as_written(given: float, true: float) -> bool:
    """Is given the true value, as a person would write it? 0.333 is 1/3, but 0.33 is not."""
    if as_computed(given, true):
        return True
    if not math.isfinite(true) or true.is_integer():
        return False
    roundings = [
        float(f"{true:.3g}"),
        round(true, 3) if abs(true) >= 0.01 else float(f"{true:.2g}"),
    ]
    if given in roundings and not given.is_integer():
        return True
    # Leave room for rounding along the way. Near 1, what matters is the distance from 1.
    return abs(given - true) <= 0.0025 * min(abs(true), abs(1 - true), 20)


def as_computed(given: float, true: float) -> bool:
    return math.isclose(given, true, rel_tol=1e-6, abs_tol=1e-12 if true == 0 else 0)


def matches(given: Any, true: Any, close: Closeness) -> bool:
    """Compare words, numbers, or dicts or arrays of them. Raises WrongForm for another kind."""
    if isinstance(true, str):
        if not isinstance(given, str):
            raise WrongForm(f"should be text in quotes, but it is {_kind_of(given)}")
        return given.strip().casefold() == true.casefold()
    if isinstance(true, Mapping):
        if not hasattr(given, "keys") or set(given.keys()) != set(true):
            found = (
                f"has {list(given.keys())}" if hasattr(given, "keys") else f"is {_kind_of(given)}"
            )
            raise WrongForm(f"should be a dict with the keys {list(true)}, but it {found}")
        return all([matches(given[key], true[key], close) for key in true])  # noqa: C419 (see all)
    if np.ndim(true) > 0:
        if isinstance(given, Mapping):
            raise WrongForm("should be a list or an array, but it is a dict")
        mine, ours = np.asarray(given, dtype=object), np.asarray(true, dtype=object)
        if mine.shape != ours.shape:
            found = f"has the shape {mine.shape}" if mine.ndim else f"is {_kind_of(given)}"
            raise WrongForm(f"should hold values in the shape {ours.shape}, but it {found}")
        return all(matches(*pair, close) for pair in zip(mine.flat, ours.flat, strict=True))
    return close(_number(given), float(true))


def is_blank(given: Any) -> bool:
    """Does the answer still hold the ... that the lesson left for the learner?"""
    if isinstance(given, Mapping):
        given = list(given.values())
    if isinstance(given, list | tuple):
        return any(is_blank(part) for part in given)
    return given is ...


def _number(given: Any) -> float:
    if isinstance(given, np.ndarray) and given.ndim == 0:
        given = given.item()
    if isinstance(given, str):
        text = given.strip()
        try:
            return float(Fraction(text.removesuffix("%")) / (100 if text.endswith("%") else 1))
        except (ValueError, ZeroDivisionError):
            raise WrongForm(f"should be a number, but it is the text {given[:40]!r}") from None
    if not isinstance(given, Real | Decimal | np.bool_):
        comma = " (a decimal takes a point, not a comma)" if isinstance(given, tuple) else ""
        raise WrongForm(f"should be one number, but it is {_kind_of(given)}{comma}")
    return float(given)


def _kind_of(given: Any) -> str:
    if given is None:
        return "None"
    if isinstance(given, Real):
        return "a number"
    if isinstance(given, np.ndarray):
        return f"an array of shape {given.shape}"
    return "text" if isinstance(given, str) else f"a {type(given).__name__}"
