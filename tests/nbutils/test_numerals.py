from fractions import Fraction

import numpy as np
import pytest

from nbutils.numerals import as_fraction, decimal, exact, percent
from nbutils.widgets import including, slider, steps


@pytest.mark.parametrize(
    ("value", "as_decimal", "as_percent"),
    [
        (0, "0", "0%"),
        (1, "1", "100%"),
        (Fraction(5, 16), "0.313", "31.3%"),
        (1 / 49, "0.0204", "2.04%"),
        (0.999, "0.999", "99.9%"),
        (0.99999, ">0.999", ">99.9%"),
        (1e-5, "0.00001", "0.001%"),
        (1.234e-9, "1.23 × 10⁻⁹", "1.23 × 10⁻⁷%"),
        (-2.5e-300, "-2.5 × 10⁻³⁰⁰", "-2.5 × 10⁻²⁹⁸%"),
    ],
)
def test_a_probability_is_written_as_in_a_textbook(value, as_decimal, as_percent):
    assert (decimal(value), percent(value)) == (as_decimal, as_percent)


def test_zero_over_zero_is_undefined():
    assert exact(float("nan")) == "undefined"


def test_a_small_fraction_stands_beside_its_decimal():
    assert exact(Fraction(1, 50_000)) == "1/50000 = 0.00002"


@pytest.mark.parametrize(
    ("value", "meant"),
    [(0.1, "1/10"), (1 / 3, "1/3"), (1 - 0.99, "1/100"), (np.float32(0.7), "7/10"), (3, "3")]
    + [(1e-7, "1/10000000"), ("2/7", "2/7")],
)
def test_a_float_gives_the_fraction_that_was_meant(value, meant):
    assert as_fraction(value) == Fraction(meant)


def test_a_slider_can_start_exactly_at_any_number():
    start = Fraction(99, 100)
    control = slider("p", including(steps(2), start, 0.5), start)
    assert control.value == start and len(control.options) == 4
    assert slider("α", [1e-5]).label == "0.00001"
