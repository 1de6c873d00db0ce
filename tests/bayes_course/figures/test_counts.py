"""Pictures of counts are true to the counts."""

import pytest

from bayes_course.figures.counts import count_axes, draw_product, draw_pseudo_counts
from nbutils import plots


def test_the_hatched_area_is_the_product_of_two_shares():
    ax = plots.panels()
    draw_product(ax, {1: 3, 2: 2, 3: 1}, {"S": 3, "M": 2, "L": 1}, chosen=(3, "S"))
    [piece] = [patch for patch in ax.patches if patch.get_hatch()]
    assert piece.get_width() * piece.get_height() == pytest.approx(1 / 12)


def test_a_side_with_narrow_pieces_labels_only_the_chosen_one():
    ax = plots.panels()
    draw_product(ax, {1: 0, 2: 1, 3: 19}, {"S": 10, "L": 10}, chosen=(2, "S"))
    assert [label.get_text() for label in ax.get_xticklabels()] == ["", "2\n1/20", ""]
    assert [label.get_text() for label in ax.get_yticklabels()] == ["S: 10/20", "L: 10/20"]


@pytest.mark.parametrize(
    ("alpha", "labels"), [(0, ["0", "1"]), (0.0001, ["0.00001", ">0.99"]), (1, ["0.10", "0.90"])]
)
def test_a_bar_says_0_or_1_only_when_it_is(alpha, labels):
    ax = count_axes(plots.panels(), ["S", "M"], "sizes")
    draw_pseudo_counts(ax, [0, 8], alpha, "blue")
    assert [text.get_text() for text in ax.texts] == labels
