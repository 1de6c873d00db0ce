"""In a notebook's cell, read `answer = 70%` as a box would, or say what to type instead."""

import ast
import re
import sys
import traceback
import warnings
from contextlib import suppress
from typing import Any

from nbutils.language import _
from nbutils.markup import as_html
from nbutils.questions.marking.reading import in_plain_signs, read_number
from nbutils.questions.marking.verdicts import Unreadable

_WORDS = {
    "quotes": "Python cannot read that as code. Put it in quotes: {line}",
    "percent": "In Python, % does not mean a percentage. In place of {typed}, type {code}.",
    "maths": "Python cannot read the sign {sign} in code. Type {code} in its place.",
    "keyboard": "Python cannot read the sign {sign} in code. Switch your keyboard to English and "
    "half-width, and type the digits, brackets, quotes and other signs on that line again.",
}
_IN_PYTHON = {"×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "²": "**2", "³": "**3"}
_ASSIGNMENT = re.compile(r"(?P<indent>\s*)(?P<name>\w+)\s*[=＝](?P<typed>[^#=＝]+)(?:#.*)?\n?")
# In a cell, a comma may part two numbers, and e or pi may be the learner's own.
_UNSAFE = re.compile(r",|(?<![a-z])(?:e(?![+-]?\d)|pi|π)(?![a-z])", re.IGNORECASE)
_PERCENTAGE = re.compile(r"(?<![\w.])(\d*\.?\d+) ?%(?= *(?:[*/,)\]}#]|$))")


def running_shell() -> Any:
    """IPython's shell, or None. This never imports IPython."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def help_with_typing() -> None:
    """From the next cell on, if this is a notebook."""
    shell = running_shell()
    if shell and with_numbers_read not in shell.input_transformers_post:
        shell.input_transformers_post.append(with_numbers_read)
        shell.events.register("post_run_cell", _advise)


def with_numbers_read(lines: list[str]) -> list[str]:
    """Only an assignment that Python refuses is changed."""
    lines = list(lines)
    while (row := _refused_row(lines)) and (line := _as_python(lines[row - 1])) != lines[row - 1]:
        lines[row - 1] = line
    return lines


def advice_on(error: BaseException | None) -> str | None:
    """What to type, if the error comes of writing as one would on paper."""
    if isinstance(error, SyntaxError):
        return _on_number(error.text or "") or advice_on_sign(error)
    if isinstance(error, TypeError) and error.__traceback__:  # as from 1 in 30, or 0.5^2
        return _on_number(traceback.extract_tb(error.__traceback__)[-1].line or "")
    return None


def _advise(result: Any) -> None:
    if result and (advice := advice_on(result.error_before_exec or result.error_in_exec)):
        html = f'<p role="alert"><b>{as_html(advice)}</b></p>'
        running_shell().display_pub.publish({"text/plain": advice, "text/html": html})


def _refused_row(lines: list[str]) -> int | None:
    try:
        with warnings.catch_warnings(action="ignore"):  # Python gives them when it runs the cell
            ast.parse("".join(lines))
    except SyntaxError as error:
        return min(error.lineno or 0, len(lines))
    except (ValueError, RecursionError, MemoryError):  # Python reports these too
        pass
    return None


def _as_python(line: str) -> str:
    found = _ASSIGNMENT.fullmatch(line)
    # A line that is valid by itself is not at fault, although its indent may be.
    if (
        found
        and not _UNSAFE.search(in_plain_signs(found["typed"]))
        and _refused_row([line.strip()])
    ):
        with suppress(Unreadable):
            value = read_number(found["typed"])
            number = int(value) if value.denominator == 1 else float(value)
            return f"{found['indent']}{found['name']} = {number!r}\n"
    return line


def _on_number(line: str) -> str | None:
    found = _ASSIGNMENT.fullmatch(line)
    if not found or not (typed := found["typed"].strip()).strip("0123456789.+-*/() "):
        return None  # plain arithmetic is Python's to explain
    try:
        read_number(typed)
    except Unreadable as error:
        if error.verdict.reason == "not-a-number":
            return None
        if error.verdict.reason != "odds-unasked":  # only check knows what is asked
            return error.verdict.message
    if typed[0] in "\"'":
        return None
    return _(_WORDS["quotes"]).format(line=f'{found["name"]} = "{typed}"')


def advice_on_sign(error: SyntaxError) -> str | None:
    if refused := re.match(r"invalid character '(.)'", error.msg):
        sign = refused[1]
        words = _WORDS["maths" if sign in _IN_PYTHON else "keyboard"]
        return _(words).format(sign=sign, code=_IN_PYTHON.get(sign))
    if typed := _PERCENTAGE.search(error.text or ""):
        return _(_WORDS["percent"]).format(typed=typed[0], code=f"{float(typed[1]) / 100:.12g}")
    return None
