"""NaiveBayes as a scikit-learn estimator."""

import pickle
import tracemalloc

import numpy as np
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import check_estimator

from nbutils import NaiveBayes, datasets

ANY_LABEL = {"check_classifiers_regression_target": "Any number may be a label, 0.5 included."}
ONLY_NUMBERS = {"check_dtype_object": "A cell that is no number is a ValueError, not a TypeError."}
POOR_FIT = {"check_classifiers_train": "It wants 83% on blobs, which are not counts of words."}


@pytest.mark.filterwarnings(
    "ignore:Too few different values", "ignore::sklearn.exceptions.SkipTestWarning"
)
@pytest.mark.parametrize(
    ("model", "expected_failures"),
    [
        (NaiveBayes(), ANY_LABEL),
        (NaiveBayes("categorical"), ANY_LABEL),
        (NaiveBayes("gaussian"), ANY_LABEL | ONLY_NUMBERS),
        (NaiveBayes("bernoulli", threshold=0), ANY_LABEL | ONLY_NUMBERS),
        (NaiveBayes("multinomial"), ANY_LABEL | ONLY_NUMBERS | POOR_FIT),
    ],
    ids=["auto", "categorical", "gaussian", "bernoulli", "multinomial"],
)
def test_check_estimator(model, expected_failures):
    results = check_estimator(model, expected_failed_checks=expected_failures)
    assert {r["check_name"] for r in results if r["status"] == "xfail"} == set(expected_failures)


@pytest.fixture
def penguins():
    X = datasets.penguins()
    return X, X.pop("species")


def test_cross_validation_and_grid_search_on_mixed_columns_with_gaps(penguins):
    assert cross_val_score(NaiveBayes(), *penguins, error_score="raise").mean() > 0.95
    search = GridSearchCV(NaiveBayes(), {"var_smoothing": [100, 1e-9]}, error_score="raise")
    assert search.fit(*penguins).best_params_ == {"var_smoothing": 1e-9}


def test_pipeline_on_text_matches_scikit_learn():
    messages = datasets.sms_spam().head(600)
    ours, theirs = (
        cross_val_score(make_pipeline(CountVectorizer(), model), messages.text, messages.label)
        for model in (NaiveBayes("multinomial"), MultinomialNB())
    )
    np.testing.assert_array_equal(ours, theirs)


def test_clone_keeps_the_parameters_and_pickle_keeps_the_fit(penguins):
    X, y = penguins
    kind = dict.fromkeys(X, "auto") | {"year": "categorical"}
    model = NaiveBayes(kind).fit(X, y).with_params(alpha=3)
    assert clone(model).get_params() == NaiveBayes(kind, alpha=3).get_params()
    assert model.feature_names_in_.tolist() == list(X)
    restored = pickle.loads(pickle.dumps(model)).with_params(ddof=1)
    expected = clone(restored).fit(X, y).predict_proba(X)
    np.testing.assert_array_equal(restored.predict_proba(X), expected)


def test_unfitted_model_says_so():
    with pytest.raises(NotFittedError):
        NaiveBayes().explain([1])
    with pytest.raises(NotFittedError):
        NaiveBayes().with_params(alpha=2)


@pytest.mark.parametrize("kind", ["multinomial", "bernoulli"])
def test_sparse_counts_stay_sparse(kind, monkeypatch):
    X = sparse.random_array((5000, 20_000), density=1e-3, format="csr", rng=0).ceil()  # 800 MB full
    to_dense = sparse.csr_array.toarray

    def only_class_totals(matrix):
        assert matrix.shape[0] == 2
        return to_dense(matrix)

    monkeypatch.setattr(sparse.csr_array, "toarray", only_class_totals)
    tracemalloc.start()
    NaiveBayes(kind).fit(X, np.arange(5000) % 2).predict_proba(X)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20e6
