"""How long each lesson takes, by one rule: python -m tools.minutes."""

import re
from pathlib import Path
from typing import NamedTuple

from tools.build_notebooks import FOLDED, SOURCES, read_source

WORDS_A_MINUTE = 100  # of prose and visible code, read with care in a second language
MINUTES_FOR = {"guess": 1, "explore": 2, "check": 5}


class Minutes(NamedTuple):
    core: int
    optional: int


def minutes(source: Path) -> Minutes:
    """A section is optional if its heading, or one above it, ends with "(optional)"."""
    core = optional = 0.0
    optional_level = None
    for cell in read_source(source).cells:
        parts = [cell.source] if cell.cell_type == "code" else _sections(cell.source)
        for part in parts:
            if cell.cell_type != "code" and (heading := re.match(r"(#+) (.*)", part)):
                level = len(heading[1])
                if optional_level is None or level <= optional_level:
                    optional_level = level if heading[2].endswith("(optional)") else None
            if optional_level is None:
                core += _cost(part)
            else:
                optional += _cost(part)
    return Minutes(round(core), round(optional))


def _sections(markdown: str) -> list[str]:
    unfolded = re.sub(r"<details>.*?</details>", "", markdown, flags=re.DOTALL)
    return re.split(r"^(?=#+ )", unfolded, flags=re.MULTILINE)


def _cost(text: str) -> float:
    words = [] if text.startswith(FOLDED) else [w for w in text.split() if re.search(r"\w", w)]
    calls = re.findall(rf"^({'|'.join(MINUTES_FOR)})\(", text, re.MULTILINE)
    return len(words) / WORDS_A_MINUTE + sum(MINUTES_FOR[call] for call in calls)


if __name__ == "__main__":
    for source in SOURCES:
        print("{:30} core {:3}, optional {:3}".format(source.stem, *minutes(source)))
