"""Lesson 13 measures areas with strips. Calculus must give exactly the fractions that it prints."""

from fractions import Fraction
from math import comb

import nbformat
import pytest

from tools.build_notebooks import NOTEBOOKS


@pytest.fixture(scope="module")
def printed():
    cells = nbformat.read(NOTEBOOKS / "13_learning_a_probability.ipynb", as_version=4).cells
    return "".join(output.get("text", "") for cell in cells for output in cell.get("outputs", []))


def integral(heads, tails, up_to=Fraction(1)):
    """Of θ^heads (1 − θ)^tails from 0, term by term."""
    powers = {heads + k + 1: (-1) ** k * comb(tails, k) for k in range(tails + 1)}
    return sum(factor * up_to**power / power for power, factor in powers.items())


def test_the_fractions_are_exact(printed):
    evidence = comb(10, 6) * integral(6, 4)
    above_half = 1 - integral(6, 4, Fraction(1, 2)) / integral(6, 4)
    assert f"area under the likelihood: {evidence} " in printed
    assert " ".join(str(comb(10, h) * integral(h, 10 - h)) for h in range(11)) in printed
    assert f"P(bias > 1/2) = {above_half} " in printed
    assert f"fair against any bias: {Fraction(comb(10, 6), 2**10) / evidence} " in printed
    for heads, tails in [(6, 4), (3, 0), (10, 8)]:
        mean = integral(heads + 1, tails) / integral(heads, tails)
        assert f"posterior mean:     {mean} " in printed


@pytest.mark.parametrize(("heads", "tails"), [(6, 4), (60, 40)])
def test_the_intervals_are_right_to_three_places(printed, heads, tails):
    line = next(
        line for line in printed.splitlines() if f"in {heads + tails}: the interval" in line
    )
    half = Fraction(1, 2000)
    for end, share in zip(map(Fraction, line.split()[-3::2]), [0.025, 0.975], strict=True):
        below, above = (integral(heads, tails, end + step) for step in (-half, half))
        assert below < share * integral(heads, tails) < above
