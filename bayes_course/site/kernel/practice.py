"""Practice for a page, which may be reloaded, and whose Python may be stopped at any time.

The page keeps the learner's *place*, with the problem whole, so no change to the bank can put an
answer under another question.
"""

from contextlib import suppress
from typing import Any

from nbutils.language import current_language
from nbutils.questions.problems import Problem, kind_named, retold
from nbutils.questions.problems.dealing import worked_out
from nbutils.questions.problems.session import Session


def practise(lessons: str, place: dict[str, Any], message: dict[str, Any] | None) -> dict[str, Any]:
    """Go to the place that the page has kept, and obey the form's message, if there is one.

    Gives the form's state, the place to keep now and, for each step that the message newly answers,
    how it went. A place with no problem gets one. One that cannot be read gives nothing.
    """
    try:
        place = _migrated(lessons, place)
        kept = _in_this_language(place) if "problem" in place else None
    except (KeyError, ValueError):
        return {}

    steps: list[dict[str, Any]] = []
    session = Session(
        lessons,
        place["seed"],
        lambda kind, right, mistake: steps.append(
            {"kind": kind, "right": right, "mistake": mistake}
        ),
        place["number"],
        kept,
    )
    if kept:
        session.heard |= {(step, text) for step, text in place["heard"]}
        if len(place["checked"]) == len(kept.steps):
            session.obey({"number": place["number"], "action": "check", "typed": place["checked"]})
        if place["worked"]:
            session.obey({"number": place["number"], "action": "work"})
        steps.clear()  # the page has counted those
    if message:
        session.obey(message)

    state = session.state
    now = {"number": state["number"], "checked": state["typed"], "worked": bool(state["worked"])}
    if session.problem is not kept:
        place = place | _stored(session.problem) | {"typed": []}
    place = place | now | {"heard": sorted(session.heard)}
    return {"state": state, "place": place, "steps": steps}


def _migrated(lessons: str, place: dict[str, Any]) -> dict[str, Any]:
    """Format 1 kept no problem. Where nothing was typed, any problem will do."""
    if "problem" in place or not "".join(place.get("typed", []) + place.get("checked", [])).strip():
        return place
    from bayes_course.site.kernel.practice_format_1 import problem_at

    return place | _stored(problem_at(lessons, place["seed"], place["number"]))


def _stored(problem: Problem) -> dict[str, Any]:
    return {"problem": problem.as_data(), "language": current_language(), "heard": []}


def _in_this_language(place: dict[str, Any]) -> Problem:
    """It keeps the words that it was asked in, if the bank no longer has its like to translate."""
    problem = Problem.from_data(place["problem"])
    if place["language"] != current_language():
        with suppress(KeyError, ValueError, ArithmeticError):
            today = worked_out(kind_named(problem.kind), problem.story, problem.numbers)
            if _working(today) == _working(problem):
                return retold(problem)
    return problem


def _working(problem: Problem) -> list[tuple[str, str]]:
    return [(step.id, step.formula) for step in problem.steps]
