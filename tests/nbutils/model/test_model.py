"""The model's rules: explain, with_params, priors, warnings and ties."""

import warnings
from fractions import Fraction
from itertools import permutations

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from scipy.stats import norm

from nbutils import NaiveBayes

pytestmark = pytest.mark.filterwarnings("error")

X = pd.DataFrame(
    {"size": [1.0, 2, 4, 7, 9], "colour": list("uuvvv"), "legs": [4] * 5, "age": [3, 1, 2, 2, 5]}
)
Y = list("aaabb")
ROW = {"size": 3.0, "colour": "v", "legs": 4, "age": 2}


@pytest.fixture
def model():
    return NaiveBayes().fit(X, Y)


def test_explain_lists_the_prior_then_the_columns_in_order(model):
    table = model.explain(ROW)
    assert list(table.columns) == ["a", "b"]
    assert list(table.index) == [
        "prior",
        "size",
        "colour",
        "legs (skipped: constant in training)",
        "age",
    ]
    assert np.exp(table.loc["prior"]).tolist() == pytest.approx([3 / 5, 2 / 5])
    assert np.exp(table.loc["colour"]).tolist() == pytest.approx([2 / 5, 3 / 4])
    assert table.loc["size", "b"] == pytest.approx(norm.logpdf(3, loc=8, scale=1))


def test_explain_says_why_a_column_was_skipped(model):
    table = model.explain(ROW | {"size": None, "colour": "<b>"})
    assert list(table.index[1:3]) == [
        "size (skipped: missing)",
        "colour (skipped: '<b>' never seen)",
    ]
    assert (table.iloc[1:4] == 0).all(axis=None)
    assert "<b>" not in table._repr_html_()


@pytest.mark.parametrize("kind", ["categorical", "gaussian", "bernoulli", "multinomial"])
@pytest.mark.parametrize("gap", [None, np.nan, pd.NA, pd.NaT])
def test_a_row_of_gaps_gets_the_prior(kind, gap):
    model = NaiveBayes(kind, threshold=2).fit(X[["size"]], Y)
    assert model.predict_proba([[gap]])[0] == pytest.approx([3 / 5, 2 / 5])
    assert model.explain([gap]).index[1] == "size (skipped: missing)"


@pytest.mark.parametrize(
    "row",
    [
        {"b": 0, "a": 2},
        pd.Series({"b": 0, "a": 2, "label": "x"}),
        pd.Series([2, 0]),
        [2, 0],
        (2, 0),
        [[2, 0]],
        np.array([2, 0]),
        pd.DataFrame({"b": [0], "a": [2]}),
        sparse.csr_matrix([[2, 0]]),
        sparse.csr_array([[2, 0]])[0],
    ],
)
def test_explain_takes_a_row_in_any_form(row):
    model = NaiveBayes("multinomial").fit(pd.DataFrame({"a": [5, 1], "b": [1, 5]}), ["x", "y"])
    expected = np.log([[1 / 2, 1 / 2], [9 / 16, 1 / 16], [1, 1]])
    np.testing.assert_allclose(model.explain(row), expected)


def test_explain_refuses_several_rows(model):
    with pytest.raises(ValueError, match="one row but got 5"):
        model.explain(X)


@pytest.mark.parametrize(
    "params",
    [
        {"alpha": 9},
        {"prior_alpha": 9},
        {"priors": {"a": 0.1, "b": 0.9}},
        {"ddof": 1},
        {"var_smoothing": 1},
    ],
)
def test_with_params_equals_a_refit_and_leaves_the_original(model, params):
    before = model.explain(ROW)
    after = model.with_params(**params).explain(ROW)
    assert after.equals(NaiveBayes(**params).fit(X, Y).explain(ROW))
    assert not after.equals(before)
    assert model.explain(ROW).equals(before)
    assert model.get_params() == NaiveBayes().get_params()


@pytest.mark.parametrize("name", ["kind", "threshold", "alhpa"])
def test_with_params_refuses_what_it_cannot_change(model, name):
    with pytest.raises(ValueError, match=f"cannot change '{name}'.*fit a new model"):
        model.with_params(**{name: 1})


def test_a_failed_fit_leaves_the_model_as_it_was(model):
    before = model.predict_proba(X)
    with pytest.raises(ValueError, match="inf"):
        model.fit([[1], [np.inf]], ["p", "q"])
    np.testing.assert_array_equal(model.predict_proba(X), before)


