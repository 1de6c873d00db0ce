"""tree and venn."""

import copy
from fractions import Fraction
from typing import Any, Self

from nbutils.diagrams.scene import PAGE, Room, Scene
from nbutils.diagrams.trees import tree_scene
from nbutils.diagrams.venns import venn_scene
from nbutils.language import _
from nbutils.probability import trees, venns
from nbutils.probability.events import CERTAIN, Question
from nbutils.probability.reading import read_whole
from nbutils.probability.tree_working import work_tree
from nbutils.probability.venn_working import work_venn
from nbutils.probability.what_if import Flips, WhatIf, tree_what_if, venn_what_if
from nbutils.probability.working import Working
from nbutils.worked.showing import Explanation, Pictured


class _Problem(Pictured):
    names: Any
    decimals: bool

    def scene(self, room: Room = PAGE) -> Scene:
        return self._scene(None, "", room)

    def explain(self, event: Any, given: Any = None) -> Explanation:
        """The picture with an event lit, and the working."""
        working, question = self._work(event, given), self.names.question(event, given)
        return Explanation(working, lambda title, room: self._scene(question, title, room))

    def sliders(self, event: Any, *numbers: Any, threshold: Any = "1/2") -> Any:
        """Put some of the problem's numbers under sliders, and follow an event's probability.

        The decision flips where it crosses threshold, or for a list of events, where another
        becomes the most probable.
        """
        from nbutils.worked.sliders import sliders

        what_if = self._what_if(event, numbers, threshold)
        question = self.names.question(event[0] if isinstance(event, list) else event)
        if what_if.threshold is None:
            question = None if question.given is CERTAIN else Question(question.given)
        return sliders(what_if, lambda now, room: now._scene(question, "", room), self.decimals)

    def flip_points(self, event: Any, number: Any, threshold: Any = "1/2") -> Flips:
        """The values of one number at which the decision flips, as for sliders."""
        what_if = self._what_if(event, [number], threshold)
        return what_if.sweep(0, what_if.start)[1]

    def _scene(self, question: Question | None, title: str, room: Room) -> Scene:
        raise NotImplementedError

    def _work(self, event: Any, given: Any) -> Working:
        raise NotImplementedError

    def _what_if(self, event: Any, numbers: Any, threshold: Any) -> WhatIf:
        raise NotImplementedError


class Tree(trees.Tree, _Problem):
    """A probability tree. See tree."""

    _total: Fraction | None = None
    _flipped = False

    def counts(self, total: int) -> Self:
        """The same tree, shown as how many of a total take each branch."""
        shown = copy.copy(self)
        shown._total = Fraction(read_whole(total, _("The total")))
        return shown

    def flipped(self) -> Self:
        """The same tree, shown with its last step first."""
        shown = copy.copy(self)
        shown._flipped = not self._flipped
        return shown

    def __repr__(self) -> str:
        root = trees.flip(self.root)[0] if self._flipped else self.root
        return trees.outline(root, self.decimals, self._total)

    def _scene(self, question: Question | None, title: str, room: Room) -> Scene:
        return tree_scene(
            self.root,
            decimals=self.decimals,
            total=self._total,
            flipped=self._flipped,
            question=question,
            title=title,
            room=room,
        )

    def _work(self, event: Any, given: Any) -> Working:
        return work_tree(self, event, given)

    def _what_if(self, event: Any, numbers: Any, threshold: Any) -> WhatIf:
        return tree_what_if(self, event, numbers, threshold)


class Venn(venns.Venn, _Problem):
    """A Venn diagram. See venn."""

    def _scene(self, question: Question | None, title: str, room: Room) -> Scene:
        return venn_scene(self, question=question, title=title, room=room)

    def _work(self, event: Any, given: Any) -> Working:
        return work_venn(self, event, given)

    def _what_if(self, event: Any, numbers: Any, threshold: Any) -> WhatIf:
        return venn_what_if(self, event, numbers, threshold)


def tree(branches: Any, *, steps: int | None = None, draws: int | None = None) -> Tree:
    """A probability tree, to ask with .p("ill given positive") or .explain(...).

        tree({"ill": ("1%", {"positive": "90%", "negative": ...}),
              "well": (..., {"positive": "9%", "negative": ...})})

    A branch is a probability, or a probability and its own branches. ... is what is left of 1.
    branches may also be a list of equally likely names, or a function from the path so far to the
    next branches, or to None where the path ends.

    steps: go through the branches this many times, as when a coin is tossed again.
    draws: branches counts the things in an urn, and so many are drawn and not put back.
    """
    return Tree(branches, steps=steps, draws=draws)


def venn(facts: Any, *, total: Any = None, independent: Any = ()) -> Venn:
    """A Venn diagram of two or three events, to ask with .p("A and not B") or .explain(...).

        venn({"choir": 0.2, "piano": 0.3, "piano given choir": 0.75})

    total: the whole numbers among the facts are counts out of this many. ... finds it from them.
    independent: a list of groups of events, such as [("A", "B")].
    """
    return Venn(facts, total=total, independent=independent)
