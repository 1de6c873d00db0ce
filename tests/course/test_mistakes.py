"""The class report sends a teacher to a section and a setting, so each must be in its lesson."""

import re

import pytest

from bayes_course.language import TRANSLATIONS, speaking
from bayes_course.mistakes import MISTAKES
from tools.build_notebooks import SOURCES
from tools.translating.editions import Translator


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


def as_the_lesson_has_it(mistake, language):
    """The mistake's heading, labels and readouts, from the lesson's own catalogue."""
    translator = Translator(f"lessons/{mistake.lesson}", language)
    [source] = [source for source in SOURCES if source.name[:2] == mistake.lesson]
    lines = [line.strip() for line in sections(source)[mistake.section].splitlines()]

    def in_code(english):
        if translator.catalogue.get(english) is None:  # a number, or built from a name: P(Fox)
            return re.sub(r"[A-Za-z]{2,}", lambda name: translator.in_code(name[0], ""), english)
        line = next((line for line in lines if f'"{english}"' in line), "")
        return translator.in_code(english, line)

    controls = tuple((in_code(label), in_code(readout)) for label, readout in mistake.controls)
    return translator.markdown(f"## {mistake.section}").removeprefix("## "), controls


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_quotes_the_translated_lesson(source, language):
    quoted = [as_the_lesson_has_it(mistake, language) for mistake in mistakes_of(source)]
    with speaking(language):
        assert [(one.section, one.controls) for one in mistakes_of(source)] == quoted
