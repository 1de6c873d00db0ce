"""The arithmetic that the likelihoods share: counting by class, smoothing, and logs of zero."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from nbutils.model.blocks import Matrix

MISSING = "missing"


@dataclass(frozen=True)
class Smoothing:
    """The settings that can change without counting again."""

    alpha: float
    ddof: float
    var_smoothing: float


def sparse_class_sums(matrix: Matrix, labels: NDArray, n_classes: int) -> NDArray:
    """Each column's total within each class, as (columns, classes), touching only stored cells."""
    n_rows = len(labels)
    membership = sparse.csr_array(
        (np.ones(n_rows), (labels, np.arange(n_rows))), shape=(n_classes, n_rows)
    )
    return (membership @ matrix).toarray().T


def log_smoothed(counts: NDArray, alpha: float) -> NDArray:
    """log((count + alpha) / (total + alpha * K)), for K outcomes along the first axis."""
    padded = counts + alpha
    # With no counts and alpha = 0 this is 0/0. Every other alpha gives 1/K, so take that.
    padded = np.where(padded.sum(axis=0) == 0, 1.0, padded)
    with np.errstate(divide="ignore"):
        return np.log(padded / padded.sum(axis=0))


def split_zeros(logs: NDArray) -> NDArray:
    """Make logs (..., classes) safe for a matrix product, in which 0 * log 0 would be NaN.

    If there is a log 0, the result is (..., 2 * classes): the logs with 0 in place of each log 0,
    then a 1 to mark each such place. The same product then also counts the impossible values.
    """
    impossible = np.isneginf(logs)
    if not impossible.any():
        return logs
    return np.concatenate([np.where(impossible, 0.0, logs), impossible], axis=-1)


def join_zeros(sums: NDArray, n_classes: int) -> NDArray:
    """Undo split_zeros after the product: one impossible value makes the class impossible."""
    if sums.shape[1] == n_classes:
        return sums
    return np.where(sums[:, n_classes:] > 0, -np.inf, sums[:, :n_classes])
