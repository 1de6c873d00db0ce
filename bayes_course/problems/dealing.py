"""Choose kinds for some lessons, and deal a problem of a kind."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice, zip_longest
from random import Random

from bayes_course.problems.bank import KINDS, LESSONS
from bayes_course.problems.fairness import is_fair
from bayes_course.problems.formulas import Number, evaluate, numeral, result, written
from bayes_course.problems.kind import Ask, Kind, Story, translated
from bayes_course.problems.problem import Problem, Step
from nbutils.language import _, pgettext

_MOST_DRAWS = 2000  # even the strictest kind keeps about one draw in twelve
_WORDS = {
    "so-yes": "Here {working}, so the answer is yes.",
    "so-no": "Here {working}, so the answer is no.",
    "no-lessons": "{given} does not name any lessons. {advice}",
    "backwards": "The range {given} runs backwards. {advice}",
    "no-such-lesson": "There is no lesson {given}. {advice}",
    "no-problems": "There are no problems for {given}. {advice}",
    "advice": 'Name one lesson, as in "05", a range, as in "01-05", or several, as in "01-03,06". '
    "These lessons have problems: {lessons}.",
}


def lessons_in(text: str) -> tuple[str, ...]:
    """The lessons with problems that "05", "01-05" or "1-3, 6" names."""
    found: set[str] = set()
    for part in re.split("[,、]", unicodedata.normalize("NFKC", str(text))):
        ends = re.fullmatch(r"\s*(\d\d?)\s*(?:[-–~]\s*(\d\d?)\s*)?", part)
        if ends is None:
            raise _refusal("no-lessons", text)
        first, last = int(ends[1]), int(ends[2] or ends[1])
        if first > last:
            raise _refusal("backwards", part.strip())
        if last > int(LESSONS[-1]):
            raise _refusal("no-such-lesson", last)
        named = {lesson for lesson in LESSONS if first <= int(lesson) <= last}
        if not named:
            raise _refusal("no-problems", part.strip())
        found |= named
    return tuple(sorted(found))


def choose_kinds(lessons: Sequence[str], count: int, seed: int | str) -> list[str]:
    """Up to count different kinds, shared evenly among the lessons, in a shuffled order."""
    random = Random(f"kinds {seed}")
    piles = [[kind for kind in KINDS if kind.startswith(f"{lesson}.")] for lesson in lessons]
    for pile in piles:
        random.shuffle(pile)
    random.shuffle(piles)
    chosen = list(islice((kind for row in zip_longest(*piles) for kind in row if kind), count))
    random.shuffle(chosen)
    return chosen


def endless(lessons: Sequence[str], seed: int | str) -> Iterator[Problem]:
    """Problems without end. Every kind comes once before any comes again."""
    random, last = Random(f"endless {seed}"), None
    while True:
        kinds = choose_kinds(lessons, len(KINDS), random.getrandbits(64))
        if kinds[0] == last:
            kinds.reverse()
        for last in kinds:
            yield deal(last, random.getrandbits(64))


def deal(kind_id: str, seed: int | str) -> Problem:
    """The problem of this kind that this seed always gives, told in the current language."""
    kind, random = KINDS[kind_id], Random(f"{kind_id} {seed}")
    story = random.choice(list(kind.stories))
    return _told(kind_id, story, *_fair_numbers(kind, random))


def retold(problem: Problem) -> Problem:
    """A stored problem as the bank tells it now, in the current language. May raise KeyError."""
    return _told(problem.kind, problem.story, problem.numbers, problem.values)


def _told(
    kind_id: str, story: str, numbers: dict[str, Fraction], values: Mapping[str, Number]
) -> Problem:
    kind = KINDS[kind_id]
    slots = _Slots(kind.stories[story], numbers)
    table = tuple(tuple(slots.fill(cell) for cell in row) for row in kind.table)
    steps = tuple(_step(ask, slots, values) for ask in kind.steps)
    return Problem(kind_id, story, slots.fill(kind.text), table, numbers, steps)


def _refusal(reason: str, given: object) -> ValueError:
    advice = _(_WORDS["advice"]).format(lessons=", ".join(LESSONS))
    return ValueError(_(_WORDS[reason]).format(given=repr(given), advice=advice))


def _fair_numbers(kind: Kind, random: Random) -> tuple[dict[str, Fraction], dict[str, Number]]:
    """The numbers that are given, and the same with each step's answer added."""
    for _draw in range(_MOST_DRAWS):
        numbers = {name: Fraction(number) for name, number in kind.draw(random).items()}
        values: dict[str, Number] = dict(numbers)
        for ask in kind.steps:
            answer = evaluate(ask.formula, values)
            values[ask.id] = Fraction(answer) if answer == int(answer) else answer
        if is_fair(kind.steps, numbers, [values[ask.id] for ask in kind.steps]):
            return numbers, values
    raise RuntimeError(f"Found no fair numbers for {kind.id} in {_MOST_DRAWS} draws.")


def _step(ask: Ask, slots: "_Slots", values: Mapping[str, Number]) -> Step:
    answer, sides = values[ask.id], ask.sides
    if sides:
        left, right = (evaluate(side, values) for side in sides)
        sign = "=" if left == right else "<" if left < right else ">"
        template = _(_WORDS["so-yes" if answer else "so-no"])
        working = template.format(working=f"{numeral(left)} {sign} {numeral(right)}")
    else:
        working = _equation(written(ask.formula, values), answer)
    return Step(
        ask.id,
        slots.fill(ask.question),
        {"yes": pgettext("problem", "Yes"), "no": pgettext("problem", "No")} if sides else {},
        ask.formula,
        answer,
        ask.slips,
        f"{slots.fill(ask.method)}\n{working}",
    )


def _equation(working: str, answer: Number) -> str:
    shown = result(answer)
    if shown.split()[0] == working:  # a fraction that is already in its lowest terms
        return shown
    return f"{working} {'=' if isinstance(answer, Fraction) else '≈'} {shown}"


class _Slots:
    """What a template's slots stand for. A part of the story is filled in when it is asked for."""

    def __init__(self, story: Story, numbers: Mapping[str, Fraction]) -> None:
        self.story, self.numbers = story, numbers

    def fill(self, template: str) -> str:
        return translated(template).format_map(self)

    def __getitem__(self, name: str) -> "str | _Given":
        if name in self.numbers:
            return _Given(self.numbers[name])
        return self.fill(self.story[name])


class _Given:
    def __init__(self, number: Fraction) -> None:
        self.number = number

    def __format__(self, style: str) -> str:
        return f"{numeral(100 * self.number)}%" if style == "%" else numeral(self.number)
