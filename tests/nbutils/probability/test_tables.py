"""bayes_table against counting and lea, and the table as bars."""

from fractions import Fraction

import lea
import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from nbutils import bayes_table
from tests.nbutils.probability.arithmetic import check_working

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
HALF, THIRD = Fraction(1, 2), Fraction(1, 3)
EVEN = {"A": HALF, "B": HALF}
BOWLS = dict.fromkeys("ABC", THIRD)


@st.composite
def crowds(draw):
    """Groups of people: their shares, the share of each that shows a clue, and how many do."""
    sizes = draw(st.lists(st.integers(1, 10_000), min_size=1, max_size=8))
    showing = [draw(st.integers(0, size)) for size in sizes]
    assume(any(showing))
    priors = {group: Fraction(size, sum(sizes)) for group, size in enumerate(sizes)}
    return priors, {group: Fraction(showing[group], sizes[group]) for group in priors}, showing


@seeded
@given(crowds())
def test_the_posterior_is_what_counting_people_gives(crowd):
    priors, likelihoods, showing = crowd
    table = bayes_table(priors, likelihoods)
    assert list(table.columns) == ["prior", "likelihood", "joint", "posterior"]
    assert list(table.posterior) == [Fraction(count, sum(showing)) for count in showing]
    assert list(table.joint) == [priors[group] * likelihoods[group] for group in priors]
    assert all(type(number) is Fraction for number in table.to_numpy().flat)


@seeded
@given(crowds())
def test_floats_agree_with_exact_arithmetic(crowd):
    *columns, showing = crowd
    table = bayes_table(*({name: float(p) for name, p in column.items()} for column in columns))
    assert list(table.posterior) == pytest.approx([n / sum(showing) for n in showing], rel=1e-12)


@seeded
@given(crowds(), st.data())
def test_two_updates_equal_one_with_the_likelihoods_multiplied(crowd, data):
    priors, first, _ = crowd
    second = {name: data.draw(st.fractions(Fraction(1, 50), 20)) for name in priors}
    in_turn = bayes_table(bayes_table(priors, first).posterior, second)
    at_once = bayes_table(priors, {name: first[name] * second[name] for name in priors})
    both = bayes_table(priors, first, second)
    assert list(in_turn.posterior) == list(at_once.posterior) == list(both.posterior)
    assert list(both.columns) == ["prior", "likelihood 1", "likelihood 2", "joint", "posterior"]
    event = data.draw(st.sampled_from([None, "0", "not 0", first]))
    check_working(both.explain(event), decides=len(priors) if event is None else 0)


@seeded
@given(crowds())
def test_the_posterior_and_the_next_outcome_agree_with_lea(crowd):
    priors, likelihoods, _ = crowd
    cause = lea.pmf(priors)
    first, second, third = (
        cause.switch({name: lea.event(p) for name, p in likelihoods.items()}) for _ in range(3)
    )
    table = bayes_table(priors, likelihoods, likelihoods)
    assert table.p(0) == (cause == 0).given(first, second).p(True)
    assert table.p(likelihoods) == third.given(first, second).p(True)


def test_the_observation_takes_no_hypothesiss_letter():
    bowls = dict.fromkeys("ABCD", "1/4")
    assert "P(D | E) = P(D ∩ E) / P(E)" in bayes_table(bowls, bowls).explain("D").text


def test_a_density_is_no_probability_of_the_next_outcome():
    with pytest.raises(ValueError, match="at most 1"):
        bayes_table(EVEN, EVEN).p({"A": 3, "B": 2})


def test_floats_give_floats_and_an_exact_answer():
    table = bayes_table({"ill": 0.02, "well": ...}, {"ill": 0.8, "well": 0.05})
    assert set(table.dtypes) == {np.dtype(float)}
    assert table.p("ill") == Fraction(16, 65)
    assert type(table.round(2)) is pd.DataFrame


@seeded
@given(st.fractions(0, 1))
def test_a_host_with_a_habit(q):
    assert bayes_table(BOWLS, {"A": q, "B": 1, "C": 0}).posterior["A"] == q / (1 + q)


