"""A probability tree: multiply along a path, and add up the paths."""

import copy
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from numbers import Real
from operator import methodcaller
from typing import Any, NoReturn, Self

from nbutils.language import _
from nbutils.numerals import as_fraction
from nbutils.probability.events import Names, Outcome
from nbutils.probability.reading import (
    in_order,
    is_decimal,
    name_of_rest,
    read_number,
    read_probability,
    read_whole,
    with_priors,
)
from nbutils.probability.spelling import slips
from nbutils.probability.working import number, stated

MOST_BRANCHES, MOST_STEPS = 50_000, 200
_MOST_LINES = 40  # of a tree written as text
_SLACK = Fraction(1, 10**12)  # floats such as exp(-1) and 1 - exp(-1) may miss 1 by this much


@dataclass(eq=False)
class Branch:
    path: Outcome  # the names from the root to here
    chance: Fraction | None  # of this branch at its fork. None if that fork is never reached
    joint: Fraction  # of the whole path
    out_of: int | None = None  # the things left to draw from, so that 2/4 is not written 1/2
    unfinished: bool = False  # nobody comes this way, so what would follow was never grown
    branches: list["Branch"] = field(default_factory=list)

    def walk(self) -> Iterator["Branch"]:
        """This branch and all beyond it, from the top of the page down."""
        waiting = [self]
        while waiting:
            yield (branch := waiting.pop())
            waiting += reversed(branch.branches)

    def leaves(self) -> list["Branch"]:
        return [branch for branch in self.walk() if not branch.branches]


