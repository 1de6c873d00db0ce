"""Where a learner stands: how much of a lesson is done, and which mistakes to practise."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from bayes_course.language import LANGUAGE_KEY, speaking
from bayes_course.mistakes import MISTAKES
from bayes_course.problems import LESSONS as LESSONS_WITH_PROBLEMS
from bayes_course.progress import Slip
from bayes_course.sections import parts_of

STEPS_TO_CLEAR = 10  # right steps of practice, which is about three problems


class Exercises(NamedTuple):
    core: set[str]
    optional: set[str]


class Weakness(NamedTuple):
    mistake: str | None  # an id in MISTAKES. None stands for all that only one exercise names.
    lessons: list[str]  # where it was made


def exercises_of(notebook: Path) -> Exercises:
    """The ids that a lesson checks. The lesson's own headings say which are optional."""
    found, lesson = Exercises(set(), set()), json.loads(notebook.read_bytes())
    with speaking(lesson["metadata"].get(LANGUAGE_KEY, "en")):
        parts = list(parts_of(lesson["cells"]))
    for part in parts:
        ids = re.findall(r'^check\("([^"]+)"', part.text, re.MULTILINE) if part.is_code else []
        (found.optional if part.is_optional else found.core).update(ids)
    return found


def weaknesses(slips: Iterable[Slip]) -> list[Weakness]:
    """The kinds of mistake that practice has yet to make up for, the most frequent first."""
    kinds: dict[str | None, list[Slip]] = {}
    for slip in slips:
        if slip.right_since < STEPS_TO_CLEAR and slip.lesson in LESSONS_WITH_PROBLEMS:
            kinds.setdefault(slip.mistake if slip.mistake in MISTAKES else None, []).append(slip)
    order = sorted(kinds, key=lambda kind: (kind is None, -sum(s.times for s in kinds[kind])))
    return [Weakness(kind, sorted({slip.lesson for slip in kinds[kind]})) for kind in order]
