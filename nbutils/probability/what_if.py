"""A problem with some of its numbers set free: its answers at each setting, and where they flip."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from nbutils.language import _, listed
from nbutils.numerals import as_fraction
from nbutils.probability.events import CERTAIN, Question, named, refuse_name
from nbutils.probability.flips import flip_points
from nbutils.probability.naive import NaiveCounts
from nbutils.probability.reading import read_probability, with_priors
from nbutils.probability.table_working import shown_rows
from nbutils.probability.tables import BayesTable
from nbutils.probability.trees import Branch, Tree, arrows
from nbutils.probability.venns import Fact, Venn
from nbutils.probability.working import P, both, number, rounded, stated, words
from nbutils.scales import including, log_steps, odds_steps, steps

MOST_DIALS, MOST_BRANCHES = 4, 500
Flips = list[Fraction | float]
Values = Sequence[Fraction]


@dataclass(frozen=True)
class Dial:
    """A number that a slider sets."""

    label: str
    start: Fraction
    stops: list[Fraction]
    scale: str = "even"  # or "odds", for what is rare, or "log"
    out_of: int | None = None  # if it is a count

    def written(self, setting: Fraction) -> str:
        return str(number(setting, True, self.out_of if setting else None))


@dataclass(eq=False)
class WhatIf:
    """One question is decided by its threshold, and several by which is most probable."""

    dials: list[Dial]
    problem: Callable[[Values], Any]  # at some settings. A ValueError says that there is none
    ask: Callable[[Any], Mapping[str, Any]]  # a problem's answers, by their questions
    names: list[str]  # of the questions that are worth drawing
    threshold: Fraction | None = None

    def __post_init__(self) -> None:
        labels = {dial.label for dial in self.dials}
        if not 1 <= len(self.dials) <= MOST_DIALS or len(labels) < len(self.dials):
            refusal = _("Name from 1 to {most} different numbers to put under sliders.")
            raise ValueError(refusal.format(most=MOST_DIALS))
        self.start = tuple(dial.start for dial in self.dials)
        self._answers = lru_cache(maxsize=4096)(self._solve)

    def answers(self, values: Values) -> Mapping[str, Any]:
        """None at all where the settings are impossible."""
        return self._answers(tuple(values))

    def sweep(self, place: int, values: Values) -> tuple[list[tuple[Fraction, Any]], Flips]:
        """The answers at each stop of one dial, and its flip points, with the others held still."""
        dial = self.dials[place]

        def at(setting: Fraction) -> Mapping[str, Any]:
            return self.answers([*values[:place], setting, *values[place + 1 :]])

        ends = [] if dial.scale == "log" else [Fraction(0), Fraction(1)]
        flips = flip_points(
            including(dial.stops, *ends), lambda setting: self._winners(at(setting))
        )
        return [(stop, at(stop)) for stop in dial.stops], flips

    def caption(self, values: Values, decimals: bool) -> str:
        sentences = []
        if answers := self.answers(values):
            for name in self.names if self.threshold is not None else self._winners(answers):
                sign = "≈" if number(answers[name], decimals).rounded else "="
                answer = f"{name} {sign} {stated(answers[name], decimals)}"
                sentence = (
                    _("The most probable: {answer}.") if self.threshold is None else _("{answer}.")
                )
                sentences.append(sentence.format(answer=answer))
        for place, dial in enumerate(self.dials):
            flips = [
                f"{dial.label} = {stated(flip, True)}"
                if isinstance(flip, Fraction)
                else f"{dial.label} ≈ {rounded(flip, 4)}"
                for flip in self.sweep(place, values)[1]
            ]
            if not flips:
                sentence = _("Moving {number} alone flips nothing.")
            elif self.threshold is None:
                sentence = _("The decision flips at {settings}.")
            else:
                sentence = _("It crosses {threshold} at {settings}.")
            threshold = number(self.threshold or 0, decimals)
            sentences.append(
                sentence.format(number=dial.label, settings=listed(flips), threshold=threshold)
            )
        return " ".join(sentences)

    def _solve(self, values: Values) -> Mapping[str, Any]:
        try:
            return self.ask(self.problem(values))
        except ValueError:
            return {}

    def _winners(self, answers: Mapping[str, Any]) -> list[Any]:
        rivals: dict[Any, Any] = dict(answers)
        if answers and self.threshold is not None:
            rivals[None] = self.threshold
        most = max(rivals.values(), default=0)
        return [name for name, answer in rivals.items() if answer == most]


def tree_what_if(tree: Tree, events: Any, numbers: Sequence[Any], threshold: Any) -> WhatIf:
    """A number is "name", or "name given" what came before it. With none, each fork's are taken."""
    forks = [branch for branch in tree.root.walk() if branch.branches]
    if sum(len(fork.branches) for fork in forks) > MOST_BRANCHES:
        refusal = _("Sliders take a tree of at most {most} branches.")
        raise ValueError(refusal.format(most=MOST_BRANCHES))
    chosen = [_branches_of(tree, forks, text) for text in numbers] or list(_every_branch(forks))
    dials = [chance_dial(label, branches[0].chance or Fraction(0)) for label, branches in chosen]

    def problem(values: Values) -> Tree:
        pairs = zip(chosen, values, strict=True)
        return tree.with_chances(
            {b: value for (_label, branches), value in pairs for b in branches}
        )

    return _asking(tree, dials, problem, events, threshold)