class Tree:
    """branches maps each name to a probability, or to a probability and its own branches.

    A list or a range in place of a dict names branches that are equally likely.

    steps: go through the branches this many times, as when a coin is tossed again.
    draws: branches counts the things in an urn, and so many are drawn and not put back.

    branches may also be a function, which takes the path so far and returns the branches that
    follow it, or None where the path ends.
    """

    def __init__(
        self, branches: Any, *, steps: int | None = None, draws: int | None = None
    ) -> None:
        self.root = Branch((), Fraction(1), Fraction(1))
        self.decimals = False  # whether the numbers were typed as decimals
        self._seen: dict[Any, None] = {}
        self._size = 0
        if steps is not None:
            steps = read_whole(steps, _("The number of steps"))
        if draws is not None:
            if steps is not None:
                raise ValueError(_("Give steps (put back) or draws (not put back), not both."))
            self._draw(branches, read_whole(draws, _("The number of draws")))
        elif callable(branches):
            self._repeat(self.root, branches, steps or MOST_BRANCHES)
        elif steps is None:
            self._grow(self.root, branches)
        else:
            once = Tree(branches)  # so that it is read only once
            self._repeat(self.root, lambda _path: once, steps)
        if not self.root.branches:
            raise ValueError(_("A tree needs at least one branch."))
        self.leaves = self.root.leaves()
        places, forks = defaultdict(set), defaultdict(set)
        for fork in self.root.walk():
            for branch in fork.branches:
                places[branch.path[-1]].add(len(branch.path))
                forks[branch.path[-1]].add(fork)
        _refuse_slips(places, forks)
        self.names = Names(
            self._seen,
            places,
            repeated=(b.path[-1] for b in self.root.walk() if b.path and b.path[-1] in b.path[:-1]),
        )

    def p(self, event: Any, given: Any = None) -> Fraction:
        """The probability of an event such as "ill given positive", or of a function of a path."""
        question = self.names.question(event, given)
        possible = [leaf for leaf in self.leaves if question.given.holds(leaf.path)]
        if (evidence := sum(leaf.joint for leaf in possible)) == 0:
            question.refuse_condition()
        wanted = sum(leaf.joint for leaf in possible if question.event.holds(leaf.path))
        return Fraction(wanted) / evidence

    def distribution(self, quantity: Any, given: Any = None) -> dict[Any, Fraction]:
        """The probability of each value: of how often a name comes, or of a function of a path."""
        measure = (
            quantity if callable(quantity) else methodcaller("count", self.names.one(quantity))
        )
        question = self.names.question(lambda _path: True, given)
        shares: dict[Any, Fraction] = defaultdict(Fraction)
        for leaf in self.leaves:
            if leaf.joint and question.given.holds(leaf.path):
                shares[measure(leaf.path)] += leaf.joint
        if not (evidence := sum(shares.values())):
            question.refuse_condition()
        return {value: shares[value] / evidence for value in in_order(shares)}

    def mean(self, quantity: Any, given: Any = None) -> Fraction:
        """The expected value of what distribution takes."""
        shares = self.distribution(quantity, given)
        for value in shares:
            if not isinstance(value, Real):
                raise ValueError(_("A mean needs numbers, not {value!r}.").format(value=value))
        return sum((as_fraction(value) * share for value, share in shares.items()), Fraction(0))

    def with_chances(self, chances: Mapping[Branch, Fraction]) -> Self:
        """The same tree with some chances changed. The rest of a fork keeps its proportions."""

        def regrown(old: Branch, chance: Fraction, joint: Fraction) -> Branch:
            if old.unfinished and joint:
                refusal = _(
                    "Give {path} a probability above 0, so that its own branches are grown."
                )
                raise ValueError(refusal.format(path=arrows(old.path)))
            fork = {child: child.chance or Fraction(0) for child in old.branches}
            if moved := {child: chances[child] for child in fork if child in chances}:
                fork = with_priors(fork, moved)
            beyond = [regrown(child, p, joint * p) for child, p in fork.items()]
            return replace(old, chance=chance, joint=joint, branches=beyond)

        changed = copy.copy(self)
        changed.root = regrown(self.root, Fraction(1), Fraction(1))
        changed.leaves = changed.root.leaves()
        return changed

    def __repr__(self) -> str:
        return outline(self.root, self.decimals)

    def _repeat(self, start: Branch, next_fork: Callable[[Outcome], Any], times: int) -> None:
        """Grow a fork at start, then one at each of its ends, and so on."""
        waiting = [(start, times)]
        while waiting:
            branch, left = waiting.pop()
            branch.unfinished = bool(left and not branch.joint)
            if left and branch.joint and (fork := next_fork(branch.path)):
                self._grow(branch, fork)
                waiting += [(leaf, left - 1) for leaf in reversed(branch.leaves())]

    def _draw(self, urn: Any, draws: int) -> None:
        if isinstance(urn, list | range):
            urn = {name: share * len(urn) for name, share in _equally_likely(urn).items()}
        _require_dict(urn, ())
        what = _("The count of {name!r}")
        counts = {name: read_number(n, what.format(name=name)) for name, n in urn.items()}
        size = int(sum(counts.values()))
        if draws > size or any(count != int(count) for count in counts.values()):
            refusal = _("To draw {draws} things, give whole counts that add up to at least that.")
            raise ValueError(refusal.format(draws=draws))

        def still_there(path: Outcome) -> dict[Any, Fraction]:
            left = {name: int(count) - path.count(name) for name, count in counts.items()}
            return {name: Fraction(n, size - len(path)) for name, n in left.items() if n}

        self._seen |= dict.fromkeys(counts)
        self._repeat(self.root, still_there, draws)
        for branch in self.root.walk():
            branch.out_of = size + 1 - len(branch.path)

    def _grow(self, parent: Branch, fork: Any) -> None:
        if isinstance(fork, Tree):
            self.decimals |= fork.decimals
            self._graft(parent, fork.root)
            return
        if isinstance(fork, list | range):
            fork = _equally_likely(fork)
        _require_dict(fork, parent.path)
        typed, beyond = {}, {}
        for name, value in fork.items():
            is_pair = isinstance(value, tuple | list) and len(value) == 2
            typed[name], beyond[name] = value if is_pair else (value, None)
        self.decimals |= any(map(is_decimal, typed.values()))
        for name, chance in _read_fork(typed, parent.path).items():
            branch = self._add(parent, name, chance)
            if beyond[name] is not None and beyond[name] != {}:
                self._grow(branch, beyond[name])

    def _graft(self, parent: Branch, model: Branch) -> None:
        for old in model.branches:
            branch = self._add(parent, old.path[-1], old.chance)
            branch.out_of, branch.unfinished = old.out_of, old.unfinished
            self._graft(branch, old)

    def _add(self, parent: Branch, name: Any, chance: Fraction | None) -> Branch:
        self._size += 1
        if self._size > MOST_BRANCHES or len(parent.path) >= MOST_STEPS:
            _refuse_size()
        self._seen[name] = None
        parent.branches.append(Branch((*parent.path, name), chance, parent.joint * (chance or 0)))
        return parent.branches[-1]


