"""How the workbench writes a file's values in a sentence."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from nbutils.numerals import decimal

_LONGEST = 40  # characters


def as_text(value: Any) -> str:
    """A cell as it would be typed: nothing if it is missing, and 3 for 3.0."""
    if pd.isna(value):
        return ""
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def short(value: Any) -> str:
    text = as_text(value)
    return text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"


def quoted(value: Any) -> str:
    return f"“{short(value)}”"


def some(values: Sequence[Any], most: int = 4) -> str:
    more = f" and {len(values) - most} more" if len(values) > most else ""
    return ", ".join(map(quoted, values[:most])) + more


def probability(posterior: float) -> str:
    """With many features a posterior rounds to 0 or 1, although it is neither."""
    return "<0.001" if posterior < 0.001 else decimal(min(posterior, 0.9999))


def counted(number: int, thing: str = "row") -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