def _branches_of(tree: Tree, forks: list[Branch], text: Any) -> tuple[str, list[Branch]]:
    question = tree.names.question(text)
    name, step = question.event.place or (None, None)
    branches = [
        branch
        for fork in forks
        if question.given is CERTAIN or (fork.path and question.given.holds(fork.path))
        for branch in fork.branches
        if branch.path[-1] == name and step in (None, len(branch.path))
    ]
    if not branches:
        refusal = _("“{text}” is no branch. Name one, as in “positive given ill” or “red at 1”.")
        raise ValueError(refusal.format(text=text))
    if other := next((b for b in branches if b.chance != branches[0].chance), None):
        refusal = _(
            "“{text}” could be {one} or {other}, whose probabilities differ. Say which, with "
            "“given” or “at”."
        )
        one = arrows(branches[0].path)
        raise ValueError(refusal.format(text=text, one=one, other=arrows(other.path)))
    event = question.event if step else named(name)
    return str(Question(event, question.given).written), branches


def _every_branch(forks: list[Branch]) -> Iterator[tuple[str, list[Branch]]]:
    for fork in forks:
        given = both([words(name) for name in fork.path]) if fork.path else None
        for branch in fork.branches[:-1]:  # the last takes what is left
            yield str(P(words(branch.path[-1]), given)), [branch]


def venn_what_if(venn: Venn, events: Any, numbers: Sequence[Any], threshold: Any) -> WhatIf:
    """A number is the text of one of the facts. With none, all are taken."""
    facts = [fact for fact in venn.facts if isinstance(fact.value, Fraction)]
    chosen = [_fact_of(venn, facts, text) for text in numbers] or facts
    fixed = [fact for fact in venn.facts if fact not in chosen]
    dials, loose = [], venn.with_facts(fixed)
    for fact in chosen:
        label, start = str(fact.question.written), as_fraction(fact.value)
        shares = loose.shares(fact.question)
        low, high = shares[0], shares[-1]
        if low == high:
            refusal = _("The other facts fix {number}, so it cannot move. Leave one of them out.")
            raise ValueError(refusal.format(number=label))
        total = venn.total if fact.question.given is CERTAIN else None
        stops = [stop for stop in steps(50) if low <= stop <= high]
        stops = stops if len(stops) >= 10 else steps(20, low, high)
        if total:
            stops = [Fraction(round(stop * total), total) for stop in stops]
        dial = Dial(label, start, including(stops, low, high, start), out_of=total)
        dials.append(chance_dial(label, start) if high - low == 1 and not total else dial)

    def problem(values: Values) -> Venn:
        moved = [replace(fact, value=value) for fact, value in zip(chosen, values, strict=True)]
        return venn.with_facts([*fixed, *moved])

    return _asking(venn, dials, problem, events, threshold)


def _fact_of(venn: Venn, facts: list[Fact], text: Any) -> Fact:
    asked = venn.names.question(text)
    for fact in facts:
        sides = (fact.question.wanted, asked.wanted), (fact.question.given, asked.given)
        if all(venn.area(one) == venn.area(other) for one, other in sides):
            return fact
    refusal = _("“{text}” is not one of the facts. Choose from {facts}.")
    known = listed(str(fact.question.written) for fact in facts)
    raise ValueError(refusal.format(text=text, facts=known))


def _asking(
    start: Tree | Venn, dials: list[Dial], problem: Any, events: Any, threshold: Any
) -> WhatIf:
    events = events if isinstance(events, list) and events else [events]
    asked = {str(start.names.question(event).written): event for event in events}
    for event in events:
        start.p(event)  # a question with no answer is refused now, and not at every setting
    level = read_probability(threshold, "threshold") if len(asked) == 1 else None

    def ask(problem: Tree | Venn) -> dict[str, Fraction]:
        return {name: problem.p(event) for name, event in asked.items()}

    return WhatIf(dials, problem, ask, list(asked), level)


def table_what_if(table: BayesTable, counts: NaiveCounts | None, numbers: Sequence[Any]) -> WhatIf:
    """A number is "alpha", "prior_alpha" or a hypothesis. With none, α and the first prior."""
    table = table.as_typed()
    alphas = {"alpha": counts.alpha, "prior_alpha": counts.prior_alpha} if counts else {}
    if not numbers:
        numbers = ["alpha"] * bool(counts and counts.smoothed) + [next(iter(table.joint))]
    dials = []
    for name in numbers:
        if name in list(table.joint):
            dials.append(chance_dial(str(P(table.written(name))), table.prior.values[name]))
        elif name in list(alphas):
            if counts and name == "alpha":
                counts.require_counts()
            stops = including(map(as_fraction, log_steps(0.01, 1000, zero=True)), alphas[name])
            dials.append(
                Dial("α" if name == "alpha" else _("the prior's α"), alphas[name], stops, "log")
            )
        else:
            refuse_name(name, [*alphas, *table.joint])

    def problem(values: Values) -> BayesTable:
        settings = dict(zip(numbers, values, strict=True))
        priors = {name: settings.pop(name) for name in numbers if name in table.joint}
        smoothed = counts.table(**settings) if counts and settings else table
        return (
            smoothed.with_priors(with_priors(smoothed.prior.values, priors)) if priors else smoothed
        )

    data = words(table.data)
    labels = {name: str(P(table.written(name), data)) for name in table.joint}

    def ask(problem: BayesTable) -> dict[str, Any]:
        return {labels[name]: share for name, share in problem.posterior.items()}

    return WhatIf(dials, problem, ask, [labels[name] for name in shown_rows(table, 6)])


def chance_dial(label: str, start: Fraction) -> Dial:
    rarity = min(start, 1 - start)
    if not 1e-9 <= rarity < 0.05:
        return Dial(label, start, including(steps(50), start))
    smallest = min(0.001, 10.0 ** -len(str(round(1 / rarity))))
    return Dial(label, start, including(map(as_fraction, odds_steps(smallest)), start), "odds")
