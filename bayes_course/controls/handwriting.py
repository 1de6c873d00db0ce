"""Turn pen strokes into a 28×28 image, prepared in the way that MNIST's digits were."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

_SIDE = 28
_BOX = 20  # MNIST's ink fills a box of this many pixels, either across or down
_PEN = 2.5  # pixels: about the width of an MNIST stroke
_FINE = 8  # draw this many times larger and then shrink, which gives MNIST's grey edges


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
    paper = Image.new("L", (_BOX * _FINE, _BOX * _FINE))
    pen, width = ImageDraw.Draw(paper), round(_PEN * _FINE)
    for path in paths:
        points = [(x, y) for x, y in np.round(path * _FINE).tolist()]
        pen.line(points, fill=255, width=width)
        for point in points:  # round the ends and the corners
            pen.circle(point, width / 2, fill=255)
    return np.asarray(paper.reduce(_FINE))


def _centred(box: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Place the box by whole pixels, with its centre of mass in the middle but no ink cut off."""
    ink = np.argwhere(box)
    centre = np.average(ink, axis=0, weights=box[box > 0])
    shift = np.round(_SIDE / 2 - centre).astype(int)
    rows, columns = (ink + np.clip(shift, -ink.min(axis=0), _SIDE - 1 - ink.max(axis=0))).T
    image = np.zeros((_SIDE, _SIDE), dtype=np.uint8)
    image[rows, columns] = box[box > 0]
    return image
