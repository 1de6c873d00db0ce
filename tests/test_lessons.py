"""Every lesson in notebooks/source is found here, and held to the same standard."""

import re
import warnings

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest

from nbutils.copies import lesson_version
from nbutils.exercises.catalogue import catalogue
from tests.lessons import at_extremes, running, shown_texts, text_faults
from tools.build_notebooks import SOURCES, read_source, source_version, stored_path


@pytest.fixture(scope="module", params=SOURCES, ids=lambda source: source.stem)
def source(request):
    return request.param


@pytest.fixture(scope="module")
def lesson(source):
    with running(source) as run:
        yield run


def test_stored_notebook_matches_its_source(source):
    stored = nbformat.read(stored_path(source), as_version=4)
    written = read_source(source)
    assert [(c.cell_type, c.source) for c in stored.cells] == [
        (c.cell_type, c.source) for c in written.cells
    ], "Run `make notebooks`."
    assert lesson_version(stored_path(source)) == source_version(source)


def test_stored_notebook_is_fully_run_and_needs_no_kernel(source):
    stored = nbformat.read(stored_path(source), as_version=4)
    assert "widgets" not in stored.metadata
    for cell in (cell for cell in stored.cells if cell.cell_type == "code"):
        assert cell.execution_count, "nbval skips a cell that was stored unrun"
        assert "nbval" not in f"{cell.source}{cell.metadata}".lower()
        for output in cell.outputs:
            assert output.output_type != "error" and output.get("name") != "stderr"
            assert not any("widget" in kind for kind in output.get("data", {}))
        if re.search(r"^explore\(", cell.source, re.MULTILINE):
            still = cell.outputs[-1].data
            assert "image/png" in still and re.search(r"\w", still["text/plain"])


def test_lesson_has_the_course_shape(source, lesson):
    text = source.read_text(encoding="utf-8")
    assert "?" in lesson.cells[0].source and "minutes" in lesson.cells[0].source
    if source != SOURCES[-1]:
        assert (
            f"]({stored_path(SOURCES[SOURCES.index(source) + 1]).name})" in lesson.cells[-1].source
        )
    for link in re.findall(r"\]\((\w+)\.ipynb\)", text):
        assert source.with_stem(link) in SOURCES
    if source.name.startswith("00"):  # the five-minute tour is not a full lesson
        return
    assert 'guess("' in text
    assert len(lesson.views) >= 2
    assert text.count("**Try this**") >= len(re.findall(r"^explore\(", text, re.MULTILINE))
    assert len(lesson.exercises) >= 3
    assert any(callable(catalogue()[exercise.id].answer) for exercise in lesson.exercises)
    assert text.count("<summary>Hint") >= len(lesson.exercises)
    assert re.search(r"## Recap.*[\u4e00-\u9fff]", lesson.cells[-1].source, re.DOTALL)


def test_lesson_uses_each_of_its_questions_and_exercises(source):
    used = re.findall(r'(?:guess|check)\("([^"]+)"', source.read_text(encoding="utf-8"))
    assert set(used) == {name for name in catalogue() if name.startswith(source.stem[:2])}


def test_untouched_exercises_are_unanswered(lesson):
    for exercise in lesson.exercises:
        assert exercise.untouched.status == "unanswered", (exercise.id, exercise.untouched)


def test_folded_solutions_are_right(lesson):
    for exercise in lesson.exercises:
        assert exercise.solved, (exercise.id, exercise.solved)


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
