"""NaiveBayes beside scikit-learn: `python -m benchmarks.model` prints Markdown tables.

Method. Both libraries get the same values and do the same work, with their input checks on.
scikit-learn is timed on each input type (uint8, float32, float64, int64 for categories, and CSR
matrices where it takes them), converted before the clock starts, and its fastest is kept. Where
that is a CSR matrix, a second row gives its fastest dense type. NaiveBayes gets the data as it
comes: MNIST as uint8, categories as int64. The two are then run in turn, ROUNDS times, and each
one's best time is reported. Their answers are compared as well, except for the Gaussian model,
where scikit-learn smooths variances by another rule.

Memory is the peak that tracemalloc sees during one call, which leaves out the input. Growth is
measured on MNIST's training rows, and on ten copies of them.
"""

import os
import platform
import time
import tracemalloc
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import sklearn
from numpy.typing import NDArray
from scipy import sparse
from sklearn.naive_bayes import BernoulliNB, CategoricalNB, GaussianNB, MultinomialNB

from benchmarks.report import print_header, print_row
from nbutils import NaiveBayes, datasets

Work = Callable[[], Any]
ROUNDS = 7
DENSE = ("uint8", "float32", "float64")
WITH_SPARSE = (*DENSE, "CSR float32", "CSR float64")


