"""Every lesson's figures and live views."""

import re
import warnings

import matplotlib.pyplot as plt
import numpy as np

from tests.lessons import at_extremes, shown_texts, text_faults


def test_still_figures_are_legible(lesson):
    assert lesson.figure_faults == []


def test_views_hold_at_their_controls_extremes(lesson):
    faults = []
    for view in lesson.views:
        figure, summaries, pictures = view.stage.figure, set(), set()
        artists_before = len(_drawn(figure))
        for _ in at_extremes(view):
            with warnings.catch_warnings(action="error"), view.frame() as summary:
                words = [summary, *(text.get_text() for text in shown_texts(figure))]
                found = text_faults(figure) + ["a NaN is drawn"] * _has_nan(figure)
                found += [w for w in words if re.search(r"\b(nan|inf)\b", w, re.IGNORECASE)]
                faults += [f"{view.view.__name__}: {fault}, at “{summary}”" for fault in found]
                summaries.add(summary)
                pictures.add(hash(view.stage.picture().tobytes()))
        assert len(summaries) > 1 and len(pictures) > 1, f"{view.view.__name__} never changes"
        assert view.stage.axes is None or len(_drawn(figure)) == artists_before
        assert plt.get_fignums() == []
    assert not faults, "\n".join(faults[:25])


def _drawn(figure):
    return [*figure.get_children(), *(c for ax in figure.axes for c in ax.get_children())]


def _has_nan(figure):
    arrays = []
    for ax in figure.axes:
        arrays += [line.get_xydata() for line in ax.lines]
        arrays += [np.ma.getdata(image.get_array()) for image in ax.images]
        arrays += [patch.get_verts() for patch in ax.patches]
        arrays += [path.vertices for group in ax.collections for path in group.get_paths()]
        arrays += [np.ma.getdata(group.get_offsets()) for group in ax.collections]
    return any(np.isnan(np.asarray(array, dtype=float)).any() for array in arrays)
