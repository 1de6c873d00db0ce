"""The working, as a good student writes it. Each piece is kept both as plain text and as LaTeX."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from itertools import accumulate, groupby, pairwise
from typing import Any
from unicodedata import east_asian_width

from nbutils.numerals import RAISED

# A product of many densities is too small for a float, but not for a Decimal.
WIDE_RANGE = Context(prec=30, rounding=ROUND_HALF_UP, Emin=MIN_EMIN, Emax=MAX_EMAX)
_LONGEST = 10**10  # a number with more digits than this tells a reader nothing
_LINE = 76  # characters
_BREAK = "\n"  # in a piece of maths, a place where a line may end
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
# These go outside \text{}, where LaTeX and MathJax read them alike.
_SPECIAL = {sign: rf"\{sign}" for sign in "#$%&_{}"} | {sign: f"{{{sign}}}" for sign in "<>|"}
_SPECIAL |= {"\\": r"\backslash ", "^": r"\hat{\ }", "~": r"{\sim}"}


@dataclass(frozen=True)
class Maths:
    text: str
    latex: str
    rounded: bool = False
    is_sum: bool = False  # and so needs brackets inside a product

    def __str__(self) -> str:
        return self.text.replace(_BREAK, "")


Line = tuple[Maths, ...] | str  # things that are equal, or a remark


def fill(text: str, latex: str, *parts: Maths) -> Maths:
    """Put parts in the %s slots of both templates."""
    return Maths(
        text % tuple(str(part) for part in parts),
        latex % tuple(part.latex.replace(_BREAK, "") for part in parts),
        any(part.rounded for part in parts),
    )


def joined(text: str, latex: str, parts: Sequence[Maths]) -> Maths:
    texts, latexes = (part.text for part in parts), (part.latex for part in parts)
    return Maths(text.join(texts), latex.join(latexes), any(part.rounded for part in parts))


def words(name: object) -> Maths:
    """Anybody's text, which stays text. A lone letter is set in italics, as an event is."""
    text = " ".join("".join(c if c.isprintable() else " " for c in str(name)).split())
    if symbol := re.fullmatch(r"([A-Za-z])([0-9]*)", text):
        return Maths(text, f"{symbol[1]}_{{{symbol[2]}}}" if symbol[2] else text)
    if re.fullmatch(r"-?[0-9.]+", text):
        return Maths(text, text)
    runs = re.split(f"([{re.escape(''.join(_SPECIAL))}])", text)
    return Maths(text, "".join(_SPECIAL.get(run, rf"\text{{{run}}}") for run in runs if run))


def equation(name: object, value: object) -> Maths:
    return fill("%s = %s", "%s = %s", words(name), words(value))


def at_step(name: Maths, step: int) -> Maths:
    return fill("%s" + str(step).translate(_LOWERED), f"{{%s}}_{{{step}}}", name)


def P(event: Maths, given: Maths | None = None, density: bool = False) -> Maths:
    letter = "p" if density else "P"
    if given is None:
        return fill(f"{letter}(%s)", f"{letter}(%s)", event)
    return fill(f"{letter}(%s | %s)", rf"{letter}(%s \mid %s)", event, given)


def both(parts: Sequence[Maths]) -> Maths:
    return joined(" ∩ ", r" \cap ", parts)


def bracketed(part: Maths) -> Maths:
    return fill("(%s)", r"\left(%s\right)", part)


def product(factors: Sequence[Maths]) -> Maths:
    if len(factors) == 1:
        return factors[0]
    factors = [bracketed(factor) if factor.is_sum else factor for factor in factors]
    return joined(f"{_BREAK} × ", rf"{_BREAK} \times ", factors)


def powers(factors: Sequence[Maths]) -> Maths:
    """As product, but a factor that comes three times or more is written once."""
    times = Counter(factors)
    kept = [f for i, f in enumerate(factors) if times[f] < 3 or i == factors.index(f)]
    return product([power(f, times[f]) if times[f] >= 3 else f for f in kept])


