"""The bank's formulas: arithmetic on named numbers, kept as text so that a key can store them.

One formula gives a step's answer, its working, and its answer after an earlier slip. Formulas come
from the bank or from a teacher's key, never from a student, and only arithmetic is understood.
"""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from nbutils.language import _
from nbutils.numerals import RAISED, decimal, exact

Number = Fraction | float
_Function = Callable[[Mapping[str, Any]], Any]

_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
    ast.Eq: math.isclose,
    ast.Lt: operator.lt,
}
_FUNCTIONS = {"exp": math.exp, "sqrt": math.sqrt}
_SIGNS = {" * ": " × ", " / ": " ÷ ", "-": "−", "sqrt": "√", "pi": "π"}
_NAME = re.compile(r"[a-z][a-z0-9_]*")
_POWER = re.compile(r"\*\*(\d+)")
_TOKEN = re.compile("|".join([_NAME.pattern, *map(re.escape, _SIGNS)]))


def evaluate(formula: str, values: Mapping[str, Number]) -> Number:
    """Exact if the values are Fractions and no root or exp is taken. A comparison gives 1 or 0."""
    return _compiled(formula)(values)


@lru_cache(maxsize=2000)
def names_in(formula: str) -> frozenset[str]:
    """The numbers and the earlier steps that the formula uses."""
    return frozenset(_NAME.findall(formula)) - {"pi", *_FUNCTIONS}


def written(formula: str, values: Mapping[str, Number]) -> str:
    """The formula with its numbers put in. "a/b" stays a fraction, and "a / b" becomes a ÷ b."""

    def write(token: re.Match[str]) -> str:
        if token[0] not in values:
            return _SIGNS.get(token[0], token[0])
        text = numeral(values[token[0]])
        before, after = formula[: token.start()].rstrip(), formula[token.end() :].lstrip()
        is_signed = text.startswith("−") and (before[-1:] not in "(" or after.startswith("**"))
        is_ambiguous = "/" in text and (before.endswith("/") or after.startswith(("/", "**")))
        return f"({text})" if is_signed or is_ambiguous else text

    return _POWER.sub(lambda power: power[1].translate(RAISED), _TOKEN.sub(write, formula))


def numeral(value: Number) -> str:
    """A number to calculate with: a short decimal in full, or else a fraction or four digits."""
    if is_short_decimal(value):
        text = f"{float(value):,.4f}".rstrip("0").rstrip(".")
    else:
        text = str(value) if isinstance(value, Fraction) else f"{value:.4g}"
    return text.replace("-", "−")


def result(value: Number) -> str:
    """A number as an answer: 0.0891, 1/3 ≈ 0.333, or 6/43 ≈ 0.140."""
    if is_short_decimal(value):
        return numeral(value)
    if not 0.0001 <= value < 0.999:
        return exact(value)
    # Students are asked for three figures, so a rounded probability keeps its last zeros.
    rounded = decimal(value)
    return f"{exact(value).removesuffix(rounded)}{float(rounded):#.3g}"


def is_short_decimal(value: Number) -> bool:
    return 10_000 % Fraction(value).denominator == 0


@lru_cache(maxsize=2000)
def _compiled(formula: str) -> _Function:
    try:
        return _function(ast.parse(formula, mode="eval").body)
    except SyntaxError:
        message = _("The formula {formula} is not plain arithmetic.")
        raise ValueError(message.format(formula=repr(formula))) from None


def _function(node: ast.expr) -> _Function:
    match node:
        case ast.Constant(value=int() as whole):
            return lambda _values: whole
        case ast.Name(id="pi"):
            return lambda _values: math.pi
        case ast.Name(id=name):
            return operator.itemgetter(name)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return _applied(operator.neg, operand)
        case ast.Call(func=ast.Name(id=name), args=[operand]) if name in _FUNCTIONS:
            return _applied(_FUNCTIONS[name], operand)
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]):
            if type(sign) in _OPERATORS:
                apply, first, second = _OPERATORS[type(sign)], _function(left), _function(right)
                return lambda values: apply(first(values), second(values))
    raise SyntaxError


def _applied(apply: Callable[[Any], Any], operand: ast.expr) -> _Function:
    inner = _function(operand)
    return lambda values: apply(inner(values))
