"""The waterfall's arithmetic, and its words at their worst."""

import math
import warnings

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg

from bayes_course.figures.user_text import fitted
from bayes_course.figures.waterfall import Row, draw_waterfall, gather, waterfall_axes
from nbutils.plots import panels
from tests.lessons import AWKWARD_TEXTS, text_faults

NAMES = [*AWKWARD_TEXTS, "สวัสดี", "नमस्ते", "안녕", "مرحبا", "好" * 99, "a\n\tb\0", "\ud83d", 7]
NAMES += ["e" + "\u0301" * 99, "👩\u200d👩\u200d👧", "‱" * 40]


def drawn(start, pushes, sides=("ham", "spam"), **options):
    ax = waterfall_axes(panels(), *sides)
    with warnings.catch_warnings(action="error"):
        draw_waterfall(ax, start, pushes, **options)
        FigureCanvasAgg(ax.figure).draw()
    return ax


def lines(ax):
    """The words of each row, from the prior down."""
    rows = sorted({text.get_position()[1] for text in ax.texts if text.get_position()[1] >= 0})
    return [[text.get_text() for text in ax.texts if text.get_position()[1] == y] for y in rows]


def spans(ax):
    """Where each bar begins and ends, measured from even odds."""
    even = ax.lines[0].get_xdata()[0]
    return np.array([path.vertices[[0, 2], 0] for path in ax.collections[0].get_paths()]) - even


def test_each_bar_begins_where_the_last_one_ended():
    ax = drawn(-2, [("free", 3), ("zzz", None), ("lunch", -0.5)], skipped="unknown")
    assert lines(ax) == [
        ["prior", "−2.0"],
        ["free", "+3.0"],
        ["zzz", "–", "unknown"],
        ["lunch", "−0.5"],
        ["posterior", "+0.5"],
    ]
    unit = spans(ax)[0, 1] / -2
    assert unit > 0
    np.testing.assert_allclose(spans(ax) / unit, [[0, -2], [-2, 1], [1, 1], [1, 0.5], [0, 0.5]])


def test_the_strongest_keep_their_rows_and_their_order():
    pushes = [("a", 1), ("x", None), ("b", 4), ("c", -0.5), ("y", None), ("d", -9), ("e", 2)]
    assert gather(pushes, 4, "unknown") == [
        Row("b", 4),
        Row("d", -9),
        Row("3 others", 2.5),
        Row("2 unknown", None, "x, y"),
    ]


@pytest.mark.parametrize("count", [0, 7, 8, 9, 10, 5000])
@pytest.mark.parametrize("missing", [0, 1, 2, 20])
def test_gathering_keeps_the_sum_and_fills_no_more_than_the_room(count, missing):
    values = np.random.default_rng(0).normal(size=count)
    rows = gather([*enumerate(values), *[("gap", None)] * missing], 8, "skipped")
    assert len(rows) <= 8
    assert sum(row.push or 0 for row in rows) == pytest.approx(values.sum())
    assert any(row.push is None for row in rows) == (missing > 0)


def test_nothing_finite_undoes_an_infinite_push():
    ax = drawn(0, [("prize", math.inf), ("lunch", -50)])
    assert lines(ax)[-1] == ["posterior", "+∞"]
    assert spans(ax)[1, 1] == spans(ax)[2, 1] == spans(ax)[3, 1] > 0


@pytest.mark.parametrize(
    ("start", "values"),
    [(0, [math.inf, -math.inf]), (-math.inf, [math.inf]), (1, [math.nan, *range(20)])],
)
def test_two_impossible_classes_are_said_in_words(start, values):
    ax = drawn(start, enumerate(values))
    assert lines(ax)[-1] == ["posterior", "∞ − ∞", "both are impossible"]
    assert np.isfinite(spans(ax)).all() and not spans(ax)[-1].any()


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_any_name_fits_and_draws_without_a_warning(name, caplog):
    pushes = [(name, value) for value in [-1e300, 99_999, None, None, *range(7)]]
    ax = drawn(0, pushes, sides=(name, name))
    assert text_faults(ax.figure) == []
    assert caplog.records == []


@pytest.mark.parametrize(
    ("text", "shown"),
    [("$x_$ <b>", "$x_$ <b>"), ("好 cafe\u0301", "好 café"), ("กข a\nb", "□□ a b")],
)
def test_text_stays_text_where_a_font_has_it(text, shown):
    assert fitted(text, room=200, size=11) == shown


def test_wide_letters_are_cut_sooner():
    wide, narrow = fitted("W" * 99, 100, 11), fitted("i" * 99, 100, 11)
    assert wide.endswith("…") and narrow.endswith("…") and 2 * len(wide) < len(narrow)


def test_too_few_rows_are_refused():
    with pytest.raises(ValueError, match="at least 5 rows"):
        waterfall_axes(panels(), rows=4)