@pytest.mark.parametrize(
    ("priors", "expected"),
    [
        ({"b": Fraction(2, 3), "a": Fraction(1, 3)}, [1 / 3, 2 / 3]),
        (pd.Series({"b": 0.75, "a": 0.25}), [0.25, 0.75]),
        ({"a": 0, "b": 1}, [0, 1]),
    ],
)
def test_priors_are_keyed_by_label(model, priors, expected):
    assert model.with_params(priors=priors).predict_proba([[None] * 4])[0] == pytest.approx(
        expected
    )


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"priors": [0.5, 0.5]}, "priors must be a dict"),
        ({"priors": {"a": 1}}, "differ on 'b'"),
        ({"priors": {"a": 0.5, "b": 0.5, "c": 0}}, "differ on 'c'"),
        ({"priors": {"a": -0.5, "b": 1.5}}, r"prior of 'a' is negative \(-0.5\)"),
        ({"priors": {"a": np.nan, "b": 1}}, r"prior of 'a' is nan. It must be a finite number"),
        ({"priors": {"a": 0.5, "b": 0.499}}, "sum to 0.999"),
        ({"alpha": -1}, "alpha is -1"),
        ({"alpha": "1"}, "alpha must be a finite number, not '1'"),
        ({"prior_alpha": np.inf}, "prior_alpha must be"),
        ({"ddof": -1}, "ddof is -1"),
        ({"var_smoothing": None}, "var_smoothing must be"),
        ({"threshold": np.nan}, "threshold must be"),
        ({"kind": "normal"}, "'normal'.*'gaussian'"),
        ({"kind": ["gaussian"] * 4}, "a dict from each column"),
        ({"kind": {"size": "gaussian"}}, "leaves out the column 'colour', 'legs', 'age'"),
        ({"kind": dict.fromkeys([*X, "color"], "auto")}, "kind names 'color'.*'colour'"),
    ],
)
def test_bad_parameters_are_named(params, message):
    with pytest.raises(ValueError, match=message):
        NaiveBayes(**params).fit(X, Y)


def test_no_spread_warns_once_per_fit_and_not_from_with_params():
    rows = pd.DataFrame(np.arange(20).reshape(4, 5), columns=list("pqrst")).assign(same=1)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        model = NaiveBayes().fit(rows, ["common"] * 3 + ["rare"])
        model.with_params(ddof=1).predict(rows)
    (warning,) = caught
    assert "class 'rare' in column 'p'" in str(warning.message)
    assert "and 2 more" in str(warning.message)
    assert warning.filename == __file__
    with pytest.raises(ValueError, match="Column 'p'.*var_smoothing"):
        model.with_params(var_smoothing=0)


def test_a_class_with_only_gaps_borrows_the_whole_columns_bell_curve():
    with pytest.warns(UserWarning, match="class 'b' in column 0"):
        model = NaiveBayes().fit([[1], [3], [None]], list("aab"))
    assert model.explain([2.5]).loc[0, "b"] == pytest.approx(norm.logpdf(2.5, loc=2, scale=1))


def test_impossible_rows_have_a_joint_of_zero_but_no_posterior():
    model = NaiveBayes("bernoulli", alpha=0).fit([[0, 0], [1, 1]], ["a", "b"])
    assert model.predict_proba([[1, 1]]).tolist() == [[0, 1]]
    assert np.isneginf(model.predict_joint_log_proba([[0, 1]])).all()
    assert np.isneginf(model.explain([0, 1]).sum()).all()
    for method in (model.predict, model.predict_proba, model.predict_log_proba):
        with pytest.raises(ValueError, match="row 1 of X.*alpha"):
            method([[0, 0], [0, 1]])


@pytest.mark.parametrize("kind", ["multinomial", "gaussian"])
def test_a_tie_goes_to_the_first_class_whatever_the_order_of_the_sum(kind):
    orders = np.array(list(permutations([1, 3, 7, 20])))
    model = NaiveBayes(kind).fit(np.vstack([orders, 2 * orders]), np.tile(np.arange(24), 2))
    rows = np.outer(np.arange(1, 30), np.ones(4))
    assert (model.predict(rows) == 0).all()
    assert (model.predict_proba(rows) == 1 / 24).all()
