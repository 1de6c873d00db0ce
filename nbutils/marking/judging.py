"""Say whether an answer is missing, right, or which mistake it shows."""

import copy
import inspect
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from numbers import Real
from typing import Any, Literal

import numpy as np

from nbutils.marking.comparing import WrongForm, as_computed, as_written, is_blank, matches
from nbutils.marking.kinds import Exercise
from nbutils.markup import as_html

_LOOKS = {
    "unanswered": ("Not answered yet.", "#999999"),
    "right": ("Right.", "#009E73"),
    "wrong": ("Not yet.", "#D55E00"),
}


@dataclass(frozen=True, repr=False)
class Verdict:
    status: Literal["unanswered", "right", "wrong"]
    message: str
    reason: str  # an id for why it has that status
    mistake: str | None = None  # the id of the named mistake that the answer shows

    def __bool__(self) -> bool:
        return self.status == "right"

    def __repr__(self) -> str:
        return f"{_LOOKS[self.status][0]} {self.message}"

    def _repr_html_(self) -> str:
        heading, colour = _LOOKS[self.status]
        return (
            f'<div style="border-left: 4px solid {colour}; padding: 0.3em 0.9em">'
            f"<b>{heading}</b> {as_html(self.message)}</div>"
        )


_BLANK = Verdict(
    "unanswered", "Replace the ... with your answer, then run the cell again.", "blank"
)


def mark(exercise: Exercise, answer: Any) -> Verdict:
    """The verdict on an answer. A mistake is explained, never raised."""
    try:
        if answer is None or is_blank(answer):
            return _BLANK
        judge = _mark_function if callable(exercise.answer) else _mark_value
        return judge(exercise, answer)
    except WrongForm as error:
        return Verdict("wrong", f"Your answer {error}.", "wrong-form")
    except Exception as error:  # a learner's object can fail in any way when it is looked at
        return Verdict("wrong", f"Your answer could not be read: {_described(error)}", "unreadable")


def _mark_value(exercise: Exercise, answer: Any) -> Verdict:
    for close in (as_computed, as_written):  # exact first: a mistake can lie near the answer
        if matches(answer, exercise.answer, close):
            return Verdict("right", exercise.why, "right")
        for kind, mistake, message in exercise.mistakes:
            if matches(answer, mistake, close):
                return Verdict("wrong", message, "mistake", kind)
    true = exercise.answer
    if isinstance(true, Real) and 0 < float(true) < 1:
        if matches(answer, 100 * float(true), as_written):
            return Verdict("wrong", "That looks like a percentage. Divide it by 100.", "percent")
        if float(true) > 0.01 and matches(answer, round(float(true), 2), as_computed):
            return Verdict(
                "wrong", "That is close. Give a fraction, or three decimal places.", "coarse"
            )
    return Verdict("wrong", exercise.nudge, "wrong")


def _mark_function(exercise: Exercise, function: Any) -> Verdict:
    if not callable(function):
        return Verdict(
            "wrong",
            "Give check the function itself: its name, with no brackets after.",
            "not-a-function",
        )
    results = []
    for case in exercise.cases:
        try:
            results.append(_call(function, case))
        except (Exception, SystemExit) as error:
            if "ellipsis" in str(error):  # arithmetic on a ... that is still there
                return _BLANK
            return Verdict(
                "wrong", f"{_asked(exercise, case)} it raised {_described(error)}", "raised"
            )
    if all(result is None for result in results):
        return Verdict(
            "wrong", "Your function gives back nothing. Does it end with a return?", "no-return"
        )
    if any(is_blank(result) for result in results):
        return _BLANK

    def first_difference(other: Callable[..., Any]) -> str | None:
        for case, result in zip(exercise.cases, results, strict=True):
            expected = _call(other, case)
            try:
                if not matches(result, expected, as_computed):
                    shown = f"it gave {_short(result)}, and should give {_short(expected)}"
                    return f"{_asked(exercise, case)} {shown}."
            except WrongForm as error:
                return f"{_asked(exercise, case)} its result {error}."
        return None

    difference = first_difference(exercise.answer)
    if difference is None:
        return Verdict("right", exercise.why, "right")
    if exercise.starter and first_difference(exercise.starter) is None:
        return Verdict(
            "unanswered", "The bug is still there. Mend it, then run the cell again.", "bug-unfixed"
        )
    for kind, mistake, message in exercise.mistakes:
        if first_difference(mistake) is None:
            return Verdict("wrong", message, "mistake", kind)
    return Verdict("wrong", f"{difference} {exercise.nudge}", "wrong-result")


def _call(function: Callable[..., Any], case: tuple[Any, ...]) -> Any:
    # A copy, in case the function changes its arguments. Quiet, as the verdict says what is wrong.
    with warnings.catch_warnings(action="ignore"):
        return function(*copy.deepcopy(case))


def _asked(exercise: Exercise, case: tuple[Any, ...]) -> str:
    names = inspect.signature(exercise.answer).parameters
    arguments = [f"{name} = {_short(value)}" for name, value in zip(names, case, strict=False)]
    return f"Given {', '.join(arguments)},"


def _short(value: Any) -> str:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    text = re.sub(r"\d+\.\d{6,}(e-?\d+)?", lambda long: f"{float(long[0]):.5g}", repr(value))
    text = re.sub(r"Fraction\((-?\d+), (\d+)\)", lambda f: str(Fraction(f"{f[1]}/{f[2]}")), text)
    return text if len(text) <= 120 else f"{text[:120]}…"


def _described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
