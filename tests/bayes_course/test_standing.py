"""What the course map tells a learner."""

import re

import nbformat
import pytest

from bayes_course.learner.copies import shipped_lessons
from bayes_course.learner.course_map import show_map
from bayes_course.learner.places import place_of
from bayes_course.learner.standing import STEPS_TO_CLEAR
from bayes_course.lesson import LESSONS
from nbutils import check, practice
from nbutils.questions import progress
from nbutils.questions.catalogue import catalogue
from nbutils.questions.marking.kinds import Exercise
from nbutils.questions.mistakes import described

EXERCISES = [lesson.exercises for lesson in LESSONS]


@pytest.fixture(autouse=True)
def in_lesson_00(open_notebook):
    open_notebook()


def solve(*ids):
    for name in ids:
        progress.visit(name)
        progress.keep_result(name, True, None)


def status(lesson):
    return re.search(rf"^\| \[{lesson}\. .*\| (.*) \|$", show_map().data, re.MULTILINE)[1]


def next_lesson():
    return re.match(r"\*\*Go on with \[.*?\]\((.*)\)", show_map().data)[1]


def to_practise():
    return re.findall(r'^- \*\*(.*?)\.\*\*.*`practice\("(.*)"\)`', show_map().data, re.MULTILINE)


def test_every_exercise_in_use_is_found_and_every_lesson_needs_one():
    in_use = {name for name, item in catalogue().items() if isinstance(item, Exercise)}
    assert set().union(*(core | optional for core, optional in EXERCISES)) == in_use
    assert all(core for core, _ in EXERCISES)


def test_a_new_learner_sees_the_map_that_is_stored():
    cells = nbformat.read(shipped_lessons()[0], 4).cells
    [stored] = next(cell for cell in cells if cell.source.endswith("show_map()")).outputs
    assert show_map().data == stored.data["text/markdown"]


def test_a_lesson_is_done_without_its_optional_and_retired_exercises():
    (first, *core), optional = map(sorted, EXERCISES[5])
    solve("05.negative")
    assert (status(5), status(6)) == (f"0 of {len(core) + 1} right", "")
    solve(*core)
    assert status(5) == f"{len(core)} of {len(core) + 1} right"
    solve(first)
    assert status(5) == "**Done**"
    solve(optional[0])
    assert status(5) == f"**Done**, and 1 of {len(optional)} optional"


def test_the_map_says_where_to_go_on(open_notebook):
    check("00.heads")
    assert next_lesson() == "00_start_here.ipynb"
    solve("00.heads")
    assert next_lesson() == "01_venn_diagrams.ipynb"
    open_notebook("my 05 (2).ipynb")
    check("05.cleared")
    open_notebook()
    check("00.heads")
    assert next_lesson() == "my%2005%20%282%29.ipynb"
    solve(*EXERCISES[5].core)
    assert next_lesson() == "06_categorical_naive_bayes.ipynb"
    solve(*EXERCISES[6].core)
    assert next_lesson() == "15_work_any_problem.ipynb"
    solve(*EXERCISES[14].core)
    assert next_lesson() == "01_venn_diagrams.ipynb"
    solve(*(name for core, _ in EXERCISES for name in core))
    assert show_map().data.startswith("**You have done every lesson.**")


def test_a_mistake_does_not_send_the_learner_to_a_lesson_that_is_still_ahead():
    progress.keep_step("01.a", False, "reversed-conditional")
    early, late = (place_of("reversed-conditional", [lesson]) for lesson in ("01", "05"))
    assert early.section in show_map().data and late.section not in show_map().data
    progress.keep_step("05.a", False, "reversed-conditional")
    assert late.section in show_map().data


def test_mistakes_add_up_across_lessons_and_practice_clears_them():
    check("00.heads", 1)  # the tour invites a wrong answer
    progress.keep_result("01.a", False, "wrong-denominator")
    progress.keep_result("03.a", False, "prior-left-out")
    progress.keep_step("05.a", False, "prior-left-out")
    progress.keep_result("08.a", False, "logs-averaged")
    common, rare = (described(kind).title for kind in ("prior-left-out", "wrong-denominator"))
    other = (described("underflow").title, "08")
    assert to_practise() == [(common, "03,05"), (rare, "01"), other]
    for _, lessons in to_practise():
        practice(lessons).close()

    for _ in range(STEPS_TO_CLEAR - 1):
        progress.keep_step("01.b", True, None)
    assert (rare, "01") in to_practise()
    progress.keep_step("01.b", True, None)
    assert to_practise() == [(common, "03,05"), other]
    assert f"practice: {STEPS_TO_CLEAR} of {STEPS_TO_CLEAR + 1} tries." in show_map().data