def seconds(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best_seconds(work: Work, rounds: int) -> float:
    return min(seconds(work) for _ in range(rounds))


def peak_megabytes(work: Work) -> float:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def converted(array: NDArray, input_type: str) -> Any:
    if input_type.startswith("CSR"):
        return sparse.csr_array(array).astype(input_type.split()[1])
    return array.astype(input_type)


def race(
    name: str,
    target: float,
    ours: Work,
    theirs: Callable[..., Any],
    arrays: list[NDArray],
    input_types: tuple[str, ...],
) -> None:
    """Print ours() beside theirs(*arrays), with the arrays in the type that suits it best."""

    def prepared(input_type: str) -> Work:
        return partial(theirs, *(converted(array, input_type) for array in arrays))

    ranked = sorted(input_types, key=lambda input_type: best_seconds(prepared(input_type), 2))
    fastest_dense = next(input_type for input_type in ranked if not input_type.startswith("CSR"))
    for input_type in dict.fromkeys([ranked[0], fastest_dense]):
        compare(name, target, ours, prepared(input_type), input_type)


def compare(name: str, target: float, ours: Work, theirs: Work, input_type: str) -> None:
    mine, other = np.min([(seconds(ours), seconds(theirs)) for _ in range(ROUNDS)], axis=0)
    verdict = f"≥ {target:g}×" + ("" if other / mine >= target else " (missed)")
    times = f"{mine * 1e3:.1f} ms", f"{other * 1e3:.1f} ms"
    print_row(name, *times, input_type, f"{other / mine:.1f}×", verdict)


def race_bernoulli(X: NDArray, y: NDArray, test: NDArray) -> None:
    ours = NaiveBayes("bernoulli", threshold=127).fit(X, y)
    theirs = BernoulliNB(binarize=127).fit(X, y)
    np.testing.assert_allclose(ours.predict_proba(test), theirs.predict_proba(test), atol=1e-9)
    race(
        "Bernoulli fit, MNIST 60,000",
        10,
        lambda: ours.fit(X, y),
        lambda X: BernoulliNB(binarize=127).fit(X, y),
        [X],
        WITH_SPARSE,
    )
    race(
        "Bernoulli `predict_proba`, 10,000",
        4,
        lambda: ours.predict_proba(test),
        theirs.predict_proba,
        [test],
        WITH_SPARSE,
    )
    race(
        "New α, then classify 10,000",
        25,
        lambda: ours.with_params(alpha=0.1).predict(test),
        lambda X, test: BernoulliNB(alpha=0.1, binarize=127).fit(X, y).predict(test),
        [X, test],
        WITH_SPARSE,
    )


def race_sparse(X: NDArray, y: NDArray) -> None:
    """Both are given the very same CSR matrix."""
    for dtype in ("uint8", "float64"):
        matrix = converted(X, f"CSR {dtype}")
        for kind, theirs in [
            ("bernoulli", BernoulliNB(binarize=127)),
            ("multinomial", MultinomialNB()),
        ]:
            ours = partial(NaiveBayes(kind, threshold=127).fit, matrix, y)
            name = f"{kind.title()} fit, sparse MNIST"
            compare(name, 1, ours, partial(theirs.fit, matrix, y), f"CSR {dtype}")


def report_nullable() -> None:
    print_header("Gaussian fit + predict, 200,000 × 20", "`float64`", "`Float64`", "Ratio")
    rng = np.random.default_rng(0)
    plain, y = pd.DataFrame(rng.normal(size=(200_000, 20))), rng.integers(3, size=200_000)
    usual, nullable = (
        best_seconds(lambda X=X: NaiveBayes().fit(X, y).predict(X), ROUNDS)
        for X in (plain, plain.astype("Float64"))
    )
    print_row(f"{usual * 1e3:.0f} ms", f"{nullable * 1e3:.0f} ms", f"{nullable / usual:.1f}×")


def race_gaussian(X: NDArray, y: NDArray, test: NDArray) -> None:
    ours, theirs = NaiveBayes("gaussian").fit(X, y), GaussianNB().fit(X, y)
    race(
        "Gaussian fit, MNIST 60,000",
        2.5,
        lambda: ours.fit(X, y),
        lambda X: GaussianNB().fit(X, y),
        [X],
        DENSE,
    )
    race(
        "Gaussian `predict_proba`, 10,000",
        4,
        lambda: ours.predict_proba(test),
        theirs.predict_proba,
        [test],
        DENSE,
    )


def race_categorical() -> None:
    rng = np.random.default_rng(0)
    y = rng.integers(3, size=500_000)
    X = rng.binomial(7, 0.4 + 0.1 * y[:, None], size=(len(y), 20))

    def ours() -> NDArray:
        return NaiveBayes("categorical").fit(X, y).predict(X)

    def theirs(X: NDArray) -> NDArray:
        return CategoricalNB().fit(X, y).predict(X)

    np.testing.assert_array_equal(ours(), theirs(X))
    race("Categorical fit + predict, 500,000 × 20", 2, ours, theirs, [X], (*DENSE, "int64"))


def report_memory(X: NDArray, y: NDArray) -> None:
    print_header("Extra memory, Bernoulli fit on MNIST", "Model", "Input", "Peak")
    ours = partial(NaiveBayes("bernoulli", threshold=127).fit, X, y)
    print_row("NaiveBayes (target ≤ 50 MB)", "uint8", f"{peak_megabytes(ours):.1f} MB")
    for input_type in ("uint8", "float32", "CSR float32"):
        theirs = partial(BernoulliNB(binarize=127).fit, converted(X, input_type), y)
        print_row("scikit-learn", input_type, f"{peak_megabytes(theirs):.1f} MB")


def report_growth(X: NDArray, y: NDArray) -> None:
    print_header("Growth from 60,000 to 600,000 rows", "Work", "Time", "Growth", "Memory", "Growth")
    sizes = [(X, y), (np.tile(X, (10, 1)), np.tile(y, 10))]
    for kind in ("bernoulli", "gaussian"):
        model = NaiveBayes(kind, threshold=127)
        for name, works in {
            "fit": [partial(model.fit, X, y) for X, y in sizes],
            "`predict_proba`": [partial(model.predict_proba, X) for X, _ in sizes],
        }.items():
            cells = []
            for unit, (small, large) in {
                "ms": [best_seconds(work, 3) * 1e3 for work in works],
                "MB": [peak_megabytes(work) for work in works],
            }.items():
                cells += [f"{small:.1f} → {large:.1f} {unit}", f"{large / small:.1f}×"]
            print_row(f"{kind.title()} {name}", *cells)


def report_explain(X: NDArray, y: NDArray) -> None:
    print_header("One explanation after a new α", "Model", "Time")
    words = sparse.random_array((5000, 8000), density=0.002, format="csr", rng=0).ceil()
    for name, model, row in [
        ("784 pixels", NaiveBayes("bernoulli", threshold=127).fit(X, y), X[0]),
        ("8,000 words", NaiveBayes("multinomial").fit(words, y[:5000] > 4), words[[0]]),
    ]:
        best = best_seconds(lambda m=model, r=row: m.with_params(alpha=0.1).explain(r), ROUNDS)
        print_row(name, f"{best * 1e3:.1f} ms")


def main() -> None:
    # Some pixels are blank for every image of a digit, and the Gaussian model says so.
    warnings.filterwarnings("ignore", "Too few different values")
    X, y, test, _ = datasets.mnist()
    print(
        f"{os.cpu_count()} cores ({platform.machine()}), Python {platform.python_version()}, "
        f"NumPy {np.__version__}, scikit-learn {sklearn.__version__}"
    )
    print_header("Speed", "Work", "NaiveBayes", "scikit-learn", "Its input", "Ratio", "Target")
    race_bernoulli(X, y, test)
    race_sparse(X, y)
    race_gaussian(X, y, test)
    race_categorical()
    report_nullable()
    report_memory(X, y)
    report_growth(X, y)
    report_explain(X, y)


if __name__ == "__main__":
    main()
