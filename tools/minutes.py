"""How long each lesson takes, by one rule: python -m tools.minutes."""

import re
from pathlib import Path
from typing import NamedTuple

from bayes_course.sections import parts_of
from tools.build_notebooks import FOLDED
from tools.sources import SOURCES, read_source

WORDS_A_MINUTE = 100  # of prose and visible code, read with care in a second language
MINUTES_FOR = {"guess": 1, "explore": 2, "check": 5}


class Minutes(NamedTuple):
    core: int
    optional: int


def minutes(source: Path) -> Minutes:
    parts = list(parts_of(read_source(source).cells))
    core = sum(_cost(part.text) for part in parts if not part.is_optional)
    optional = sum(_cost(part.text) for part in parts if part.is_optional)
    return Minutes(round(core), round(optional))


def _cost(text: str) -> float:
    words = [] if text.startswith(FOLDED) else [w for w in text.split() if re.search(r"\w", w)]
    calls = re.findall(rf"^({'|'.join(MINUTES_FOR)})\(", text, re.MULTILINE)
    return len(words) / WORDS_A_MINUTE + sum(MINUTES_FOR[call] for call in calls)


if __name__ == "__main__":
    for source in SOURCES:
        print("{:30} core {:3}, optional {:3}".format(source.stem, *minutes(source)))
