"""The translations say what today's English says."""

import re
from collections import Counter, defaultdict

import nbformat
import pytest

from bayes_course.language import TRANSLATIONS, read_catalogue, shown_catalogues, speaking
from bayes_course.lesson import LESSONS
from bayes_course.site.prose import from_markdown
from tests.course import own
from tools.build_notebooks import is_current, stored_path
from tools.translating import catalogues
from tools.translating.agreement import NUMBER
from tools.translating.editions import is_translated, lesson_in

pytestmark = pytest.mark.parametrize("language", TRANSLATIONS)
each_lesson = pytest.mark.parametrize("english", LESSONS, ids=lambda source: source.stem)


@pytest.mark.parametrize("name", catalogues.NAMES)
def test_nothing_is_missing_outdated_or_different(name, language):
    stored, english = catalogues.stored(name, language), catalogues.template(name, language)
    assert list(catalogues.faults(stored, english)) == [], "See docs/translating.md."


def test_a_message_that_two_catalogues_share_has_one_translation(language):
    translations = defaultdict(set)
    for file in shown_catalogues(language):
        for message in filter(is_translated, read_catalogue(file)):
            translations[message.context, message.id].add(message.string)
    del translations[None, ""]  # the headers
    assert {english: found for english, found in translations.items() if len(found) > 1} == {}


@each_lesson
def test_a_stored_lesson_matches_its_translation(english, language):
    stored = nbformat.read(stored_path(english, language), as_version=4)
    written = lesson_in(language, english)
    assert [c.source for c in stored.cells] == [c.source for c in written.cells], "make notebooks"
    assert is_current(english, language), "Run make notebooks."
    assert all(cell.execution_count for cell in stored.cells if cell.cell_type == "code")


@each_lesson
def test_each_cell_gives_the_same_numbers_as_in_english(english, language):
    editions = [nbformat.read(stored_path(english, code), 4).cells for code in ("en", language)]
    for one, other in zip(*editions, strict=True):
        if one.id not in own(english.id, "HAS_OWN_DATA", ()):
            assert _numbers_shown(other) == _numbers_shown(one), other.source


def _numbers_shown(cell):
    texts = []
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        texts.append(output.get("text") or data.get("text/html") or data.get("text/plain", ""))
    words = re.sub(r"<style.*?</style>|<[^>]*>|&#\w+;", " ", " ".join(texts), flags=re.DOTALL)
    return Counter(NUMBER.findall(words))


@each_lesson
def test_a_note_names_controls_as_the_lesson_does(english, language):
    for note in english.notes.values():
        labels = {label for setting in note.settings for label in setting}
        with speaking(language):
            for label in (label for label in labels if label in note.show):
                assert english.string(label) in english.translated(note.show)


@each_lesson
def test_bold_is_closed(english, language):
    """In Markdown, ** does not close between a bracket and a letter, as in **后验（MAP）**准则."""
    for cell in lesson_in(language, english).cells:
        if cell.cell_type == "markdown":
            page = from_markdown(cell.source)
            prose = (text for text in page.strings if not text.find_parent(["pre", "code"]))
            assert "**" not in "".join(prose), cell.source
