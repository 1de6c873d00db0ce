"""How the course writes a number."""

from fractions import Fraction
from typing import Any

import numpy as np

_LONGEST_DENOMINATOR = 99_999  # past this, a fraction tells a reader nothing


def as_float(value: Any) -> float:
    """The float that was meant. Plain float() turns float32's 0.1 into 0.10000000149."""
    return float(str(value) if isinstance(value, np.floating) else value)


def decimal(value: float | Fraction) -> str:
    """Three significant digits, but never a "1" for a probability that only comes close."""
    if 0.9995 <= value < 1:
        return ">0.999"
    number = float(value) * (1 + 1e-12)  # a half rounds up, as at school: 5/16 is 0.313
    return f"{number:.3g}" if abs(number) < 999.5 else f"{number:,.0f}"


def exact(value: float | Fraction) -> str:
    """A Fraction beside its decimal, as "1/4 = 0.25" or "1/3 ≈ 0.333". A float stays a decimal."""
    if not isinstance(value, Fraction) or not 1 < value.denominator <= _LONGEST_DENOMINATOR:
        return decimal(value)
    rounded = decimal(value)
    if rounded.startswith(">"):
        return f"{value} > 0.999"
    return f"{value} {'=' if Fraction(rounded.replace(',', '')) == value else '≈'} {rounded}"
