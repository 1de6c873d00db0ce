"""Every figure in the form that the website shows on an upright phone."""

import pytest

from bayes_course.language import LANGUAGES
from nbutils.plots.layout import NARROW_WIDTH, SMALLEST_LETTERING, SWITCH, TALLEST_STACK
from nbutils.plots.scenes import figure_of, page
from tests.lessons import at_extremes, running, shown_texts, text_faults


def too_small(figure):
    scale = NARROW_WIDTH / figure.get_figwidth()
    return [
        f"{text.get_text()!r} is {text.get_fontsize() * scale:.1f} pt"
        for text in shown_texts(figure)
        if text.get_fontsize() * scale < SMALLEST_LETTERING - 0.01
    ]


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_all_lettering_can_be_read_and_a_view_leaves_room_for_its_sliders(
    source, language, monkeypatch
):
    monkeypatch.setenv(SWITCH, "narrow")
    with running(source, language=language) as run:
        stills = run.stills + [(cell, figure_of(one.scene(page()))) for cell, one in run.diagrams]
        faults = run.figure_faults + [
            f"#{cell}: {fault}" for cell, figure in stills for fault in too_small(figure)
        ]
        for view, cell in run.cell_of.items():
            figure = view.stage.figure
            assert figure.get_figwidth() == NARROW_WIDTH, cell
            assert figure.get_figheight() <= TALLEST_STACK + 0.05, cell
            for _setting in at_extremes(view, most_corners=0):
                with view.frame():
                    faults += [f"#{cell}: {one}" for one in too_small(figure) + text_faults(figure)]
    assert not faults, "\n".join(sorted(set(faults))[:25])
