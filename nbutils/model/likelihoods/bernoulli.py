"""Columns that are on or off: P(on | class) = (count + alpha) / (class's count + 2 * alpha)."""

import math
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from nbutils.model.blocks import BLOCK_CELLS, Matrix, dense_blocks
from nbutils.model.columns import Columns, unwidened
from nbutils.model.likelihoods.common import (
    MISSING,
    Smoothing,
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
        on, missing = np.zeros((2, matrix.shape[1], n_classes))
        # True or False takes one byte, so larger blocks than usual fit in the cache.
        for rows, block in self._blocks(matrix, 16 * BLOCK_CELLS):
            on += _count(self._is_on, block, labels[rows], n_classes)
            if _has_missing(block):
                missing += _count(_is_missing, block, labels[rows], n_classes)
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
        swap = np.ascontiguousarray(log_on - log_off)
        n_classes, n_sums = self.counts.shape[-1], swap.shape[1]
        total = np.empty((len(columns), n_sums))
        # Zeros double the sums, so halve the block: a small product need not wait for other cores.
        for rows, block in self._blocks(matrix, BLOCK_CELLS * n_classes // n_sums):
            total[rows] = self._is_on(block).astype(float) @ swap
            if _has_missing(block):
                total[rows] -= _is_missing(block).astype(float) @ log_off
        total += log_off.sum(axis=0)
        return join_zeros(total, n_classes)

    def _numbers(self, columns: Columns) -> Matrix:
        matrix = columns.numbers()
        if self.threshold is None and matrix.dtype != bool:
            columns.forbid(matrix, lambda x: (x != 0) & (x != 1) & ~_is_missing(x), "not-binary")
        return matrix

    def _is_on(self, block: Matrix) -> Matrix:
        threshold = self.threshold or 0
        if block.dtype.kind in "iu":  # above 127.5 is above 127, and that comparison is quicker
            return block > math.floor(threshold)
        # A float32 0.1 that was widened beside other columns is 0.10000000149, yet not above 0.1.
        widened = float(np.float32(np.clip(threshold, -1e38, 1e38)))
        return block > (max(threshold, widened) if unwidened(widened) == threshold else threshold)

    def _blocks(self, matrix: Matrix, cells: int) -> Iterable[tuple[slice, Matrix]]:
        """A sparse matrix stays whole and sparse, unless the zeros it leaves out would be on."""
        if sparse.issparse(matrix) and (self.threshold or 0) >= 0:
            return [(slice(None), matrix)]
        return dense_blocks(matrix, cells)


def _has_missing(block: Matrix) -> bool:
    return block.dtype.kind == "f" and np.isnan(block.max())


def _is_missing(block: Matrix) -> Matrix:
    return block != block  # only NaN differs from itself; unlike np.isnan, this works on sparse


def _count(
    test: Callable[[Matrix], Matrix], block: Matrix, labels: NDArray, n_classes: int
) -> NDArray:
    """How many cells of block (rows, columns) pass the test, as (columns, classes)."""
    if sparse.issparse(block):
        return sparse_class_sums(block, labels, n_classes, test)
    flags = test(block)
    counts = []
    for c in range(n_classes):
        ones = flags[labels == c].view(np.uint8)
        # The smallest type that can hold the count adds fastest.
        counts.append(ones.sum(axis=0, dtype=np.min_scalar_type(len(ones))))
    return np.transpose(counts)
