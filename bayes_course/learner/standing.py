"""Where a learner stands: which mistakes to practise."""

from collections.abc import Iterable
from typing import NamedTuple

from nbutils.questions.mistakes import KIND_OF
from nbutils.questions.problems import lessons
from nbutils.questions.progress import Slip

STEPS_TO_CLEAR = 10  # right steps of practice, which is about three problems
MOST_LISTED = 5  # kinds of mistake


class Weakness(NamedTuple):
    mistake: str  # the id of its kind
    lessons: list[str]  # where it was made


def weaknesses(slips: Iterable[Slip]) -> list[Weakness]:
    """The kinds of mistake that practice has yet to make up for, the most frequent first."""
    kinds: dict[str, list[Slip]] = {}
    for slip in slips:
        if (
            slip.right_since < STEPS_TO_CLEAR
            and slip.lesson in lessons()
            and slip.mistake in KIND_OF
        ):
            kinds.setdefault(KIND_OF[slip.mistake], []).append(slip)
    order = sorted(kinds, key=lambda kind: -sum(slip.times for slip in kinds[kind]))
    return [Weakness(kind, sorted({slip.lesson for slip in kinds[kind]})) for kind in order]