def _read_fork(typed: Mapping[Any, Any], path: Outcome) -> dict[Any, Fraction]:
    """The chances of the branches that leave one node. They must sum to 1."""
    chances = {}
    for name, value in typed.items():
        what = _("The branch {path}").format(path=arrows((*path, name)))
        if isinstance(value, Mapping | Tree):
            refusal = _("{what} needs a probability before its own branches: (0.3, {{...}}).")
            raise ValueError(refusal.format(what=what))
        chances[name] = Fraction(0) if value is ... else read_probability(value, what)
    left = 1 - sum(chances.values(), Fraction(0))
    if (rest := name_of_rest(typed)) and left >= 0:
        chances[rest[0]] += left
    elif left and abs(left) < _SLACK and any(isinstance(v, float) for v in typed.values()):
        chances[max(chances, key=chances.__getitem__)] += left
    elif left:
        refusal = _(
            "The branches {where} sum to {total}, not 1. List every possibility, and write ... "
            "for the one that takes what is left."
        )
        total = number(1 - left, any(map(is_decimal, typed.values())))
        raise ValueError(refusal.format(where=_where(path), total=total))
    return chances


def _refuse_slips(places: Mapping[Any, set[int]], forks: Mapping[Any, set[Branch]]) -> None:
    """A misspelt name would silently be another event. Two that share a fork are meant as two."""
    for one, other in slips(name for name in places if isinstance(name, str)):
        if (steps := places[one] & places[other]) and forks[one].isdisjoint(forks[other]):
            refusal = _(
                "Step {step} has both {one!r} and {other!r}. If they are one event, spell them "
                "alike. If they are two, give them names that differ more."
            )
            raise ValueError(refusal.format(step=min(steps), one=one, other=other))


def _equally_likely(names: Sequence[Any]) -> dict[Any, Fraction]:
    """A name that is listed twice is twice as likely."""
    names = names[: MOST_BRANCHES + 1]
    if len(names) > MOST_BRANCHES:
        _refuse_size()
    if not all(isinstance(name, Hashable) for name in names):
        raise ValueError(_("A list of equally likely branches holds just their names."))
    return {name: Fraction(count, len(names)) for name, count in Counter(names).items()}


def _refuse_size() -> NoReturn:
    refusal = _(
        "A tree has at most {branches:,} branches and {steps} steps. Merge the outcomes that the "
        "question does not tell apart, and end a path once its result is known."
    )
    raise ValueError(refusal.format(branches=MOST_BRANCHES, steps=MOST_STEPS))


def _require_dict(fork: Any, path: Outcome) -> None:
    if not hasattr(fork, "items"):
        refusal = _("The branches {where} must be a dict from each name to a number, not {value}.")
        raise ValueError(refusal.format(where=_where(path), value=f"{fork!r:.60}"))


def _where(path: Outcome) -> str:
    return _("after {path}").format(path=arrows(path)) if path else _("at the root")


def arrows(path: Outcome) -> str:
    return " → ".join(map(repr, path))


def flip(root: Branch) -> tuple[Branch, dict[Branch, Branch]]:
    """The same paths with the last step first, and for each old leaf, the new one."""
    flipped, new_leaf = Branch((), Fraction(1), Fraction(1)), {}

    def grow(parent: Branch, leaves: list[Branch]) -> None:
        depth = len(parent.path)
        if len(leaves) == 1 and len(leaves[0].path) <= depth:
            new_leaf[leaves[0]] = parent
            return
        groups = defaultdict(list)
        for leaf in leaves:  # a short path may be the end of a longer one
            groups[leaf.path[-1 - depth] if depth < len(leaf.path) else _("(start)")].append(leaf)
        for name, group in groups.items():
            joint = sum((leaf.joint for leaf in group), Fraction(0))
            chance = joint / parent.joint if parent.joint else None
            parent.branches.append(Branch((*parent.path, name), chance, joint))
            grow(parent.branches[-1], group)

    grow(flipped, root.leaves())
    return flipped, new_leaf


def outline(root: Branch, decimals: bool, total: Fraction | None = None) -> str:
    """A tree as indented text, with the joint at the end of each path. With a total, counts."""
    _root, *branches = root.walk()
    lines = []
    for branch in branches[:_MOST_LINES]:
        if total:
            value = str(number(branch.joint * total, decimals=True))
        elif branch.chance is None:
            value = _("undefined")
        else:
            value = str(number(branch.chance, decimals, branch.out_of))
        line = _("{name}: {count}").format(name=branch.path[-1], count=value)
        if not total and not branch.branches and len(branch.path) > 1:
            line += f"  → {stated(branch.joint, decimals)}"
        lines.append("    " * (len(branch.path) - 1) + line)
    if len(branches) > _MOST_LINES:
        lines.append(_("… {paths:,} paths in all").format(paths=len(root.leaves())))
    return "\n".join(lines)