def power(base: Maths, exponent: object) -> Maths:
    base = base if re.fullmatch(r"[\d.]+", base.text) else bracketed(base)
    raised = str(exponent).translate(RAISED) if str(exponent).isdigit() else f"^({exponent})"
    return fill(f"%s{raised}", f"%s^{{{exponent}}}", base)


def total(terms: Sequence[Maths], weights: Sequence[Fraction | int] = ()) -> Maths:
    """The terms added up, each as many times as its weight, which may be negative."""
    parts: list[Maths] = []
    for term, weight in zip(terms, weights or [1] * len(terms), strict=True):
        if abs(weight) != 1:
            term = product([number(abs(weight)), term])
        elif weight < 0 and term.is_sum:
            term = bracketed(term)
        if len(terms) > 1:  # a line ends between terms, and not within one
            term = fill("%s", "%s", term)
        if parts or weight < 0:
            text, latex = ("−", "-") if weight < 0 else ("+", "+")
            term = fill(f"{_BREAK} {text} %s", f"{_BREAK} {latex} %s", term)
        parts.append(term)
    return replace(joined("", "", parts), is_sum=len(parts) > 1 or parts[0].is_sum)


def ratio(top: Maths, bottom: Maths) -> Maths:
    above, below = ("%s" if _is_one_piece(part.text) else "(%s)" for part in (top, bottom))
    return fill(f"{above} / {below}", r"\frac{%s}{%s}", top, bottom)


def _is_one_piece(text: str) -> bool:
    depths = list(accumulate((letter == "(") - (letter == ")") for letter in text))
    return bool(re.fullmatch(r"[\w.]+", text)) or (text[:2] in ("P(", "p(") and all(depths[1:-1]))


def number(value: Any, decimals: bool = False, out_of: int | None = None) -> Maths:
    """value exactly, if that is short: as a count out_of a total, a decimal, or a fraction."""
    if not isinstance(value, Fraction | int) or max(value.as_integer_ratio()) > _LONGEST:
        return rounded(value, 4)
    if out_of and (value * out_of).denominator == 1:
        return _fraction(int(value * out_of), out_of)
    if value.denominator == 1 or (decimals and _LONGEST % value.denominator == 0):
        return rounded(value, 20)
    return _fraction(value.numerator, value.denominator)


def result(value: Any, decimals: bool = False) -> tuple[Maths, ...]:
    """The last sides of a line: a fraction and its decimal, or just a decimal."""
    exact = number(value, decimals)
    return (exact, rounded(value, 3)) if "/" in exact.text else (exact,)


def stated(value: Any, decimals: bool = False) -> str:
    """A result within a sentence: "10/109 ≈ 0.0917"."""
    first, *rest = result(value, decimals)
    return first.text + "".join(f" {'≈' if side.rounded else '='} {side}" for side in rest)


def as_decimal(value: Any) -> Decimal:
    if isinstance(value, Fraction):
        return WIDE_RANGE.divide(value.numerator, value.denominator)
    return Decimal(str(value))


def rounded(value: Any, digits: int) -> Maths:
    """To so many significant digits, or more, so that what is nearly 1 is not written as 1."""
    full, context = as_decimal(value), WIDE_RANGE.copy()
    context.prec = digits
    if full < 1 == context.plus(full):
        context.prec = min(1 - (1 - full).adjusted(), 12)
    short = context.normalize(full)
    if short == 1 != value and full <= 1:
        return Maths("0.999999999999…", r"0.999999999999\ldots", rounded=True)
    if -7 <= (exponent := short.adjusted()) <= 10:
        return Maths(f"{short:f}", f"{short:f}", short != full)
    front = context.scaleb(short, -exponent)
    text = f"{front}×10{str(exponent).translate(RAISED)}"
    return Maths(text, rf"{front} \times 10^{{{exponent}}}", short != full)


