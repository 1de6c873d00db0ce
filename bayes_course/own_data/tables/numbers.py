"""The ways people write a number: 1234.5, 1,234.5, 1.234,5 and 1 234,5."""

import re
from collections.abc import Collection

# A Chinese keyboard types full-width digits; a word processor has its own minus and spaces.
PLAIN = str.maketrans("０１２３４５６７８９．－＋−\u202f\u2009’", "0123456789.-+-  '")


def _pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"(?:[0-9]++|[1-9][0-9]{{0,2}}(?:[{thousands} '][0-9]{{3}})+)"
    digits = rf"(?:{whole}(?:[{decimal}][0-9]*+)?|[{decimal}][0-9]++)"
    return re.compile(rf"[+-]?{digits}(?:[eE][+-]?[0-9]{{1,3}})?")


STYLES = {".": _pattern(".", ","), ",": _pattern(",", ".")}  # by decimal mark


def _plain(text: str) -> str:
    return text if text.isascii() else text.translate(PLAIN)


def is_number(text: str, marks: str = ".,") -> bool:
    text = _plain(text)
    return any(STYLES[mark].fullmatch(text) for mark in marks)


def decimal_marks(values: Collection[str]) -> str:
    """The decimal marks with which every value is a number: ".", ",", both or neither."""
    return "".join(
        mark for mark, style in STYLES.items() if all(map(style.fullmatch, map(_plain, values)))
    )


def to_number(text: str, mark: str) -> float:
    text = _plain(text).replace("," if mark == "." else ".", "")
    return float(text.replace(" ", "").replace("'", "").replace(",", "."))
