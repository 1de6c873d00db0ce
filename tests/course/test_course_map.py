"""The course map says of each lesson what the lesson's opening cell says."""

import re

from bayes_course.course_map import LESSONS, show_map
from tools.build_notebooks import SOURCES, read_source


def test_the_map_lists_every_lesson_in_order():
    assert [lesson.stem for lesson in LESSONS] == [source.stem for source in SOURCES]


def test_the_map_agrees_with_a_lessons_opening_cell(source):
    [lesson] = [lesson for lesson in LESSONS if lesson.stem == source.stem]
    opening = read_source(source).cells[0].source
    assert re.match(r"# ([^:\n]+)", opening)[1] == f"{lesson.number}. {lesson.title}"
    [plan] = [part for part in opening.split("\n\n") if part.startswith("*About ")]
    assert sorted({int(n) for n in re.findall(r"\]\((\d\d)_", plan)}) == list(lesson.needs)


def test_the_lessons_can_be_taken_in_order():
    assert all(needed < lesson.number for lesson in LESSONS for needed in lesson.needs)


def test_a_row_links_to_its_lesson_and_names_what_it_needs():
    rows = show_map().data.splitlines()[2:]
    assert len(rows) == len(LESSONS)
    assert re.fullmatch(
        r"\| \[13\. .*\]\(13_learning_a_probability.ipynb\) .*\? \| 5, 6 \|", rows[13]
    )
