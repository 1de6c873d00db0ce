"""Columns that are on or off: P(on | class) = (count + alpha) / (class's count + 2 * alpha)."""

import math

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from nbutils.columns import Columns, Matrix, dense_blocks
from nbutils.likelihoods.common import (
    MISSING,
    Smoothing,
    class_blocks,
    join_zeros,
    log_smoothed,
    sparse_class_sums,
    split_zeros,
)


class Bernoulli:
    """`counts` is (2, columns, classes): how often each column was off, and how often on."""

    def __init__(
        self, columns: Columns, labels: NDArray, n_classes: int, threshold: float | None
    ) -> None:
        self.threshold = threshold
        matrix = self._numbers(columns)
        if self._can_stay_sparse(matrix):
            on = sparse_class_sums(self._is_on(matrix), labels, n_classes)
            missing = sparse_class_sums(_is_missing(matrix), labels, n_classes)
        else:
            on, missing = np.zeros((2, matrix.shape[1], n_classes))
            for c, block in class_blocks(matrix, labels, n_classes):
                on[:, c] += _count(self._is_on(block))
                if block.dtype.kind == "f":
                    missing[:, c] += _count(_is_missing(block))
        off = np.bincount(labels) - on - missing
        self.counts = np.array([off, on])

    def smooth(self, smoothing: Smoothing) -> None:
        self.logs = log_smoothed(self.counts, smoothing.alpha)

    def terms(self, row: Columns) -> tuple[NDArray, NDArray]:
        x = self._numbers(row).T  # (columns, 1)
        log_off, log_on = self.logs
        terms = np.where(self._is_on(x), log_on, log_off)
        missing = _is_missing(x)
        return np.where(missing, 0.0, terms), np.where(missing[:, 0], MISSING, "")

    def log_likelihood(self, columns: Columns) -> NDArray:
        # Start from a row that is all off. A column that is on swaps log_off for log_on, and
        # one that is missing gives log_off back.
        matrix = self._numbers(columns)
        log_off, log_on = split_zeros(self.logs)
        swap = log_on - log_off
        total = np.tile(log_off.sum(axis=0), (len(columns), 1))
        whole = [(slice(None), matrix)]
        for rows, block in whole if self._can_stay_sparse(matrix) else dense_blocks(matrix):
            total[rows] += self._is_on(block).astype(float) @ swap
            if block.dtype.kind == "f" and (missing := _is_missing(block)).max():
                total[rows] -= missing.astype(float) @ log_off
        return join_zeros(total, self.counts.shape[-1])

    def _numbers(self, columns: Columns) -> Matrix:
        matrix = columns.numbers()
        if self.threshold is None and matrix.dtype != bool:
            columns.forbid(
                matrix,
                lambda x: (x != 0) & (x != 1) & ~_is_missing(x),
                "but a Bernoulli column takes only 0 and 1. "
                "Set threshold, and values above it will count as on",
            )
        return matrix

    def _is_on(self, block: Matrix) -> Matrix:
        threshold = self.threshold or 0
        # Whole numbers are above 127.5 when they are above 127, and that comparison is quicker.
        return block > (math.floor(threshold) if block.dtype.kind in "iu" else threshold)

    def _can_stay_sparse(self, matrix: Matrix) -> bool:
        """Below a threshold of 0, the zeros that a sparse matrix leaves out would be on."""
        return sparse.issparse(matrix) and (self.threshold or 0) >= 0


def _is_missing(block: Matrix) -> Matrix:
    return block != block  # only NaN differs from itself; unlike np.isnan, this works on sparse


def _count(flags: NDArray) -> NDArray:
    """How many are True in each column. The smallest type that holds the count adds fastest."""
    return flags.view(np.uint8).sum(axis=0, dtype=np.min_scalar_type(len(flags)))
