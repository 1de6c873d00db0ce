"""The Bayes table: exact when its inputs are Fractions."""

import math
from collections.abc import Hashable, Mapping
from fractions import Fraction
from numbers import Integral, Real
from typing import Any

import pandas as pd


def bayes_table(priors: Mapping[Any, Any], likelihoods: Mapping[Any, Any]) -> pd.DataFrame:
    """A row per hypothesis, with the columns prior, likelihood, joint and posterior.

    Both arguments map a hypothesis to a number. Fractions and whole numbers give exact Fractions;
    floats give floats. A likelihood may exceed 1, as a density does.
    """
    prior, likelihood = _numbers(priors, "prior"), _numbers(likelihoods, "likelihood")
    _require_same_names(prior, likelihood)
    total: Any = sum(prior.values())
    # Floats such as 0.7 + 0.2 + 0.1 miss 1 by a rounding error; Fractions have no such excuse.
    inexact = isinstance(total, float)
    if abs(total - 1) > (1e-9 if inexact else 0):
        raise ValueError(
            f"The priors sum to {round(total, 12) if inexact else total}, not 1. List every "
            "hypothesis, or divide each prior by that sum."
        )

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


def _numbers(column: Mapping[Any, Any], noun: str) -> dict[Hashable, Fraction | float]:
    if not hasattr(column, "items"):
        raise ValueError(
            f"The {noun}s must map each hypothesis to a number, such as {{'A': 0.5, 'B': 0.5}}, "
            f"not be a {type(column).__name__}."
        )
    numbers: dict[Hashable, Fraction | float] = {}
    for name, value in column.items():
        if name in numbers:
            raise ValueError(f"The {noun}s name {name!r} twice. Give each hypothesis once.")
        if not isinstance(value, Real) or not math.isfinite(value):
            raise ValueError(
                f"The {noun} of {name!r} is {value!r}. It must be a finite number, such as 0.25 or "
                "Fraction(1, 4)."
            )
        if value < 0:
            raise ValueError(f"The {noun} of {name!r} is negative ({value}). It must be 0 or more.")
        if isinstance(value, Integral):
            value = Fraction(int(value))
        numbers[name] = value if isinstance(value, Fraction) else float(value)
    return numbers


def _require_same_names(prior: Mapping[Any, Any], likelihood: Mapping[Any, Any]) -> None:
    gaps = [f"{name!r} has no likelihood" for name in prior if name not in likelihood]
    gaps += [f"{name!r} has no prior" for name in likelihood if name not in prior]
    if gaps:
        raise ValueError(f"The names do not match: {', '.join(gaps)}. Use the same names in both.")
