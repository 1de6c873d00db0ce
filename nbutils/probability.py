"""The Bayes table, exact when its inputs are Fractions, and the check that priors are priors."""

import math
from collections.abc import Mapping
from fractions import Fraction
from numbers import Integral, Real
from typing import Any

import pandas as pd

from nbutils.numerals import as_float

# Floats such as 0.7 + 0.2 + 0.1 miss 1 by a rounding error. Fractions have no such excuse.
_SLACK = 1e-6


def bayes_table(priors: Mapping[Any, Any], likelihoods: Mapping[Any, Any]) -> pd.DataFrame:
    """A row per hypothesis, with the columns prior, likelihood, joint and posterior.

    Both arguments map a hypothesis to a number. Fractions and whole numbers give exact Fractions;
    floats give floats. A likelihood may exceed 1, as a density does.
    """
    prior, likelihood = read_priors(priors), read_numbers(likelihoods, "likelihood")
    _require_same_names(prior, likelihood)
    joint = {name: prior[name] * likelihood[name] for name in prior}
    evidence = sum(joint.values())
    if evidence == 0:
        raise ValueError(
            "The evidence is impossible under every hypothesis: each prior × likelihood is 0, so "
            "the posterior is undefined. Check the likelihoods, or add a hypothesis that allows it."
        )
    return pd.DataFrame(
        [(prior[name], likelihood[name], joint[name], joint[name] / evidence) for name in prior],
        index=pd.Index(list(prior), tupleize_cols=False),
        columns=["prior", "likelihood", "joint", "posterior"],
    )


def read_priors(priors: Mapping[Any, Any], noun: str = "prior") -> dict[Any, Any]:
    """As read_numbers, for probabilities that must sum to 1. noun is what a refusal calls one."""
    numbers = read_numbers(priors, noun)
    total = sum(numbers.values())
    inexact = isinstance(total, float)
    if abs(total - 1) > (_SLACK if inexact else 0):
        raise ValueError(
            f"The {noun}s sum to {round(total, 12) if inexact else total}, not 1. List every "
            f"possibility, or divide each {noun} by that sum."
        )
    return numbers


def read_numbers(column: Mapping[Any, Any], noun: str) -> dict[Any, Any]:
    """A dict or Series of numbers, 0 or more, as a dict of Fractions (if exact) and floats."""
    if not hasattr(column, "keys"):
        raise ValueError(
            f"The {noun}s must be a dict from each name to a number, such as "
            f"{{'A': 0.5, 'B': 0.5}}, not a {type(column).__name__}."
        )
    numbers: dict[Any, Any] = {}
    values = column.array if isinstance(column, pd.Series) else column.values()  # keeps float32
    for name, value in zip(column.keys(), values, strict=True):
        if name in numbers:
            raise ValueError(f"The {noun}s name {name!r} twice. Give each name once.")
        if not isinstance(value, Real) or not math.isfinite(value):
            shown = value if isinstance(value, Real) else repr(value)
            raise ValueError(
                f"The {noun} of {name!r} is {shown}. It must be a finite number, such as 0.25 or "
                "Fraction(1, 4)."
            )
        if value < 0:
            raise ValueError(f"The {noun} of {name!r} is negative ({value}). It must be 0 or more.")
        if isinstance(value, Integral):
            value = Fraction(int(value))
        numbers[name] = value if isinstance(value, Fraction) else as_float(value)
    return numbers


def _require_same_names(prior: Mapping[Any, Any], likelihood: Mapping[Any, Any]) -> None:
    gaps = [f"{name!r} has no likelihood" for name in prior if name not in likelihood]
    gaps += [f"{name!r} has no prior" for name in likelihood if name not in prior]
    if gaps:
        raise ValueError(f"The names do not match: {', '.join(gaps)}. Use the same names in both.")
