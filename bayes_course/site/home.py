"""What the home page knows of the lessons: their pictures, and where each mistake is explained."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from bayes_course.learner.places import place_of
from bayes_course.learner.standing import MOST_LISTED, STEPS_TO_CLEAR
from bayes_course.lesson import Lesson, tagged
from bayes_course.site.supplies import STATIC
from nbutils.questions.mistakes import KIND_OF, described
from nbutils.questions.problems import lessons as lessons_with_practice

ICON = STATIC / "icon.svg"


def picture_of(lesson: Lesson) -> Markup:
    """A lesson that has no picture.svg yet gets the course's icon."""
    own = lesson.folder / "picture.svg"
    return Markup((own if own.is_file() else ICON).read_text(encoding="utf-8"))


def mistake_facts(lessons: Sequence[Lesson]) -> dict[str, Any]:
    """For static/answers-slips.js, which lists what learner/standing.py would."""
    practised = [lesson for lesson in lessons if lesson.id in lessons_with_practice()]
    places: dict[str, dict[str, str]] = {}
    kinds = {}
    for kind in dict.fromkeys(KIND_OF.values()):
        explained = {}
        for lesson in practised:
            if (place := place_of(kind, [lesson.id])) and place.lesson in lessons:
                explained[lesson.id] = address = f"{place.lesson.stem}.html#{place.cell}"
                places[address] = {"section": place.section, "lesson": place.lesson.title}
        kinds[kind] = described(kind)._asdict() | {"explained": explained}
    practice = {
        lesson.id: {"lesson": lesson.title, "address": f"{lesson.stem}.html#{cell['id']}"}
        for lesson in practised
        for cell in tagged(lesson.cells, "practice")
    }
    rule = {"kindOf": KIND_OF, "stepsToClear": STEPS_TO_CLEAR, "mostListed": MOST_LISTED}
    return rule | {"kinds": kinds, "places": places, "practice": practice}
