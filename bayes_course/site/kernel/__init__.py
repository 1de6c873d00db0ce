"""The Python that runs in a reader's browser, under Pyodide. static/answers-worker.js calls it.

It needs only the standard library, until something imports NumPy. It marks nothing itself: check
and practice do.
"""

import gettext
import json
import sys
from importlib import import_module
from pathlib import Path

from bayes_course.site.kernel.exercise import try_answer
from bayes_course.site.kernel.practice import practise
from bayes_course.site.kernel.problem import work
from nbutils.language import install
from nbutils.questions.checking import check
from nbutils.questions.problems.choosing import lessons_in

MESSAGES = "messages.mo"  # beside this file, in the archive that a page fetches


class _WatchForNumPy:
    """The last finder of modules, so it is asked only for those that are not there."""

    was_asked = False

    @classmethod
    def find_spec(cls, name: str, *_where: object) -> None:
        cls.was_asked |= name == "numpy"


def warm_up(exercises: list[str], practice: list[str], numpy: bool) -> None:
    """Load now what a first answer would have to wait for."""
    if numpy:
        import_module("numpy")
    for exercise in exercises:
        check(exercise, "1/2")
    for lessons in practice:
        lessons_in(lessons)


_JOBS = {"exercise": try_answer, "practice": practise, "problem": work, "warm-up": warm_up}


def start(language: str) -> None:
    sys.meta_path.append(_WatchForNumPy)
    with Path(__file__).with_name(MESSAGES).open("rb") as messages:
        install(language, gettext.GNUTranslations(messages))


def respond(job: str, arguments: str) -> str:
    """The arguments and the reply are JSON. A job that needs NumPy must be sent again with it."""
    _WatchForNumPy.was_asked, result = False, None
    try:
        result = _JOBS[job](**json.loads(arguments))  # type: ignore[operator]
    except ModuleNotFoundError:
        if not _WatchForNumPy.was_asked:
            raise
    return json.dumps({"needsNumpy": True} if _WatchForNumPy.was_asked else {"value": result})
