"""Clues as arrows along a scale of odds."""

import math
from fractions import Fraction

import pytest

from bayes_course.figures.updates import draw_updates, update_axes
from nbutils import plots


@pytest.fixture
def ax():
    return update_axes(plots.panels(), clues=2, hypothesis="rain")


def test_arrows_lie_end_to_end(ax):
    odds = draw_updates(ax, Fraction(1, 100), [("cloud", 1000), ("dry air", Fraction(1, 10))])
    assert odds == 1
    spans = [tuple(arrow.get_path().get_extents().intervalx) for arrow in ax.patches]
    assert spans == [pytest.approx((-2, 1)), pytest.approx((0, 1))]
    assert ax.texts[-1].get_text() == "probability 0.5"


def test_a_useless_clue_and_a_decisive_one_can_be_drawn(ax):
    assert draw_updates(ax, 3, [("$x_$", 1), ("desert", 0)]) == 0
    ax.figure.draw_without_rendering()
    assert ax.texts[-1].get_text() == "probability 0"


@pytest.mark.parametrize(
    ("ratios", "cause"),
    [([2, 2, 2], "There are 3 updates"), ([-1], "0 or more"), ([math.inf], "must be finite")],
)
def test_clues_that_cannot_be_drawn_are_refused(ax, ratios, cause):
    with pytest.raises(ValueError, match=cause):
        draw_updates(ax, 1, [("clue", ratio) for ratio in ratios])
