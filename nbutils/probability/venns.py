"""Two or three events, and whatever is known about them. corners.py does the solving."""

import copy
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from itertools import combinations
from operator import and_, or_
from typing import Any, NoReturn, Self

from nbutils.language import _
from nbutils.probability.corners import Area, Equation, Pair, Solution, count, solve
from nbutils.probability.events import (
    CERTAIN,
    Event,
    Names,
    Question,
    named,
    names_in,
    some_of,
)
from nbutils.probability.reading import (
    is_decimal,
    read_probability,
    read_whole,
)
from nbutils.probability.venn_reading import as_count, find_events, is_event, misspelt, read_groups
from nbutils.probability.working import Maths, number, stated

MOST_FACTS = 50


@dataclass(frozen=True)
class Fact:
    """The answer to a question is a number, or the probability of another event."""

    question: Question
    value: Fraction | Event
    times: Fraction = Fraction(1)  # as likely as that other event


Independence = tuple[Event, ...]


class Venn:
    """facts maps events, such as "A or B" or "B given A", to their probabilities.

    total: the whole numbers among the facts are counts out of this many. ... finds it from them.
    independent: a list of groups of events, such as [("A", "B")].
    """

    def __init__(
        self, facts: Mapping[str, Any], *, total: Any = None, independent: Any = ()
    ) -> None:
        groups = read_groups(independent)
        if not hasattr(facts, "items") or len(facts) + len(groups) > MOST_FACTS:
            refusal = _("Give the facts as a dict from events to numbers, at most {most} of them.")
            raise ValueError(refusal.format(most=MOST_FACTS))
        self.total = None if total is None or total is ... else read_whole(total, _("The total"))
        self.decimals = any(is_decimal(value) for _text, value in facts.items())
        self.events = find_events(facts, groups)
        self.names = Names(self.events, circles=True)
        # Smallest areas first: A ∩ B, then A alone, B alone, and neither.
        sizes = range(len(self.events), -1, -1)
        self.regions = [region for size in sizes for region in combinations(self.events, size)]
        self.independent = [tuple(map(self._read_event, group)) for group in groups]
        facts = self._without_the_rest(facts)
        if total is ...:
            self.total = self._find_total(facts)
        self.facts = [self._read_fact(text, value) for text, value in facts.items()]
        self._settle()

    def p(self, event: Any, given: Any = None) -> Fraction:
        """The probability of an event such as "A and not B", if the facts settle it."""
        question = self.names.question(event, given)
        shares = self.shares(question)
        if not shares:
            question.refuse_condition()
        if len(shares) > 1:
            self._refuse_too_few(question, shares)
        return shares[0]

    def bounds(self, event: Any, given: Any = None) -> tuple[Fraction, Fraction]:
        """The least and the greatest that a probability can be, where the facts leave it open."""
        question = self.names.question(event, given)
        if not (shares := self.shares(question)):
            question.refuse_condition()
        if len(shares) > 1 and not self.solution.complete:
            self._refuse_too_few(question, shares)
        return shares[0], shares[-1]

    def count(self, event: Any) -> Fraction | int:
        """How many of the total are in an event."""
        if self.total is None:
            raise ValueError(_("To count, give the diagram a total, such as total=100."))
        question = self.names.question(event)
        if len(shares := self.shares(wanted := Question(question.wanted))) > 1:
            self._refuse_too_few(wanted, shares)
        size = shares[0] * self.total
        return int(size) if size.denominator == 1 else size

    def area(self, event: Event) -> Area:
        return frozenset(i for i, region in enumerate(self.regions) if event.holds(region))

    def shares(self, question: Question, solution: Solution | None = None) -> list[Fraction]:
        """The extreme values that an answer can have. One value means that it is settled."""
        areas = self.area(question.event), self.area(question.given)
        return (solution or self.solution).shares(*areas)

    def size(self, area: Area) -> Fraction | None:
        """The probability of some regions, or None if the facts leave it open."""
        least, *others = self.solution.shares(area, self.area(CERTAIN))
        return None if others else least

    def region_event(self, region: Sequence[str]) -> Event:
        return reduce(and_, (named(e) if e in region else ~named(e) for e in self.events))

    def written(self, value: Fraction) -> Maths:
        return number(value, self.decimals, self.total if 0 < value < 1 else None)

    def with_facts(self, facts: Sequence[Fact]) -> Self:
        """The same events, with other facts."""
        changed = copy.copy(self)
        changed.facts = list(facts)
        changed._settle()
        return changed

    def __repr__(self) -> str:
        lines = []
        for place, region in enumerate(self.regions):
            size = self.size(frozenset([place]))
            if size is not None and self.total:
                value = str(number(size * self.total, decimals=True))
            else:
                value = "?" if size is None else stated(size, self.decimals)
            name = self.region_event(region).written
            lines.append(_("{name}: {count}").format(name=name, count=value))
        return "\n".join(lines)

    def _read_event(self, text: Any) -> Event:
        question = self.names.question(text)
        if question.given is not CERTAIN:
            raise ValueError(_("“{text}” cannot have a “given” here.").format(text=text))
        return question.event

    def _read_fact(self, text: str, value: Any) -> Fact:
        question, what = self.names.question(text), _("The fact {text!r}").format(text=text)
        if is_event(value) and set(names_in(value)) <= set(self.events):
            return Fact(Question(self._read_event(text)), self._read_event(value))
        if (size := as_count(question, value)) is None:
            return Fact(question, read_probability(value, what))
        if size > (self.total or 1):
            refusal = _("{what} is {value}. If that is a count, give a total of at least as many.")
            raise ValueError(refusal.format(what=what, value=value))
        return Fact(question, Fraction(size, self.total or 1))

    def _without_the_rest(self, facts: Mapping[str, Any]) -> dict[str, Any]:
        """What is left of 1 needs no saying, where the other facts cover all else."""
        known = {text: value for text, value in facts.items() if value is not ...}
        for text in (text for text, value in facts.items() if value is ...):
            rest = self.names.question(text)
            whole, part = self.area(rest.given), self.area(rest.wanted)
            others = [q for q in map(self.names.question, known) if self.area(q.given) == whole]
            areas = [area for other in others if not (area := self.area(other.wanted)) & part]
            if part.union(*areas) != whole:
                refusal = _("“{text}” cannot be ..., as other facts do not cover all the rest.")
                raise ValueError(refusal.format(text=text))
        return known

    def _find_total(self, facts: Mapping[str, Any]) -> int:
        """Counts say how likely each event is beside the largest, whose share gives the total."""
        counts, others = {}, []
        for text, value in facts.items():
            if size := as_count(question := self.names.question(text), value):
                counts[question] = size
            else:
                others.append(self._read_fact(text, value))
        if counts:
            largest = max(counts, key=counts.__getitem__)
            most = counts[largest]
            others += [Fact(q, largest.event, Fraction(n, most)) for q, n in counts.items()]
            shares = self.shares(largest, self._solve([*others, *self.independent]))
            if len(shares) == 1 and shares[0] and (most / shares[0]).denominator == 1:
                return int(most / shares[0])
        refusal = _(
            "No one whole number fits these facts as their total. Check the counts, and say how "
            "many are in none of the events, even if that is 0."
        )
        raise ValueError(refusal)

    def _settle(self) -> None:
        self.solution = self._solve([*self.facts, *self.independent])
        if not self.solution.corners:
            self._refuse_contradiction()

    def _solve(self, known: Sequence[Fact | Independence]) -> Solution:
        equations, pairs = [], list[Pair]()
        for fact in known:
            if not isinstance(fact, Fact):
                pairs += [(self.area(a), self.area(b)) for a, b in independent_pairs(fact)]
                continue
            part = self.area(fact.question.wanted)
            if isinstance(fact.value, Event):
                equations.append(Equation(part, fact.times, self.area(fact.value), False))
            else:
                equations.append(Equation(part, fact.value, self.area(fact.question.given)))
        return solve(len(self.regions), equations, pairs)

    def _refuse_contradiction(self) -> NoReturn:
        guilty: list[Fact | Independence] = [*self.independent, *self.facts]
        for fact in guilty[::-1]:  # let go of each one that the contradiction can do without
            if not self._solve(others := [f for f in guilty if f is not fact]).corners:
                guilty = others
        facts = _("; ").join(map(self._quoted, guilty))
        refusal = _("These facts cannot all be true: {facts}.").format(facts=facts)
        *others, last = guilty
        if isinstance(last, Fact) and isinstance(last.value, Fraction):
            rest = self._solve(others)
            if rest.complete and (shares := self.shares(last.question, rest)):
                hint = _("{refusal} Without the last, {range}.")
                allowed = self._range(last.question, shares, rest)
                refusal = hint.format(refusal=refusal, range=allowed)
        raise ValueError(refusal)

    def _quoted(self, fact: Fact | Independence) -> str:
        if not isinstance(fact, Fact):
            events = ", ".join(str(event.written) for event in fact)
            return _("{events} are independent").format(events=events)
        if isinstance(fact.value, Event):
            return f"{fact.question.written} = {Question(fact.value).written}"
        plain = fact.question.given is CERTAIN
        value = self.written(fact.value) if plain else number(fact.value, self.decimals)
        return f"{fact.question.written} = {value}"

    def _range(self, question: Question, shares: list[Fraction], solution: Solution) -> str:
        if len(shares) == 1:
            sentence = _("{question} is {least}")
        elif solution.mixes:
            sentence = _("{question} lies between {least} and {most}")
        else:
            sentence = _("{question} is either {least} or {most}")
        least, most = self.written(shares[0]), self.written(shares[-1])
        return sentence.format(question=question.written, least=least, most=most)

    def _refuse_too_few(self, question: Question, shares: list[Fraction]) -> NoReturn:
        more = self._would_settle(question) if self.solution.complete else ""
        if not self.solution.complete:
            refusal = _(
                "{question} cannot be found exactly from these facts. Independence can be used "
                "once the probability of one of its events is known. Without it, {range}."
            )
        elif more:
            refusal = _("Too few facts about {events}: {range}. Knowing {more} would settle it.")
        else:
            refusal = _("Too few facts about {events}: {range}.")
        allowed = self._range(question, shares, self.solution)
        events = some_of(self.events)
        raise ValueError(
            refusal.format(question=question.written, events=events, range=allowed, more=more)
            + misspelt(self.events)
        )

    def _would_settle(self, question: Question) -> str:
        """Simple facts that would settle the answer, tried on one population that fits."""
        corners = self.solution.corners[: None if self.solution.mixes else 1]
        # Uneven weights, so that this population has no symmetry which settles more than it should.
        weights = [1009 + 101 * place**3 for place in range(len(corners))]
        sample = [
            sum(weight * corner[region] for weight, corner in zip(weights, corners, strict=True))
            for region in range(len(self.regions))
        ]
        asked = self.area(question.event) if question.given is CERTAIN else None
        unknown = [
            Fact(Question(event), Fraction(count(area, sample), sum(sample)))
            for event in self._simple_events()
            if (area := self.area(event)) != asked and self.size(area) is None
        ]

        def settles(more: list[Fact]) -> bool:
            solution = self._solve([*self.facts, *self.independent, *more])
            return len(self.shares(question, solution)) == 1

        if single := [fact for fact in unknown if settles([fact])]:
            return _(" or ").join(str(fact.question.written) for fact in single[:3])
        if not settles(unknown):
            return ""
        for fact in unknown[::-1]:
            if settles(others := [f for f in unknown if f is not fact]):
                unknown = others
        return _(" and ").join(str(fact.question.written) for fact in unknown)

    def _simple_events(self) -> Iterator[Event]:
        events = [named(name) for name in self.events]
        yield from events
        for join in (and_, or_):
            for size in range(2, len(events) + 1):
                yield from (reduce(join, group) for group in combinations(events, size))


def independent_pairs(group: Independence) -> list[tuple[Event, Event]]:
    """Three events are independent if each two are, and each is independent of the other two."""
    pairs = list(combinations(group, 2))
    if len(group) == 3:
        a, b, c = group
        pairs += [(a & b, c), (a & c, b), (b & c, a)]
    return pairs
