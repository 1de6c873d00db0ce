"""Where a learner stands: how much of a lesson is done, and which mistakes to practise."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from bayes_course.mistakes import MISTAKES
from bayes_course.problems import LESSONS as LESSONS_WITH_PROBLEMS
from bayes_course.progress import Slip

STEPS_TO_CLEAR = 10  # right steps of practice, which is about three problems


class Exercises(NamedTuple):
    core: set[str]
    optional: set[str]


class Weakness(NamedTuple):
    mistake: str | None  # an id in MISTAKES. None stands for all that only one exercise names.
    lessons: list[str]  # where it was made


def exercises_of(notebook: Path) -> Exercises:
    """The ids that a lesson checks. The lesson's own headings say which are optional."""
    found = Exercises(set(), set())
    for code, is_optional in _code(json.loads(notebook.read_bytes())["cells"]):
        ids = re.findall(r'^check\("([^"]+)"', code, re.MULTILINE)
        (found.optional if is_optional else found.core).update(ids)
    return found


def weaknesses(slips: Iterable[Slip]) -> list[Weakness]:
    """The kinds of mistake that practice has yet to make up for, the most frequent first."""
    kinds: dict[str | None, list[Slip]] = {}
    for slip in slips:
        if slip.right_since < STEPS_TO_CLEAR and slip.lesson in LESSONS_WITH_PROBLEMS:
            kinds.setdefault(slip.mistake if slip.mistake in MISTAKES else None, []).append(slip)
    order = sorted(kinds, key=lambda kind: (kind is None, -sum(s.times for s in kinds[kind])))
    return [Weakness(kind, sorted({slip.lesson for slip in kinds[kind]})) for kind in order]


def _code(cells: Iterable[Mapping[str, Any]]) -> Iterator[tuple[str, bool]]:
    """Each code cell, and whether its heading, or one above that, ends with "(optional)"."""
    optional_level = None
    for cell in cells:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            yield source, optional_level is not None
            continue
        unfolded = re.sub(r"<details>.*?</details>", "", source, flags=re.DOTALL)
        for marks, heading in re.findall(r"^(#+) (.*)", unfolded, re.MULTILINE):
            if optional_level is None or len(marks) <= optional_level:
                optional_level = len(marks) if heading.endswith("(optional)") else None
