"""A drawing must reach the classifier looking like one of MNIST's own digits."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.ndimage import center_of_mass, label

from bayes_course.controls.handwriting import as_mnist
from bayes_course.controls.pad import drawing_pad
from nbutils import NaiveBayes, datasets

TURN = np.linspace(0, 2 * np.pi, 40)
ZERO = [np.column_stack([70 * np.sin(TURN), 100 * np.cos(TURN)])]
ONE = [[(0, 0), (0, 100)]]
SEVEN = [[(0, 0), (70, 0), (30, 100)]]
POINTS = st.tuples(st.integers(0, 200), st.integers(0, 200))


def square(strokes):
    return as_mnist(strokes).reshape(28, 28)


def ink_box(image):
    """The height and width of the ink."""
    return np.ptp(np.argwhere(image), axis=0) + 1


@pytest.fixture(scope="module")
def training():
    return datasets.mnist()[:2]


@pytest.mark.parametrize("strokes", [[], [[]], [[], []]])
def test_no_ink_is_no_image(strokes):
    assert as_mnist(strokes) is None


@pytest.mark.parametrize("strokes", [ZERO, ONE, SEVEN])
def test_ink_fills_a_box_of_20_and_is_centred_by_its_mass(strokes):
    image = square(strokes)
    assert ink_box(image).max() == 20
    assert center_of_mass(image) == pytest.approx((14, 14), abs=0.5)


def test_that_is_how_mnist_was_prepared(training):
    images = training[0][:500].reshape(-1, 28, 28)
    assert np.median([ink_box(image).max() for image in images]) == 20
    assert np.abs(np.array([center_of_mass(image) for image in images]) - 14).max() <= 0.5


def test_size_and_place_on_the_pad_do_not_matter():
    small_in_a_corner = [np.array(SEVEN[0]) / 4 + (170, 3)]
    assert np.array_equal(as_mnist(small_in_a_corner), as_mnist(SEVEN))


def test_shape_and_direction_are_kept():
    assert ink_box(square(ONE))[1] <= 4
    rows = square(SEVEN).sum(axis=1)
    assert rows.argmax() < 14, "the bar of a 7 is at the top"


def test_lifting_the_pen_leaves_a_gap():
    assert label(square([[(0, 0), (0, 100)], [(60, 0), (60, 100)]]))[1] == 2


@pytest.mark.parametrize("digit, strokes", [(0, ZERO), (1, ONE), (7, SEVEN)])
def test_a_drawing_passes_for_an_mnist_digit(training, digit, strokes):
    images, labels = training
    drawn = as_mnist(strokes)
    faint, heavy = np.percentile(images[labels == digit].sum(axis=1), [10, 90])
    assert faint < drawn.sum() < heavy
    model = NaiveBayes(kind="bernoulli", threshold=127).fit(images, labels)
    assert model.predict(drawn[None]) == [digit]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.lists(POINTS, min_size=1, max_size=8), min_size=1, max_size=4))
def test_any_scribble_gives_an_image_with_ink(strokes):
    image = as_mnist(strokes)
    assert image.shape == (784,) and image.dtype == np.uint8
    assert image.max() > 127
    assert ink_box(image.reshape(28, 28)).max() <= 20


def test_lopsided_ink_is_not_pushed_off_the_edge():
    blot_and_far_dot = [*([(0, y), (30, y)] for y in range(0, 30, 5)), [(200, 200)]]
    image = square(blot_and_far_dot)
    assert label(image)[1] == 2 and ink_box(image).tolist() == [20, 20]


@pytest.mark.parametrize(
    "strokes", [[(0, 0), (0, 1)], [[(0, 0, 0)]], [[(0, np.nan)]], [[(0, 0), (1,)]], [["ab"]]]
)
def test_bad_strokes_are_refused(strokes):
    with pytest.raises(ValueError, match=r"list of \(x, y\) points"):
        as_mnist(strokes)


def test_the_pads_value_follows_its_strokes():
    pad = drawing_pad()
    assert pad.value is None
    for strokes in (ONE, SEVEN):
        pad.strokes = strokes
        assert np.array_equal(pad.value, as_mnist(strokes))
    pad.strokes = []
    assert pad.value is None
