"""Read numbers as a question gives them: 0.2, 5/7, "1/3", "30%", or ... for what is left of 1."""

import math
import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

from nbutils.language import _
from nbutils.numerals import as_float, as_fraction

Number = Fraction | float

# Floats such as 0.7 + 0.2 + 0.1 miss 1 by a rounding error. Fractions have no such excuse.
_SLACK = 1e-6
_DIGITS = r"(?:\d{1,40}\.?\d{0,40}|\.\d{1,40})(?:[eE][-+]?\d{1,3})?"
_TYPED = re.compile(rf"\s*(-?{_DIGITS})\s*(?:[/⁄]\s*({_DIGITS})|(%))?\s*")


def typed_number(text: str) -> Fraction | None:
    """The number in text such as "0.3", "1/3" or "30%", if it is one."""
    match = _TYPED.fullmatch(unicodedata.normalize("NFKC", text))
    if match is None:
        return None
    top, bottom, percent = match.groups()
    divisor = Fraction(bottom or (100 if percent else 1))
    return Fraction(top) / divisor if divisor else None


def read_number(value: Any, what: str) -> Number:
    """A number, 0 or more. A float stays a float, and all else becomes a Fraction."""
    number: Number | None = None
    if isinstance(value, str | Decimal):
        number = typed_number(str(value))
    elif isinstance(value, Rational):
        number = Fraction(int(value.numerator), int(value.denominator))
    elif isinstance(value, Real) and math.isfinite(value):
        number = as_float(value)
    if number is None:
        refusal = _('{what} is {value}. It must be a finite number, such as 0.25, "1/4" or "25%".')
        shown = value if isinstance(value, Real) else f"{value!r:.60}"
        raise ValueError(refusal.format(what=what, value=shown))
    if number < 0:
        refusal = _("{what} is negative ({value}). It must be 0 or more.")
        raise ValueError(refusal.format(what=what, value=value))
    return number


def read_probability(value: Any, what: str) -> Fraction:
    """A number from 0 to 1, exactly as it was typed."""
    number = as_fraction(read_number(value, what))
    if number > 1:
        refusal = _(
            '{what} is {value}, but a probability is at most 1. Write a percentage as "30%", and '
            'a count out of its total as "3/10".'
        )
        raise ValueError(refusal.format(what=what, value=value))
    return number


def read_whole(value: Any, what: str) -> int:
    """An argument that counts something."""
    with suppress(ValueError):  # whose advice is for a probability
        number = read_number(value, what)
        if number >= 1 and number == int(number):
            return int(number)
    refusal = _("{what} must be a whole number from 1 up, such as 3, not {value}.")
    raise ValueError(refusal.format(what=what, value=f"{value!s:.60}"))


def is_decimal(value: Any) -> bool:
    """Whether value was typed as 0.2 or "20%". A problem that was is worked in decimals."""
    if isinstance(value, str):
        return "." in value or is_percentage(value)
    return isinstance(value, float | Decimal) and len(str(value)) < 12  # 1 / 3 is longer


def is_percentage(value: Any) -> bool:
    return isinstance(value, str) and "%" in unicodedata.normalize("NFKC", value)


def read_numbers(column: Mapping[Any, Any], noun: str) -> dict[Any, Any]:
    """A dict or Series of numbers, as a dict. noun is what a refusal calls one of them."""
    what = _("The {noun} of {name!r}")
    return {
        name: read_number(value, what.format(noun=noun, name=name))
        for name, value in named_values(column, noun).items()
    }


def read_priors(priors: Mapping[Any, Any], noun: str = "") -> dict[Any, Any]:
    """As read_numbers, for probabilities that must sum to 1. One of them may be ..."""
    noun = noun or _("prior")
    typed = named_values(priors, noun)
    numbers = read_numbers({name: 0 if p is ... else p for name, p in typed.items()}, noun)
    total = sum(numbers.values())
    inexact = isinstance(total, float)
    if (rest := name_of_rest(typed)) and total <= 1:
        left = 1 - sum(map(as_fraction, numbers.values()))
        numbers[rest[0]] = max(0.0, float(left)) if inexact else Fraction(left)
    elif abs(total - 1) > (_SLACK if inexact else 0):
        refusal = _(
            "The {noun}s sum to {total}, not 1. List every possibility, or divide each {noun} by "
            "that sum."
        )
        raise ValueError(refusal.format(noun=noun, total=round(total, 12) if inexact else total))
    return numbers


def name_of_rest(typed: Mapping[Any, Any]) -> list[Any]:
    """The name whose probability is ..., as a list of one or none."""
    names = [name for name, value in typed.items() if value is ...]
    if len(names) > 1:
        refusal = _("Both {one!r} and {other!r} are ..., but only one can take what is left of 1.")
        raise ValueError(refusal.format(one=names[0], other=names[1]))
    return names


def named_values(column: Any, noun: str) -> dict[Any, Any]:
    """A dict or Series as a dict, with its values as they are."""
    if not hasattr(column, "keys"):
        refusal = _("The {noun}s must be a dict from each name to a number, not a {kind}.")
        raise ValueError(refusal.format(noun=noun, kind=type(column).__name__))
    values = column.array if hasattr(column, "array") else column.values()  # keeps float32
    named: dict[Any, Any] = {}
    for name, value in zip(column.keys(), values, strict=True):
        if name in named:
            refusal = _("The {noun}s name {name!r} twice. Give each name once.")
            raise ValueError(refusal.format(noun=noun, name=name))
        named[name] = value
    return named


def with_prior(priors: Mapping[Any, Fraction], name: Any, prior: Fraction) -> dict[Any, Fraction]:
    """priors with one of them changed. The others share the rest in their old proportions."""
    return with_priors(priors, {name: prior})


def with_priors(priors: Mapping[Any, Any], changed: Mapping[Any, Fraction]) -> dict[Any, Fraction]:
    """As with_prior, for several at once."""
    others = {other: share for other, share in priors.items() if other not in changed}
    left = 1 - sum(changed.values())
    if left < 0 or (left and not others):
        raise ValueError(_("These settings cannot sum to 1 with the other possibilities."))
    if not any(others.values()):  # they have no proportions to keep
        others = dict.fromkeys(others, Fraction(1))
    whole = sum(others.values())
    return {n: changed[n] if n in changed else Fraction(left) * others[n] / whole for n in priors}


def in_order(names: Iterable[Any]) -> list[Any]:
    """Sorted, or as they came if they cannot be compared."""
    names = list(names)
    try:
        return sorted(names)
    except TypeError:
        return names
