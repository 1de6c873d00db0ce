"""naive_bayes_table, which counts for itself, against NaiveBayes and the textbook."""

import warnings
from fractions import Fraction
from inspect import signature

import numpy as np
import pandas as pd
import pytest

from nbutils import NaiveBayes, datasets, naive_bayes_table
from nbutils.probability.naive import NaiveCounts
from tests.nbutils.probability.arithmetic import check_working

SHOP, ORDER = datasets.li_hang(), {"X1": 2, "X2": "S"}
KINDS = {"word": "categorical", "code": "categorical", "size": "gaussian", "flag": "bernoulli"}
KINDS |= {"same": "gaussian", "free": "multinomial", "lunch": "multinomial"}


def random_table(rng, rows):
    columns = {
        "word": rng.choice(["a", "b", "好"], rows).astype(object),
        "code": rng.integers(0, 9, rows).astype(float),
        "size": rng.normal(1000, 3, rows).astype(rng.choice(["float64", "float32"])).round(1),
        "flag": rng.integers(0, 2, rows).astype(float),
        "same": np.full(rows, 7.0),
        "free": rng.integers(0, 4, rows).astype(float),
        "lunch": rng.integers(0, 3, rows) / 2,
    }
    return pd.DataFrame(columns).mask(rng.random((rows, len(columns))) < 0.1)


@pytest.mark.parametrize("seed", range(60))
def test_it_agrees_with_the_classifier(seed):
    rng = np.random.default_rng(seed)
    table, labels = random_table(rng, 41), np.arange(40) % 3
    X, row = table[:40], table.iloc[40].to_dict()
    options = {"kind": KINDS, "alpha": rng.choice([0, 0.5, 1]), "ddof": int(rng.integers(2))}
    options |= [{}, {"prior_alpha": 2}, {"priors": {0: 0.2, 1: 0.1, 2: 0.7}}][seed % 3]
    options |= [{}, {"threshold": 0.5, "var_smoothing": 0.1}][seed % 2]
    model = NaiveBayes(**options).fit(X, labels)
    joints = np.exp(model.predict_joint_log_proba([row])[0])
    if not joints.any():
        with pytest.raises(ValueError, match="impossible under every hypothesis"):
            naive_bayes_table(X.assign(y=labels), "y", row, **options)
        return
    ours = naive_bayes_table(X.assign(y=labels), "y", row, **options)
    assert list(ours.index) == list(model.classes_)
    assert list(ours.columns) == ["prior", *KINDS, "joint", "posterior"]
    terms = np.exp(model.explain(row)).T.to_numpy()
    np.testing.assert_allclose(ours.iloc[:, :-2].to_numpy(float), terms, rtol=1e-4)
    np.testing.assert_allclose(ours.posterior.to_numpy(float), joints / joints.sum(), rtol=1e-4)


@pytest.mark.parametrize("row", [0, 3, 200, 339])
def test_it_guesses_kinds_as_the_classifier_does(row):
    penguins = datasets.penguins().astype({"year": "category"})
    X = penguins.drop(columns="species")
    ours = naive_bayes_table(penguins, "species", penguins.iloc[row], alpha=1)
    theirs = NaiveBayes().fit(X, penguins.species).predict_proba(X.iloc[[row]])[0]
    np.testing.assert_allclose(ours.posterior.to_numpy(float), theirs, rtol=1e-9)


@pytest.mark.parametrize("form", [SHOP, SHOP.to_dict("list"), SHOP.to_dict("records")])
def test_li_hangs_example_is_exact(form):
    plain = naive_bayes_table(form, "Y", ORDER, kind="categorical")
    assert dict(plain.joint) == {1: Fraction(1, 45), -1: Fraction(1, 15)}
    smooth = naive_bayes_table(form, "Y", [2, "S"], kind="categorical", alpha=1, prior_alpha=1)
    assert dict(smooth.joint) == {1: Fraction(5, 153), -1: Fraction(28, 459)}
    assert "P(X2 = S | Y = 1) = (1 + 1) / (9 + 1 × 3) = 1/6" in smooth.explain().text
    assert "3/6 = 0.5" in plain._repr_html_()
    check_working(smooth.explain(), decides=2)


