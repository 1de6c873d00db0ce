"""Outlines for a PolyCollection, which is much quicker to draw than a patch for each shape."""


def box(x0: float, x1: float, y0: float, y1: float) -> list[tuple[float, float]]:
    """The corners of the rectangle that runs from x0 to x1, and from y0 to y1."""
    return [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]
