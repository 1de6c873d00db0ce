"""Columns of counts: P(word | class) = (count + alpha) / (class's total + alpha * words).

The number of orders in which a row's words could come is the same for every class, so it is left
out, as in scikit-learn.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from nbutils.model.blocks import Matrix, class_blocks, dense_blocks
from nbutils.model.columns import Columns
from nbutils.model.likelihoods.common import (
    MISSING,
    Smoothing,
    join_zeros,
    log_smoothed,
    sparse_class_sums,
    split_zeros,
)


class Multinomial:
    """`counts` is (columns, classes): each column's total within each class."""

    def __init__(self, columns: Columns, labels: NDArray, n_classes: int) -> None:
        matrix = _numbers(columns)
        if sparse.issparse(matrix):
            self.counts = sparse_class_sums(matrix, labels, n_classes, _filled)
        else:
            self.counts = np.zeros((matrix.shape[1], n_classes))
            for c, block in class_blocks(matrix, labels, n_classes):
                self.counts[:, c] += _filled(block).sum(axis=0)

    def smooth(self, smoothing: Smoothing) -> None:
        self.logs = log_smoothed(self.counts, smoothing.alpha)

    def terms(self, row: Columns) -> tuple[NDArray, NDArray]:
        x = _numbers(row).T.astype(float)  # (columns, 1)
        terms = np.multiply(x, self.logs, out=np.zeros_like(self.logs), where=x > 0)
        return terms, np.where(np.isnan(x[:, 0]), MISSING, "")

    def log_likelihood(self, columns: Columns) -> NDArray:
        matrix = _numbers(columns)
        logs = split_zeros(self.logs)
        if sparse.issparse(matrix):
            total = _filled(matrix) @ logs
        else:
            total = np.concatenate([_filled(block) @ logs for _, block in dense_blocks(matrix)])
        return join_zeros(total, self.counts.shape[-1])


def _numbers(columns: Columns) -> Matrix:
    matrix = columns.numbers()
    columns.forbid(matrix, lambda x: x < 0, "negative")
    return matrix


def _filled(matrix: Matrix) -> Matrix:
    """As float64, which cannot overflow as uint8 would, with missing counts as 0."""
    if sparse.issparse(matrix):
        return sparse.csr_array((_filled(matrix.data), matrix.indices, matrix.indptr), matrix.shape)
    gaps = matrix.dtype.kind == "f" and np.isnan(matrix).any()
    return (np.nan_to_num(matrix) if gaps else matrix).astype(float, copy=False)