def test_likelihoods_are_matched_by_name_and_rows_keep_the_priors_order():
    table = bayes_table({"b": HALF, ("a", 1): HALF}, {("a", 1): 3, "b": 1})
    assert list(table.posterior.items()) == [("b", Fraction(1, 4)), (("a", 1), Fraction(3, 4))]


def test_rounding_error_in_float_priors_is_forgiven():
    priors = dict.fromkeys(range(49), 1 / 49)
    assert sum(priors.values()) != 1
    assert list(bayes_table(priors, priors).posterior) == pytest.approx([1 / 49] * 49)


def test_numpy_whole_numbers_stay_exact():
    assert bayes_table(EVEN, pd.Series({"A": 1, "B": 2})).posterior["A"] == THIRD


@pytest.mark.parametrize(
    ("priors", "likelihoods", "cause"),
    [
        ({"A": -HALF, "B": 3 * HALF}, EVEN, r"prior of 'A' is negative \(-1/2\)"),
        ({"A": HALF, "B": THIRD}, EVEN, "priors sum to 5/6, not 1"),
        ({"A": 0.1, "B": 0.2}, EVEN, "priors sum to 0.3, not 1"),
        ({"A": 50, "B": 50}, EVEN, "priors sum to 100, not 1"),
        ({"A": HALF, "B": HALF + Fraction(1, 10**12)}, EVEN, "priors sum to .*, not 1"),
        ({}, {}, "priors sum to 0, not 1"),
        (EVEN, {"A": 0.5, "B": -0.1}, r"likelihood of 'B' is negative \(-0.1\)"),
        (EVEN, {"A": "90%", "B": 5}, "likelihood of 'B' is 5.*Write a percentage"),
        (EVEN, {"A": "150%", "B": 0.5}, "likelihood of 'A' is 150%.*at most 1"),
        (EVEN, {"A": 1}, "names do not match: 'B' has no likelihood"),
        (EVEN, {"A": 1, "B": 1, "C": 1}, "names do not match: 'C' has no prior"),
        (EVEN, {"A": 1, "b": 1}, "'B' has no likelihood, 'b' has no prior"),
        (EVEN, {"A": 0, "B": 0.0}, "impossible under every hypothesis.*undefined"),
        ({"A": 1, "B": 0}, {"A": 0, "B": 1}, "impossible under every hypothesis"),
        (EVEN, {"A": np.nan, "B": 1}, "likelihood of 'A' is nan"),
        (EVEN, {"A": np.inf, "B": 1}, "likelihood of 'A' is inf"),
        ({"A": "half", "B": HALF}, EVEN, "prior of 'A' is 'half'. It must be a finite number"),
        ([HALF, HALF], EVEN, "priors must be a dict from each name to a number.*not a list"),
        (pd.Series([0.5, 0.5], ["A", "A"]), EVEN, "priors name 'A' twice"),
    ],
)
def test_a_refusal_names_its_cause(priors, likelihoods, cause):
    with pytest.raises(ValueError, match=cause):
        bayes_table(priors, likelihoods)


def test_each_bar_is_as_long_as_its_number():
    table = bayes_table(BOWLS, {"A": HALF, "B": 1, "C": 0})
    widths = [max(fill.points)[0] - min(fill.points)[0] for fill in table.bars().scene().fills]
    shares = [bar / track for track, bar in zip(widths[::2], widths[1::2], strict=True)]
    assert shares == pytest.approx([float(number) for column in table for number in table[column]])


@pytest.mark.parametrize("event", [None, "A"])
def test_a_likelihood_above_1_is_not_called_a_probability(event):
    text = bayes_table(EVEN, {"A": 90, "B": 10}).explain(event).text
    assert "p(D) = 45 + 5 = 50" in text and "P(A | D) = p(A ∩ D) / p(D)" in text
    assert "density" in text and "P(D" not in text
    assert "p(" not in bayes_table(EVEN, {"A": 1, "B": HALF}).explain(event).text


def test_priors_alone_ask_for_likelihoods():
    with pytest.raises(ValueError, match="give the likelihoods"):
        bayes_table(EVEN)


def test_a_table_saves_its_bars(tmp_path):
    bayes_table(EVEN, EVEN).save(tmp_path / "table.png")
    assert (tmp_path / "table.png").read_bytes().startswith(b"\x89PNG")
