"""Walk through a large matrix a few rows at a time, so that no large copy of it is ever made."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Matrix = Any  # (rows, columns): a NumPy array or a SciPy CSR array

# As float64, this many cells still fit in the processor's cache, which is far quicker than memory.
BLOCK_CELLS = 2**16


def dense_blocks(matrix: Matrix, cells: int = BLOCK_CELLS) -> Iterator[tuple[slice, NDArray]]:
    """A slice of the rows and those rows as an array, from the top of the matrix to the bottom."""
    step = max(1, cells // matrix.shape[1])
    for start in range(0, matrix.shape[0], step):
        rows = slice(start, start + step)
        yield rows, _dense(matrix[rows])


def class_blocks(matrix: Matrix, labels: NDArray, n_classes: int) -> Iterator[tuple[int, NDArray]]:
    """A class number and a few of that class's rows, until every row has been given."""
    step = max(1, BLOCK_CELLS // matrix.shape[1])
    for c in range(n_classes):
        rows = np.flatnonzero(labels == c)
        for start in range(0, len(rows), step):
            yield c, _dense(matrix[rows[start : start + step]])


def transposed(matrix: NDArray) -> NDArray:
    """A copy of matrix.T in which each column of the matrix lies in one piece, quick to read."""
    result = np.empty(matrix.shape[::-1], dtype=matrix.dtype)
    for rows, block in dense_blocks(matrix):
        result[:, rows] = block.T
    return result


def _dense(matrix: Matrix) -> NDArray:
    return matrix if isinstance(matrix, np.ndarray) else matrix.toarray()
