"""Printable worksheets: variants of one sheet with different numbers, and their key."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from bayes_course.classroom.worksheets.problems import MedicalTest, Picnics, Thieves, Tree, Venn
from bayes_course.files import write_new
from nbutils.numerals import exact

MOST_VARIANTS = 1000
NO_REPEAT_WITHIN = 100  # variants; some problems have only a few hundred fair sets of numbers


class Variant(NamedTuple):
    venn: Venn
    tree: Tree
    thieves: Thieves
    test: MedicalTest
    picnics: Picnics


def variants(count: int, seed: int) -> list[Variant]:
    """The first count variants for this seed, so asking for more leaves the earlier ones alone."""
    kinds = Venn, Tree, Thieves, MedicalTest, Picnics
    sheets = zip(*(_problems(kind, seed) for kind in kinds), strict=True)
    return [Variant(*problems) for problems in islice(sheets, count)]


def page(sheets: list[Variant], seed: int, *, key: bool) -> str:
    """One HTML file with a variant to a printed page. The key is the sheet, filled in."""
    templates = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"exact": exact, "plain": _plain}
    return templates.get_template("sheet.html").render(variants=sheets, seed=seed, key=key)


def write_worksheets(folder: Path, count: int, seed: int) -> tuple[Path, Path]:
    """Write the sheets and their key, both or neither, and return their paths."""
    if not 1 <= count <= MOST_VARIANTS:
        raise ValueError(f"Ask for between 1 and {MOST_VARIANTS} worksheets, not {count}.")
    if abs(seed) >= 10**20:
        raise ValueError("The seed is printed on every sheet, so give one of at most 20 digits.")
    sheets_file, key_file = (folder / f"seed{seed}-{count}-{end}.html" for end in ("sheets", "key"))
    for file in (sheets_file, key_file):
        if file.exists():
            raise ValueError(
                f"{file} already exists, so nothing was written. Move it, or choose another folder "
                "or --seed."
            )
    sheets = variants(count, seed)
    blank, filled = (page(sheets, seed, key=key).encode() for key in (False, True))
    folder.mkdir(parents=True, exist_ok=True)
    write_new(sheets_file, blank)
    try:
        write_new(key_file, filled)
    except BaseException:
        sheets_file.unlink()
        raise
    return sheets_file, key_file


def _problems(kind: Any, seed: int) -> Iterator[Any]:
    random = Random(f"{kind.__name__} {seed}")
    dealt: list[Any] = []
    while True:
        problem = kind.draw(random)
        # There are millions of picnic tables. Never repeating one keeps every variant different.
        too_recent = dealt if kind is Picnics else dealt[-NO_REPEAT_WITHIN:]
        if problem.is_fair() and problem not in too_recent:
            dealt.append(problem)
            yield problem


def _plain(number: Fraction) -> str:
    """For numbers whose decimals end: 0.06, or 9,700."""
    return f"{float(number):,g}"
