"""A dealt problem. It holds all that marking needs, and can be stored as plain data."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple, Self

from bayes_course.mistakes import MISTAKES
from bayes_course.problems.formulas import Number, evaluate, result
from nbutils.language import _

VERSION = 1
YES_OR_NO = {"yes": 1, "no": 0}  # each option's id, and the value that a comparison gives for it
_WORDS = {
    "newer": "This problem is stored in format {stored}, and this release reads format {read}. "
    "Use a newer release.",
    "damaged": "This stored problem is damaged ({error}).",
}


class Slip(NamedTuple):
    """A wrong way to work a step."""

    mistake: str  # an id in bayes_course.mistakes
    formula: str


@dataclass(frozen=True)
class Step:
    """One question. Its formulas name the problem's numbers, and earlier steps by their ids."""

    id: str
    question: str
    options: dict[str, str]  # id → words; empty if the answer is a number
    formula: str
    answer: Number
    slips: tuple[Slip, ...]
    worked: str  # two lines: the method, and the working

    @property
    def shown(self) -> str:
        """The answer, as it is printed."""
        chosen = [words for id, words in self.options.items() if YES_OR_NO[id] == self.answer]
        return chosen[0] if chosen else result(self.answer)


@dataclass(frozen=True)
class Problem:
    kind: str
    story: str
    text: str
    table: tuple[tuple[str, ...], ...]  # its first row and first column are headings
    numbers: dict[str, Fraction]
    steps: tuple[Step, ...]

    @property
    def lesson(self) -> str:
        return self.kind.partition(".")[0]

    @property
    def values(self) -> dict[str, Number]:
        """What each name in the formulas stands for, when every step is right."""
        return {**self.numbers, **{step.id: step.answer for step in self.steps}}

    def question(self) -> dict[str, Any]:
        """What a student may see: no answer, and nothing that names the lesson."""
        return {
            "text": self.text,
            "table": [list(row) for row in self.table],
            "steps": [{"question": step.question, "options": step.options} for step in self.steps],
        }

    def as_data(self) -> dict[str, Any]:
        """The whole problem, for JSON. An exact number is text, such as "3/8"."""
        return vars(self) | {
            "version": VERSION,
            "numbers": {name: str(number) for name, number in self.numbers.items()},
            "steps": [vars(step) | {"answer": _stored(step.answer)} for step in self.steps],
        }

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        """The problem that as_data stored. Raises ValueError for anything else."""
        try:
            if data["version"] != VERSION:
                raise ValueError(_(_WORDS["newer"]).format(stored=data["version"], read=VERSION))
            problem = cls(
                data["kind"],
                data["story"],
                data["text"],
                tuple(map(tuple, data["table"])),
                {name: Fraction(number) for name, number in data["numbers"].items()},
                tuple(map(_step, data["steps"])),
            )
            problem._try_formulas()
        except (KeyError, TypeError, AttributeError, ArithmeticError) as error:
            raise ValueError(_(_WORDS["damaged"]).format(error=repr(error))) from error
        return problem

    def _try_formulas(self) -> None:
        """Fail now, and not in the middle of marking a class."""
        values = {name: float(value) for name, value in self.values.items()}
        for step in self.steps:
            evaluate(step.formula, values)
            for slip in step.slips:
                evaluate(slip.formula, values)
                if slip.mistake not in MISTAKES:
                    raise KeyError(slip.mistake)


def _stored(answer: Number) -> str | float:
    return str(answer) if isinstance(answer, Fraction) else answer


def _step(data: dict[str, Any]) -> Step:
    answer = data["answer"] if isinstance(data["answer"], float) else Fraction(data["answer"])
    slips = tuple(Slip(*slip) for slip in data["slips"])
    return replace(Step(**data), answer=answer, slips=slips)
