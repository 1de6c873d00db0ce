"""Turn pen strokes into a 28×28 image, prepared in the way that MNIST's digits were.

The web edition repeats these steps in site/static/moments_handwriting.js. They ink with whole
numbers, and round a half up, so that the two give the very same pixels.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

_SIDE = 28
_BOX = 20  # MNIST's ink fills a box of this many pixels, either across or down
_PEN = 2.5  # pixels: about the width of an MNIST stroke
_FINE = 8  # draw this many times larger and then shrink, which gives MNIST's grey edges
_RADIUS = round(_PEN * _FINE / 2)
_ACROSS = np.arange(-_RADIUS, _RADIUS) + 0.5
_NIB = np.argwhere(np.hypot(_ACROSS, _ACROSS[:, None]) <= _RADIUS) - _RADIUS  # a disc of (x, y)


def as_mnist(strokes: Sequence[ArrayLike]) -> NDArray[np.uint8] | None:
    """The image (784,) of strokes, or None if there are none.

    A stroke is a list of (x, y) points in any unit, with y running down. The path is scaled before
    it is inked, so a large drawing and a small one get the same width of pen.
    """
    paths = [path for path in map(_path, strokes) if path.size]
    return _centred(_inked(_fitted(paths))).ravel() if paths else None


def _path(stroke: ArrayLike) -> NDArray[np.float64]:
    problem = "Each stroke must be a list of (x, y) points, such as [(0, 0), (0, 1)]."
    try:
        path = np.asarray(stroke, dtype=float)
    except (TypeError, ValueError):
        raise ValueError(problem) from None
    if path.size and (path.shape[1:] != (2,) or not np.isfinite(path).all()):
        raise ValueError(problem)
    return path


def _fitted(paths: list[NDArray[np.float64]]) -> list[NDArray[np.float64]]:
    """Scale both directions alike, until the ink will just fit the box."""
    points = np.concatenate(paths)
    low, high = points.min(axis=0), points.max(axis=0)
    extent = (high - low).max() or 1  # a single dot has no extent
    return [(path - (low + high) / 2) / extent * (_BOX - _PEN) + _BOX / 2 for path in paths]


def _inked(paths: list[NDArray[np.float64]]) -> NDArray[np.uint8]:
    places = {place for path in paths for place in _trail(_rounded(path * _FINE).tolist())}
    paper = np.zeros((_BOX * _FINE, _BOX * _FINE), dtype=bool)
    x, y = (np.array(list(places))[:, None] + _NIB).T
    paper[y, x] = True
    covered = paper.reshape(_BOX, _FINE, _BOX, _FINE).mean(axis=(1, 3))
    return _rounded(255 * covered).astype(np.uint8)


def _trail(points: list[list[int]]) -> Iterator[tuple[int, int]]:
    """Every place that the pen passes on its way through points."""
    for (x, y), (to_x, to_y) in pairwise([points[0], *points]):
        steps = max(abs(to_x - x), abs(to_y - y), 1)
        for step in range(1, steps + 1):
            yield x + (to_x - x) * step // steps, y + (to_y - y) * step // steps


def _rounded(values: NDArray[np.float64]) -> NDArray[np.int_]:
    return np.floor(values + 0.5).astype(int)


def _centred(box: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Place the box by whole pixels, with its centre of mass in the middle but no ink cut off."""
    ink = np.argwhere(box)
    centre = np.average(ink, axis=0, weights=box[box > 0])
    shift = _rounded(_SIDE / 2 - centre)
    rows, columns = (ink + np.clip(shift, -ink.min(axis=0), _SIDE - 1 - ink.max(axis=0))).T
    image = np.zeros((_SIDE, _SIDE), dtype=np.uint8)
    image[rows, columns] = box[box > 0]
    return image
