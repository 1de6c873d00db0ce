"""The arithmetic that the likelihoods share: counting by class, smoothing, and logs of zero."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nbutils.model.blocks import BLOCK_CELLS, Matrix

MISSING = "missing"


@dataclass(frozen=True)
class Smoothing:
    """The settings that can change without counting again."""

    alpha: float
    ddof: float
    var_smoothing: float


def sparse_class_sums(
    matrix: Matrix, labels: NDArray, n_classes: int, worth: Callable[[NDArray], NDArray]
) -> NDArray:
    """Each column's total of worth(stored cells) within each class, as (columns, classes)."""
    n_rows, n_columns = matrix.shape
    sums = np.zeros(n_classes * n_columns)  # a row for each class, laid end to end
    step = max(1, BLOCK_CELLS * n_rows // max(1, matrix.nnz))
    for start in range(0, n_rows, step):
        edges = matrix.indptr[start : start + step + 1]  # where each row's stored cells begin
        cells = slice(edges[0], edges[-1])
        places = np.repeat(labels[start : start + step] * n_columns, np.diff(edges))
        places += matrix.indices[cells]
        np.add.at(sums, places, worth(matrix.data[cells]).astype(float, copy=False))
    return sums.reshape(n_classes, n_columns).T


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
