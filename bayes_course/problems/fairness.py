"""Which numbers may be dealt: those that can be worked by hand, and marked without doubt."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise

from bayes_course.problems.formulas import Number, evaluate, is_short_decimal
from bayes_course.problems.kind import Ask
from nbutils.marking.numbers import well_apart

LARGEST_DENOMINATOR = 1000
GAP = 0.05  # between an answer and a slip, and between two slips, as a share of the larger
GAP_BETWEEN_CARRIED_SLIPS = 0.01  # enough to tell them apart at three significant figures


def is_fair(steps: Sequence[Ask], numbers: Mapping[str, Number], answers: Sequence[Number]) -> bool:
    if not all(map(_is_workable, answers)):
        return False
    typed = {answer for step, answer in zip(steps, answers, strict=True) if not step.sides}
    if typed & set(numbers.values()):
        return False  # an answer could be copied from the question
    right = {name: float(number) for name, number in numbers.items()}
    right |= {step.id: float(answer) for step, answer in zip(steps, answers, strict=True)}
    try:
        return all(_is_telling(step, right) for step in steps) and _carries(steps, right, right)
    except (ArithmeticError, ValueError):  # some slip divides by zero, or takes a root of −1
        return False


def _is_workable(answer: Number) -> bool:
    if not isinstance(answer, Fraction):
        return True  # it came from exp or a root, and is rounded in any case
    return is_short_decimal(answer) or answer.denominator <= LARGEST_DENOMINATOR


def _is_telling(step: Ask, right: Mapping[str, float]) -> bool:
    answer, slips = right[step.id], [float(evaluate(slip.formula, right)) for slip in step.slips]
    return not _is_crowded([answer, *slips], GAP) and well_apart(answer, slips)


def _carries(steps: Sequence[Ask], right: Mapping[str, float], own: Mapping[str, float]) -> bool:
    """Along every path of named slips, can each result of a later step be told from the others?

    own holds a student's values so far. Two ways of working may give the very same number: it then
    earns credit if either way does.
    """
    step, *later = steps
    formulas = [step.formula, *(slip.formula for slip in step.slips)]
    mine, ours = ([float(evaluate(one, values)) for one in formulas] for values in (own, right))
    if mine != ours:
        credited = _distinct([mine[0], ours[0]])
        slips = _distinct([*credited, *mine, *ours])[len(credited) :]
        if _is_crowded(slips, GAP_BETWEEN_CARRIED_SLIPS):
            return False
        if not all(well_apart(answer, [slip]) for answer in credited for slip in slips):
            return False
    return not later or all(_carries(later, right, {**own, step.id: value}) for value in mine)


def _is_crowded(values: Sequence[float], gap: float) -> bool:
    return any(math.isclose(low, high, rel_tol=gap) for low, high in pairwise(sorted(values)))


def _distinct(values: Sequence[float]) -> list[float]:
    return [
        value
        for index, value in enumerate(values)
        if not any(math.isclose(value, earlier) for earlier in values[:index])
    ]