def _fraction(top: int, bottom: int) -> Maths:
    return Maths(f"{top}/{bottom}", rf"\frac{{{top}}}{{{bottom}}}")


class Working:
    """The lines that lead to an answer. Copy them from .text or .latex."""

    def __init__(self, question: Maths, answer: Any, lines: Iterable[Line], decimals: bool) -> None:
        self.answer = answer
        sign = "≈" if number(answer, decimals).rounded else "="
        self.headline = f"{question} {sign} {stated(answer, decimals)}"
        self.lines: list[Any] = [
            line if isinstance(line, str) else _once(line) for line in _once(lines)
        ]

    @property
    def text(self) -> str:
        rows = []
        for line in self.lines:
            if isinstance(line, str):
                rows.append(line)
            else:
                first, *rest = (row.text for row in _rows(line))
                rows += [f"{line[0]}{first}", *(" " * _width(line[0]) + row for row in rest)]
        return "\n".join(rows)

    @property
    def latex(self) -> str:
        blocks = []
        for is_remark, lines in groupby(self.lines, key=lambda line: isinstance(line, str)):
            if is_remark:
                blocks += [words(row).latex for line in lines for row in _wrapped(str(line))]
                continue
            rows = []
            for line in lines:
                first, *rest = (row.latex for row in _rows(line))
                rows += [f"{line[0].latex} &{first}", *(f"&{row}" for row in rest)]
            blocks.append(_environment("aligned", "", rows))
        return _environment("array", "{l}", blocks) if blocks[1:] else blocks[0]

    @property
    def loose(self) -> list[dict[str, Any]]:
        """For a page that wraps its own lines: each as a "remark", or as its "sides" in LaTeX."""
        return [
            {"remark": line} if isinstance(line, str) else {"sides": _sides(line)}
            for line in self.lines
        ]

    def __repr__(self) -> str:
        return self.text


def _signs(before: Maths, side: Maths) -> tuple[str, str]:
    return (" ≈ ", r" \approx ") if before.rounded or side.rounded else (" = ", " = ")


def _sides(line: Sequence[Maths]) -> list[str]:
    """Each but the first starts with its sign."""
    rest = (f"{_signs(*pair)[1]}\\nobreak {pair[1].latex}" for pair in pairwise(line))
    return [side.replace(_BREAK, "") for side in (line[0].latex, *rest)]


def _environment(name: str, options: str, rows: Sequence[str]) -> str:
    return f"\\begin{{{name}}}{options}\n" + " \\\\[6pt]\n".join(rows) + f"\n\\end{{{name}}}"


def _wrapped(remark: str) -> list[str]:
    """A formula never wraps by itself. Chinese letters are twice as wide."""
    return textwrap.wrap(remark, _LINE * len(remark) // _width(Maths(remark, "")))


def _once(items: Iterable[Any]) -> Any:
    return tuple(dict.fromkeys(items))


def _rows(line: Sequence[Maths]) -> list[Maths]:
    """All that follows the first side of a line, cut into rows that fit a page."""
    room, rows = max(_LINE - _width(line[0]), _LINE // 2), [Maths("", "")]
    for before, side in pairwise(line):
        signs = _signs(before, side)
        pieces = zip(side.text.split(_BREAK), side.latex.split(_BREAK), strict=True)
        for index, piece in enumerate(Maths(*piece) for piece in pieces):
            lead, needed = (("  ", r"\qquad "), piece) if index else (signs, side)
            after_a_break = not index and rows[-1].text.startswith("  ")
            if rows[-1].text and (after_a_break or _width(rows[-1]) + 3 + _width(needed) > room):
                rows.append(Maths(*lead))
            elif not index:
                rows[-1] = joined("", "", [rows[-1], Maths(*lead)])
            rows[-1] = joined("", "", [rows[-1], piece])
    return rows


def _width(part: Maths) -> int:
    return sum(1 + (east_asian_width(letter) in "WF") for letter in str(part))
