"""A kind of problem: its stories, its steps, and how to draw numbers for it."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

from bayes_course.problems.problem import Slip
from nbutils.language import pgettext

Numbers = Mapping[str, int | Fraction]
# A story maps a name to a whole sentence, or to a label. Both may have slots for numbers.
Story = Mapping[str, str]

_CONTEXT = "problem"  # elsewhere in the course, a label such as "win" or "work" has other senses


@dataclass(frozen=True)
class Ask:
    """One step of a kind. If its formula is a comparison, the answer is yes or no."""

    id: str
    question: str
    formula: str
    method: str  # the sentence that comes before the working
    # mistake id → the formula of someone who makes it, or several such formulas
    mistakes: Mapping[str, str | tuple[str, ...]] = field(default_factory=dict)

    @property
    def sides(self) -> list[str]:
        """The two formulas that are compared. Empty if the answer is a number."""
        sides = re.split(" == | < ", self.formula)
        return sides if len(sides) == 2 else []

    @property
    def slips(self) -> tuple[Slip, ...]:
        return tuple(
            Slip(mistake, formula)
            for mistake, formulas in self.mistakes.items()
            for formula in ([formulas] if isinstance(formulas, str) else formulas)
        )


@dataclass(frozen=True)
class Kind:
    """Its text, table and questions are templates. A slot names a number or a part of the story.

    {prior} writes 0.05, and {prior:%} writes 5%.
    """

    id: str  # begins with its lesson, as in "05.positive"
    stories: Mapping[str, Story]
    text: str
    draw: Callable[[Random], Numbers]
    steps: tuple[Ask, ...]
    table: tuple[tuple[str, ...], ...] = ()

    def messages(self) -> Iterator[tuple[str, str]]:
        """Each template that has something to translate, with its context."""
        templates = [
            *(part for story in self.stories.values() for part in story.values()),
            self.text,
            *(cell for row in self.table for cell in row),
            *(text for ask in self.steps for text in (ask.question, ask.method)),
        ]
        return ((_CONTEXT, template) for template in templates if _has_words(template))


def translated(template: str) -> str:
    return pgettext(_CONTEXT, template) if _has_words(template) else template


def _has_words(template: str) -> bool:
    """The space between two slots counts, as not every language puts one between sentences."""
    return re.search(r"[a-z ]", re.sub(r"\{.*?\}", "", template)) is not None


def percent(random: Random, *choices: int) -> Fraction:
    """One of these percentages, as a probability."""
    return Fraction(random.choice(choices), 100)


def tenths(random: Random, low: int = 1, high: int = 9) -> Fraction:
    return Fraction(random.randint(low, high), 10)


def split(random: Random, total: int, parts: int) -> list[int]:
    """Whole numbers of at least 1 that add up to total."""
    cuts = sorted(random.sample(range(1, total), parts - 1))
    return [end - start for start, end in zip([0, *cuts], [*cuts, total], strict=True)]
