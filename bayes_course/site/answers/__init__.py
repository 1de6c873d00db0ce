"""Guesses, exercises and practice in a page. static/answers.js works them, and kernel/ marks."""

import json
import shutil
from pathlib import Path

from bayes_course.language import LANGUAGES, speaking
from bayes_course.learner.done import CORE_LONG_AGO
from bayes_course.lesson import LESSONS, call_in
from bayes_course.site.answers import markup, runtime
from bayes_course.site.answers.cells import starter_in
from bayes_course.site.answers.words import SCRIPT_WORDS
from bayes_course.site.kernel.names import Names, pack
from bayes_course.site.spot import Spot
from nbutils.language import translated
from nbutils.questions import practice_box
from nbutils.questions.problems import session


def embed(spot: Spot) -> str | None:
    html, call = None, call_in(spot.source)
    if call and call.tag == "guess":
        html = markup.guess(call.subject)
    elif call and call.tag == "practice":
        html = markup.practice(call.subject)
    elif starter := starter_in(spot.source):
        file = spot.folder / f"{starter.exercise}.json"
        file.write_text(json.dumps(_names_at(spot)), encoding="utf-8")
        html = markup.exercise(starter, spot.address + file.name)
    if html:
        spot.hide_code()
    return html


def assets(folder: Path, language: str) -> None:
    (folder / "practice_box.js").write_text(practice_box.SCRIPT, encoding="utf-8")
    shutil.copy(Path(practice_box.__file__).with_suffix(".css"), folder)
    runtime.write_course(folder / runtime.course_name(language), language)
    facts = {
        "python": runtime.supply(folder.parent),
        "lessons": {lesson.id: sorted(lesson.exercises.core) for lesson in LESSONS},
        "needNumpy": [lesson.id for lesson in LESSONS if runtime.needs_numpy(lesson)],
        "lessonsOfFormat1": {
            lesson: [f"{lesson}.{name}" for name in names.split()]
            for lesson, names in CORE_LONG_AGO.items()
        },
        "languages": {LANGUAGES[code].tag: _language(code) for code in LANGUAGES},
    }
    script = f"export default {json.dumps(facts, ensure_ascii=False)};\n"
    (folder / "answers-facts.js").write_text(script, encoding="utf-8")


def _names_at(spot: Spot) -> Names:
    """All but the exercises' own names, which hold only blanks and bugs."""
    so_far = spot.notebook.cells[: spot.number + 1]
    cells = [cell.source for cell in so_far if cell.cell_type == "code"]
    answers = {starter.name for cell in cells if (starter := starter_in(cell))}
    namespace = {name: value for name, value in spot.namespace.items() if name not in answers}
    return pack(namespace, cells)


def _language(code: str) -> dict[str, object]:
    with speaking(code):
        words = translated(SCRIPT_WORDS) | {"practice": session.words()}
    return {"code": code, "course": runtime.course_name(code), "words": words}
