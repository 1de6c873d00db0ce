"""Columns of measurements: a bell curve for each class, with that class's mean and variance."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from nbutils.language import _
from nbutils.model.blocks import Matrix, class_blocks, dense_blocks
from nbutils.model.columns import Columns, quote
from nbutils.model.likelihoods.common import MISSING, Smoothing

# Expanding a square for a mean this many standard deviations from the centre cancels four of
# float64's sixteen digits. Columns with a mean further out take the plain formula.
FURTHEST_MEAN = 100


class Gaussian:
    """`counts`, `means` and `squares` (summed squared deviations) are (columns, classes).

    Means are measured from `centre`, one number per column, so that values such as 1e9 + 0.001
    keep their small part.
    """

    @np.errstate(over="ignore", invalid="ignore")  # overflow is refused below
    def __init__(self, columns: Columns, labels: NDArray, n_classes: int) -> None:
        matrix = columns.numbers()
        self.names = columns.names
        self.counts, origins, sums, sums_of_squares = _moments(matrix, labels, n_classes)
        seen = self.counts > 0
        shifts = sums / np.maximum(self.counts, 1)
        self.squares = np.maximum(sums_of_squares - sums * shifts, 0)

        # Centre on the narrowest class, where a rounding error would matter most.
        narrowest = np.where(seen, self.squares / self.counts, np.inf).argmin(axis=1)
        self.centre = (origins + shifts)[np.arange(len(narrowest)), narrowest]
        means = np.where(seen, origins - self.centre[:, None] + shifts, 0)

        # The column's overall variance is the spread within classes plus that between them.
        n = np.maximum(self.counts.sum(axis=1, keepdims=True), 1)
        overall_mean = (self.counts * means).sum(axis=1, keepdims=True) / n
        between = self.counts * (means - overall_mean) ** 2
        self.overall_variance = (self.squares + between).sum(axis=1, keepdims=True) / n
        _refuse_overflow(columns, matrix, self.overall_variance)

        self.varies = self.overall_variance[:, 0] > 0
        # A class with no value in a column borrows the whole column's mean and variance.
        self.means = np.where(seen, means, overall_mean)

    def lacks_spread(self) -> NDArray:
        """(columns, classes): where a class gave no variance of its own, in a column in use."""
        return (self.squares == 0) & self.varies[:, None]

    def smooth(self, smoothing: Smoothing) -> None:
        freedom = self.counts - smoothing.ddof
        own = np.divide(self.squares, freedom, out=np.zeros_like(self.squares), where=freedom > 0)
        variances = np.where(self.counts > 0, own, self.overall_variance)
        variances = variances + smoothing.var_smoothing * self.overall_variance
        self.variances = np.where(self.varies[:, None], variances, 1.0)
        if (flat := self.variances.min(axis=1) < np.finfo(float).tiny).any():
            refusal = _(
                "Column {column} has no spread within a class, and a bell curve needs some. Raise "
                "var_smoothing from {smoothing:g}."
            ).format(column=quote(self.names[flat][0]), smoothing=smoothing.var_smoothing)
            raise ValueError(refusal)

    @np.errstate(over="ignore")
    def terms(self, row: Columns) -> tuple[NDArray, NDArray]:
        matrix = row.numbers()
        x = matrix[0] - self.centre
        skipped = np.select([~self.varies, np.isnan(x)], ["constant in training", MISSING], "")
        terms = log_density(x[:, None], self.means, self.variances)
        terms[skipped != ""] = 0
        _refuse_overflow(row, matrix, terms)
        return terms, skipped

    @np.errstate(over="ignore", invalid="ignore")
    def log_likelihood(self, columns: Columns) -> NDArray:
        matrix = columns.numbers()
        far = (self.means**2 > FURTHEST_MEAN**2 * self.variances).any(axis=1)
        near_sum = fast_sum(self.means, self.variances, used=self.varies & ~far)
        far_means, far_variances = self.means[far], self.variances[far]
        total = np.empty((len(columns), self.means.shape[1]))
        for rows, block in dense_blocks(matrix):
            x = block.astype(float)
            x -= self.centre
            total[rows] = near_sum(x) + plain_sum(x[:, far], far_means, far_variances)
        _refuse_overflow(columns, matrix, total)
        return total


def log_density(x: NDArray | float, mean: NDArray, variance: NDArray) -> NDArray:
    """The log of the bell curve's height at x."""
    return -0.5 * (np.log(2 * np.pi * variance) + (x - mean) ** 2 / variance)


def plain_sum(x: NDArray, means: NDArray, variances: NDArray) -> NDArray:
    """The formula: add up each row's log densities. x is (rows, columns), and NaN is skipped."""
    return np.nansum(log_density(x[:, :, None], means, variances), axis=1)


def fast_sum(means: NDArray, variances: NDArray, used: NDArray) -> Callable[[NDArray], NDArray]:
    """plain_sum over the used columns, as a function of x that needs only matrix products.

    Multiplying out (x - mean)**2 turns a log density into a * x**2 + b * x + c, where a, b and c
    belong to the column and the class, and are the same for every row.
    """
    a = used[:, None] * -0.5 / variances
    b = used[:, None] * means / variances
    c = used[:, None] * log_density(0.0, means, variances)
    every_c = c.sum(axis=0)

    def summed(x: NDArray) -> NDArray:
        missing = np.isnan(x)
        if not missing.any():
            return x**2 @ a + x @ b + every_c
        x = np.where(missing, 0, x)
        return x**2 @ a + x @ b + ~missing @ c

    return summed


def _moments(matrix: Matrix, labels: NDArray, n_classes: int) -> tuple[NDArray, ...]:
    """Counts, origins, and sums of (x - origin) and of its square, each (columns, classes).

    Then mean = origin + sum / count, and variance = squares / count - (sum / count)**2.
    An origin is one of the class's own values. Subtracting it keeps the squares small, and makes
    them exactly 0 for a class with no spread.
    """
    counts, sums, squares = np.zeros((3, n_classes, matrix.shape[1]))
    origins = np.full_like(sums, np.nan)
    for c, block in class_blocks(matrix, labels, n_classes):
        # float32 is quicker, and exact for whole numbers up to 2**24: 256 squares of a byte.
        x = block.astype(np.float32 if block.itemsize == 1 and len(block) <= 256 else float)
        if (unset := np.isnan(origins[c])).any():
            origins[c, unset] = np.fmax.reduce(x[:, unset])  # fmax passes over NaN
        x -= origins[c].astype(x.dtype)
        counts[c] += len(x)
        if block.dtype.kind == "f" and (missing := np.isnan(x)).any():
            x[missing] = 0
            counts[c] -= missing.sum(axis=0)
        sums[c] += x.sum(axis=0)
        squares[c] += np.einsum("ij,ij->j", x, x)
    return counts.T, np.nan_to_num(origins.T), sums.T, squares.T


def _refuse_overflow(columns: Columns, matrix: Matrix, result: NDArray) -> None:
    if not np.isfinite(result).all():
        largest = max(np.nan_to_num(abs(block)).max() for _, block in dense_blocks(matrix))
        columns.forbid(matrix, lambda x: abs(x) >= largest, "too-large")