def test_a_product_too_small_for_a_float_still_decides():
    table = {f"x{i}": [0, 1, 2, 3] for i in range(900)} | {"y": list("aabb")}
    with warnings.catch_warnings(action="error"):
        result = naive_bayes_table(table, "y", {f"x{i}": 9 for i in range(900)})
    assert list(result.joint) == [0, 0] and list(result.posterior) == [0, 1]
    assert "The most probable is y = b" in result.explain().text


def test_what_is_skipped_or_left_out_is_said():
    shown = repr(naive_bayes_table(SHOP, "Y", {"X2": "XL"}))
    assert "no row has 'XL'" in shown and "does not name them: 'X1'" in shown


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"label": "y"}, "Did you mean 'Y'"),
        ({"row": {"x1": 2}}, "Did you mean 'X1'"),
        ({"row": {"X2": "s"}}, "Did you mean 'S'"),
        ({"row": {"X1": 2}, "kind": "auto", "alpha": 1}, 'set kind="categorical"'),
        ({"row": [2]}, "Give the row as a dict"),
        ({"row": {"X2": ["S"]}}, "A cell holds"),
        ({"kind": "gausian"}, "Did you mean 'gaussian'"),
        ({"kind": "gaussian"}, "'X2' holds 'S'"),
        ({"kind": {"X1": "bernoulli"}}, "only 0 and 1"),
        ({"alpha": -1}, "alpha is negative"),
        ({"priors": {1: 1}}, "one prior for each class"),
        ({"table": {"X1": [1], "Y": [1, 2]}}, "equal lengths"),
        ({"table": {"X1": [1, 2], "Y": [1, None]}}, "Row 1 has no 'Y'"),
        ({"table": {"X1": range(10**9), "Y": range(10**9)}}, "1,000,000 cells"),
        ({"table": {"joint": [1], "Y": [1]}, "row": {"joint": 1}}, "Rename that feature"),
    ],
)
def test_a_refusal_names_its_cause(change, cause):
    arguments = {"table": SHOP, "label": "Y", "row": ORDER, "kind": "categorical"}
    with pytest.raises(ValueError, match=cause):
        naive_bayes_table(**arguments | change)


def test_a_column_of_0_and_1_is_counted():
    mail = {"free": [1, 1, 0, 0, 0, 1], "y": list("ssshhh")}
    assert naive_bayes_table(mail, "y", {"free": 1}, alpha=1).p("s") == Fraction(3, 5)


def test_an_alpha_that_changes_nothing_has_no_flip_points():
    with pytest.raises(ValueError, match="kind"):
        naive_bayes_table(SHOP, "Y", {"X1": 2}).flip_points("alpha")


@pytest.mark.parametrize("kind", ["gaussian", "categorical"])
@pytest.mark.parametrize(("text", "value"), [("145", 145), ("150.1", 150.1)])
def test_a_number_in_the_row_may_be_text(kind, text, value):
    people = {"cm": [145, 150.1, 145, 170], "y": list("aabb")}
    typed, plain = (naive_bayes_table(people, "y", [cm], kind=kind) for cm in (text, value))
    assert repr(typed) == repr(plain) and "skipped" not in repr(typed)


def test_only_a_gaussian_feature_is_written_as_a_density():
    text = naive_bayes_table(SHOP, "Y", ORDER).explain().text
    assert "p(X1 = 2 | Y = 1)" in text and "P(X2 = S | Y = 1)" in text and "P(D)" not in text


def test_the_table_has_the_defaults_of_its_counts_which_the_website_uses_alone():
    assert signature(naive_bayes_table).parameters == signature(NaiveCounts).parameters
