"""practice: deal problems from the course's bank, without end."""

import secrets
from collections.abc import Callable

from bayes_course import progress
from bayes_course.controls.practice_box import Practice, Task
from bayes_course.problems import Problem, endless, lessons_in, mark

# The kind's id, whether the step earned its full credit, and the id of the mistake, if it has one.
Listener = Callable[[str, bool, str | None], None]


def practice(
    lessons: str, *, seed: int | None = None, on_mark: Listener = progress.keep_step
) -> Practice:
    """Practise one lesson, as in practice("05"), or a mixture, as in practice("01-05").

    A seed gives the same problems each time. on_mark hears of each new answer to a step, until the
    problem's working has been shown.
    """
    problems = endless(lessons_in(lessons), secrets.randbits(64) if seed is None else seed)
    progress.say_trouble()
    return Practice(_task(problem, on_mark) for problem in problems)


def _task(problem: Problem, on_mark: Listener) -> Task:
    heard: set[tuple[int, str]] = set()

    def replies(typed: list[str], has_seen_working: bool) -> list[tuple[str, str]]:
        marks = mark(problem, typed)
        for step, (text, found) in enumerate(zip(typed, marks, strict=True)):
            is_new = (step, text) not in heard and found.outcome not in ("blank", "unreadable")
            if is_new and not has_seen_working:
                heard.add((step, text))
                on_mark(problem.kind, found.credit == 1, found.mistake)
        # An empty box gets a reply only when they all are: the later steps come in their turn.
        quiet = "blank" if any(text.strip() for text in typed) else None
        return [(found.outcome, "" if found.outcome == quiet else found.reply) for found in marks]

    return Task(problem.question(), [step.worked for step in problem.steps], replies)
