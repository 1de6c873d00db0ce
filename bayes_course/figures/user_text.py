"""Make a user's words fit to draw: one line, no wider than its room, in glyphs that we have."""

import unicodedata
from functools import cache

from matplotlib import font_manager
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from nbutils.plots.style import plain_text

NO_GLYPH = "□"
_LONGEST = 200  # characters; more than any label has room for


def fitted(text: object, room: float, size: float) -> str:
    """text at a font size, cut with … to fit room (both in points). Draw it with plain_text().

    A character that neither of the course's fonts has becomes □.
    """
    line = " ".join(unicodedata.normalize("NFC", str(text)[:_LONGEST]).split())
    # Loose accents would pile up into the next line, and control characters have no picture.
    letters = [
        letter if ord(letter) in _glyphs() else NO_GLYPH
        for letter in line
        if unicodedata.category(letter)[0] != "M" and letter.isprintable()
    ] or [NO_GLYPH] * bool(line)
    if size * sum(map(letter_width, letters)) <= room:
        return "".join(letters)
    while letters and size * sum(map(letter_width, [*letters, "…"])) > room:
        letters.pop()
    return "".join(letters) + "…"


@cache
def _glyphs() -> frozenset[int]:
    paths = [
        font_manager.findfont(FontProperties(family=name)) for name in plain_text()["fontfamily"]
    ]
    return frozenset(code for path in paths for code in font_manager.get_font(path).get_charmap())


@cache
def letter_width(letter: str) -> float:
    """At font size 1. Measured between two bars, so that the space around the letter counts."""
    font = FontProperties(family=plain_text()["fontfamily"], size=1)
    around, bars = (
        text_to_path.get_text_width_height_descent(sample, font, ismath=False)[0]
        for sample in (f"|{letter}|", "||")
    )
    return around - bars
