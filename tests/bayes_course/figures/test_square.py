"""The unit square is true to its numbers, and legible with a teacher's own."""

from fractions import Fraction

import matplotlib as mpl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bayes_course.figures.square import draw_square, draw_sum, square_axes
from nbutils import plots
from tests.lessons import text_faults

GOES_OUT = {"Fox": Fraction(1, 2), "Magpie": Fraction(3, 10), "Weasel": Fraction(1, 5)}
SUCCEEDS = {"Fox": Fraction(1, 5), "Magpie": Fraction(2, 5), "Weasel": Fraction(1, 2)}
NAMES = ["cost_$_low_$", "好瓜", "W" * 80, 7, "<b>", "two\nlines", "Fox", "Magpie", "Weasel"]


@st.composite
def villages(draw):
    weights = draw(st.lists(st.integers(0, 30), min_size=1, max_size=len(NAMES)).filter(any))
    priors = {name: Fraction(n, sum(weights)) for name, n in zip(NAMES, weights, strict=False)}
    return priors, {name: draw(st.fractions(0, 1, max_denominator=40)) for name in priors}


def drawn(priors, likelihoods, **options):
    square, written = plots.panels(2)
    draw_square(square_axes(square), priors, likelihoods, **options)
    draw_sum(written, priors, likelihoods, "theft")
    written.set_axis_off()
    return square, written


@settings(derandomize=True, database=None, deadline=None, max_examples=30)
@given(villages())
def test_areas_are_joints_and_no_words_collide(village):
    priors, likelihoods = village
    with mpl.rc_context():
        plots.use_style()
        square, _ = drawn(priors, likelihoods)
        square.figure.draw_without_rendering()
        assert text_faults(square.figure) == []
    areas = [box.get_extents().size.prod() for box in square.collections[0].get_paths()]
    joints = [float(priors[name] * likelihoods[name]) for name in priors]
    assert areas[::2] == pytest.approx(joints)
    assert sum(areas) == pytest.approx(1)
    (dashed,) = [line for line in square.lines if line.is_dashed()]
    assert dashed.get_ydata()[0] == pytest.approx(sum(joints))


def test_the_sum_is_written_out_exactly():
    _, written = drawn(GOES_OUT, SUCCEEDS)
    assert [text.get_text() for text in written.texts if "/" in text.get_text()] == [
        "1/2 × 1/5 = 1/10",
        "3/10 × 2/5 = 3/25",
        "1/5 × 1/2 = 1/10",
        "8/25 = 0.32",
    ]


def test_given_the_effect_only_the_filled_parts_show():
    square, _ = drawn(GOES_OUT, SUCCEEDS, given=True)
    assert list(square.collections[0].get_facecolor()[:, 3]) == [1, 0] * 3


@pytest.mark.parametrize(
    ("priors", "likelihoods", "cause"),
    [
        (GOES_OUT, {"Fox": 1}, "Use the same causes in both"),
        (GOES_OUT, SUCCEEDS | {"Fox": 20}, "likelihood of 'Fox' is 20"),
        (GOES_OUT | {"Fox": -0.5}, SUCCEEDS, "prior of 'Fox' is negative"),
        (GOES_OUT | {"Fox": 0}, SUCCEEDS, "priors sum to 1/2"),
    ],
)
def test_numbers_that_make_no_square_are_refused(priors, likelihoods, cause):
    with pytest.raises(ValueError, match=cause):
        drawn(priors, likelihoods)
