"""The Python that runs in a reader's browser, under Pyodide. static/answers-worker.js calls it.

It needs only the standard library and NumPy. It marks nothing itself: check and practice do.
"""

import gettext
import json
from pathlib import Path

from bayes_course.site.kernel.exercise import try_answer
from bayes_course.site.kernel.practice import practise
from nbutils.language import install

MESSAGES = "messages.mo"  # beside this file, in the archive that a page fetches
_JOBS = {"exercise": try_answer, "practice": practise}


def start(language: str) -> None:
    with Path(__file__).with_name(MESSAGES).open("rb") as messages:
        install(language, gettext.GNUTranslations(messages))


def respond(job: str, arguments: str) -> str:
    """The arguments and the result are JSON."""
    return json.dumps(_JOBS[job](**json.loads(arguments)))  # type: ignore[operator]
