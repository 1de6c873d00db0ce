"""Known answers: small inputs that trip naive Bayes libraries, and the lessons' figures."""

import json
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.model_selection import train_test_split

from nbutils import NaiveBayes, datasets

LINES = (
    (Path(__file__).parents[2] / "cases" / "model.jsonl").read_text(encoding="utf-8").splitlines()
)
CASES = [json.loads(line) for line in LINES]


def as_passed(case, rows):
    if "columns" in case:
        return pd.DataFrame(rows, columns=None if isinstance(rows[0], dict) else case["columns"])
    if "dtype" in case:
        return np.array(rows, dtype=case["dtype"])
    return sparse.csr_matrix(rows) if case.get("sparse") else rows


@pytest.mark.filterwarnings("ignore:Too few different values", "error::RuntimeWarning")
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case):
    outcome = nullcontext()
    if "error_names" in case:
        outcome = pytest.raises(ValueError, match=case["error_names"])
    if "warning_names" in case:
        outcome = pytest.warns(UserWarning, match=case["warning_names"])
    query = as_passed(case, [case["query"]])
    with outcome:
        model = NaiveBayes(**case["params"]).fit(as_passed(case, case["X"]), case["y"])
        posterior = dict(zip(model.classes_, model.predict_proba(query)[0], strict=True))
    if "posterior" in case:
        assert posterior == pytest.approx(case["posterior"], rel=1e-6, abs=0)
        joint = model.predict_joint_log_proba(query)[0]
        np.testing.assert_allclose(model.explain(case["query"]).sum(), joint)


def test_li_hang():
    table = datasets.li_hang()
    plain = NaiveBayes("categorical", alpha=0).fit(table[["X1", "X2"]], table["Y"])
    smoothed = plain.with_params(alpha=1, prior_alpha=1)
    assert plain.classes_.tolist() == [-1, 1]
    assert np.exp(plain.predict_joint_log_proba([[2, "S"]])[0]) == pytest.approx([1 / 15, 1 / 45])
    assert np.exp(smoothed.explain([2, "S"]).sum()).tolist() == pytest.approx([28 / 459, 5 / 153])
    assert smoothed.predict_proba([[2, "S"]])[0, 0] == pytest.approx(28 / 43)


def test_iris():
    X = datasets.iris()
    y = X.pop("species")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
    assert NaiveBayes().fit(X_train, y_train).score(X_test, y_test) == 37 / 38


@pytest.fixture(scope="module")
def mnist():
    return datasets.mnist()


def test_mnist(mnist):
    train_images, train_labels, test_images, test_labels = mnist
    model = NaiveBayes("bernoulli", threshold=127).fit(train_images, train_labels)
    assert (model.predict(test_images) == test_labels).sum() == 8427


@pytest.mark.filterwarnings("ignore:Too few different values", "error::RuntimeWarning")
@pytest.mark.parametrize("kind", ["bernoulli", "multinomial", "gaussian"])
def test_fast_path_equals_explain_on_unsmoothed_mnist(mnist, kind):
    train_images, train_labels, test_images, _ = mnist
    model = NaiveBayes(kind, alpha=0, threshold=127).fit(train_images, train_labels)
    joint = model.predict_joint_log_proba(test_images)
    assert not np.isnan(joint).any()
    assert np.isneginf(joint).any() == (kind != "gaussian")
    explained = [model.explain(image).sum() for image in test_images[::101]]
    np.testing.assert_allclose(joint[::101], explained, rtol=1e-12)
