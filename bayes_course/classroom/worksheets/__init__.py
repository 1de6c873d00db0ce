"""Printable worksheets: variants of one sheet with different numbers, and their key."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from bayes_course.classroom.templates import templates_in
from bayes_course.classroom.worksheets import from_bank
from bayes_course.classroom.worksheets.problems import MedicalTest, Picnics, Thieves, Tree, Venn
from bayes_course.files import write_together
from bayes_course.problems import lessons_in
from nbutils.language import _, current_language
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
    return _render("sheet.html", variants=sheets, seed=seed, key=key)


def write_worksheets(
    folder: Path, count: int, seed: int, lessons: str | None = None
) -> tuple[Path, Path]:
    """Write the sheets and their key, both or neither, and return their paths.

    With lessons, such as "01-05", the problems come from the bank. Without, they are the standard
    five.
    """
    if not 1 <= count <= MOST_VARIANTS:
        refusal = _("Ask for between 1 and {most} worksheets, not {count}.")
        raise ValueError(refusal.format(most=MOST_VARIANTS, count=count))
    if abs(seed) >= 10**20:
        raise ValueError(_("The seed is printed on every sheet, so give one of at most 20 digits."))
    stem = f"seed{seed}-{count}"
    if current_language() != "en":  # so that one folder can hold the same sheets in each language
        stem += f"-{current_language()}"
    if lessons is None:
        draw = partial(page, variants(count, seed), seed)
    else:
        chosen = lessons_in(lessons)
        name, dealt = from_bank.range_name(chosen), from_bank.variants(chosen, count, seed)
        stem = f"lessons{name}-{stem}"
        draw = partial(_render, "from_bank.html", variants=dealt, lessons=name, seed=seed)
    sheets_file, key_file = folder / f"{stem}-sheets.html", folder / f"{stem}-key.html"
    try:
        write_together({sheets_file: draw(key=False).encode(), key_file: draw(key=True).encode()})
    except FileExistsError as error:
        if not folder.is_dir():
            raise
        refusal = _(
            "{file} already exists, so nothing was written. Move it, or choose another folder or "
            "--seed."
        )
        raise ValueError(refusal.format(file=error.filename)) from None
    return sheets_file, key_file


def _render(template: str, **slots: Any) -> str:
    templates = templates_in(__name__, ".", trim_blocks=True, lstrip_blocks=True)
    templates.filters |= {"exact": exact, "plain": _plain, "likely_slips": from_bank.likely_slips}
    return templates.get_template(template).render(slots)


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
