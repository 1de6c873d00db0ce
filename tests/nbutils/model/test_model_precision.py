"""float32 and nullable input behave as plain float64 does, and fast paths as their formulas."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse, stats

from nbutils import NaiveBayes, bayes_table
from nbutils.model.likelihoods.gaussian import fast_sum, plain_sum

pytestmark = pytest.mark.filterwarnings("error")

X = np.array([[0.1, 1], [0.1, 0], [0.7, 1], [0.7, 0], [0.3, 1], [0.7, 1], [0.1, 1]])
Y = list("aaabbba")
FORMS = {
    "float64": lambda X: X,
    "float32": np.float32,
    "widened again": lambda X: np.float32(X).tolist(),
    "scalars": lambda X: [list(row) for row in np.float32(X)],
    "mixed frame": lambda X: pd.DataFrame(X).astype({0: "float32"}),
    "nullable": lambda X: pd.DataFrame(X).astype("Float32"),
    "pandas categories": lambda X: pd.DataFrame(np.float32(X)).astype("category"),
    "sparse": lambda X: sparse.csr_array(np.float32(X)),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("kind", "threshold"), [("categorical", 0), *(("bernoulli", t) for t in (0.1, 0.3, 0.7))]
)
def test_float32_behaves_like_its_float64_twin(kind, threshold, form):
    expected = NaiveBayes(kind, threshold=threshold).fit(X, Y).predict_joint_log_proba(X)
    for given in (threshold, np.float32(threshold)):
        model = NaiveBayes(kind, threshold=given).fit(FORMS[form](X), Y)
        for query in FORMS.values():
            np.testing.assert_allclose(model.predict_joint_log_proba(query(X)), expected)
        np.testing.assert_allclose(model.explain(np.float32(X[0])).sum(), expected[0])


def test_twins_in_one_column_are_one_category_and_neighbours_are_two():
    column = [[np.float32(0.1)], [0.1], [None], [0.1 + 1e-7], [16777216.0], [16777217.0]]
    model = NaiveBayes("categorical", alpha=0).fit(column, list("aaabbb"))
    assert np.exp(model.explain([0.1]).iloc[1]).tolist() == [1, 0]
    assert np.exp(model.explain([16777216.0]).iloc[1]).tolist() == pytest.approx([0, 1 / 3])


def test_float32_priors_give_what_their_twins_give():
    priors = {"a": 0.1, "b": 0.9}
    narrow = pd.Series(priors, dtype="float32")
    assert bayes_table(narrow, narrow).equals(bayes_table(priors, priors))
    one, other = (NaiveBayes(priors=given).fit(X, Y) for given in (priors, narrow))
    assert np.array_equal(one.predict_proba(X), other.predict_proba(X))


@pytest.mark.parametrize("kind", ["gaussian", "multinomial"])
def test_a_nullable_frame_gives_what_a_plain_one_gives(kind):
    plain = pd.DataFrame(X).mask(np.eye(7, 2, -5, dtype=bool))
    nullable = plain.astype({0: "Float64", 1: "Int64"})
    one, other = (NaiveBayes(kind).fit(T, Y).predict_proba(T) for T in (plain, nullable))
    np.testing.assert_allclose(one, other)


@pytest.mark.parametrize("gaps", [0, 0.3])
def test_the_gaussian_fast_sum_is_the_plain_formula(gaps):
    rng = np.random.default_rng(0)
    x, means, variances = rng.normal(size=(50, 6)), rng.normal(size=(6, 3)), rng.random((6, 3))
    x[rng.random(x.shape) < gaps] = np.nan
    used = np.arange(6) != 2
    plain = plain_sum(x[:, used], means[used], variances[used])
    np.testing.assert_allclose(fast_sum(means, variances, used)(x), plain, rtol=1e-12)
    densities = stats.norm.logpdf(x[:, :, None], means, variances**0.5)
    np.testing.assert_allclose(plain, np.nansum(densities[:, used], axis=1))


@pytest.mark.parametrize("kind", ["bernoulli", "multinomial"])
def test_a_sparse_matrix_of_many_blocks_counts_as_a_dense_one(kind):
    rng = np.random.default_rng(0)
    dense, y = rng.poisson(0.7, size=(9000, 40)).astype(float), rng.integers(3, size=9000)
    dense[rng.random(dense.shape) < 0.01] = np.nan
    dense[::7] = 0
    one, other = (NaiveBayes(kind, threshold=1).fit(T, y) for T in (dense, sparse.csr_array(dense)))
    assert np.array_equal(one.likelihoods_[0][1].counts, other.likelihoods_[0][1].counts)
