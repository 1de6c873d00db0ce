"""A crowd of dots can be counted."""

from collections import Counter

import pytest
from matplotlib.colors import to_hex

from bayes_course.figures.dots import dot_axes, draw_dots
from nbutils import plots

COLOURS = ["#ff0000", "#00ff00", "#0000ff"]


@pytest.mark.parametrize(
    ("counts", "expected"), [([9, 0, 91], [9, 0, 91]), ([33.4, 33.3, 33.3], [33, 34, 33])]
)
def test_everyone_gets_one_dot_in_a_place_of_their_own(counts, expected):
    ax = dot_axes(plots.panels(), rows=5, columns=20)
    draw_dots(ax, counts, COLOURS)
    (dots,) = ax.collections
    tally = Counter(map(to_hex, dots.get_facecolor()))
    assert [tally[colour] for colour in COLOURS] == expected
    places = {(x + 0.5, y + 0.5) for x in range(20) for y in range(5)}
    assert set(map(tuple, dots.get_offsets())) == places


def test_one_group_can_be_told_apart_without_colour():
    ax = dot_axes(plots.panels(), rows=2, columns=3)
    draw_dots(ax, [1, 2, 3], COLOURS, rings=1)
    _, holes = ax.collections
    assert holes.get_offsets().tolist() == [[0.5, 1.5], [1.5, 0.5]]


@pytest.mark.parametrize("counts", [[50, 50, 1], [-1, 2, 3]])
def test_counts_that_do_not_fit_are_refused(counts):
    with pytest.raises(ValueError, match="0 or more, and fit a grid of 10 × 10"):
        draw_dots(dot_axes(plots.panels(), 10, 10), counts, COLOURS)
