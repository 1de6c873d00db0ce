"""Which parts of a lesson are optional: those whose heading, or one above it, says so."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from nbutils.language import N_, _

_OPTIONAL = N_("(optional)")


class Part(NamedTuple):
    text: str
    is_code: bool
    is_optional: bool


def parts_of(cells: Iterable[Mapping[str, Any]]) -> Iterator[Part]:
    """Each code cell, and each run of prose between headings, less what is folded away.

    A heading may be in the current language, or in English.
    """
    marks = _OPTIONAL, _(_OPTIONAL)
    optional_level = None
    for cell in cells:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            yield Part(source, True, optional_level is not None)
            continue
        unfolded = re.sub(r"<details>.*?</details>", "", source, flags=re.DOTALL)
        for prose in re.split(r"^(?=#+ )", unfolded, flags=re.MULTILINE):
            heading = re.match(r"(#+) (.*)", prose)
            if heading and (optional_level is None or len(heading[1]) <= optional_level):
                optional_level = len(heading[1]) if heading[2].endswith(marks) else None
            yield Part(prose, False, optional_level is not None)
