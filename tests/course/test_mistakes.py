"""The class report sends a teacher to a section and a setting, so each must be in its lesson."""

import re

from bayes_course.mistakes import MISTAKES
from tools.build_notebooks import SOURCES


def mistakes_of(source):
    return [mistake for mistake in MISTAKES.values() if mistake.lesson == source.name[:2]]


def sections(source):
    _, *parts = re.split(r"^## (.+)$", source.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def test_each_mistake_names_a_lesson():
    assert sum(len(mistakes_of(source)) for source in SOURCES) == len(MISTAKES)


def test_each_mistake_names_a_section(source):
    assert {mistake.section for mistake in mistakes_of(source)} <= set(sections(source))


def test_each_setting_can_be_made_in_that_section(source, lesson):
    # The views were made in the order of the text, one for each call of explore.
    homes = [
        heading
        for heading, text in sections(source).items()
        for _ in re.findall(r"^explore\(", text, re.MULTILINE)
    ]
    for mistake in mistakes_of(source):
        offered = {
            (control.description, readout)
            for view, home in zip(lesson.views, homes, strict=True)
            if home == mistake.section
            for control in view.controls.values()
            for readout in getattr(control, "_options_labels", ())
        }
        assert set(mistake.controls) <= offered, mistake.title
