"""Worksheets on chosen lessons, dealt from the bank of problems."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby, islice

from bayes_course.mistakes import MISTAKES
from bayes_course.problems import LESSONS, Problem, Step, choose_kinds, deal
from bayes_course.problems.formulas import evaluate, result

MOST_PROBLEMS = 6  # three to a page, so that a variant is one sheet of paper
NO_REPEAT_WITHIN = 30  # variants; some kinds have only about 50 fair sets of numbers


def variants(lessons: Sequence[str], size: int, seed: int) -> list[tuple[Problem, ...]]:
    """Every variant has the same kinds in the same order, so that a class can go over them."""
    kinds = choose_kinds(lessons, MOST_PROBLEMS, seed)
    return list(islice(zip(*(_problems(kind, seed) for kind in kinds), strict=True), size))


def range_name(lessons: Sequence[str]) -> str:
    """The shortest way to name these lessons, as in "01-03,06"."""
    runs = [list(run) for chosen, run in groupby(LESSONS, lessons.__contains__) if chosen]
    return ",".join(run[0] if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)


def likely_slips(step: Step, problem: Problem) -> list[tuple[str, str]]:
    """For marking by hand: each wrong number, and the title of its mistake."""
    return [
        (result(evaluate(slip.formula, problem.values)), MISTAKES[slip.mistake].title)
        for slip in step.slips
    ]


def _problems(kind: str, seed: int) -> Iterator[Problem]:
    dealt: list[object] = []
    for attempt in count():
        problem = deal(kind, f"paper {seed} {attempt}")
        if problem.numbers not in dealt[-NO_REPEAT_WITHIN:]:
            dealt.append(problem.numbers)
            yield problem
