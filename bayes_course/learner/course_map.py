"""The map in lesson 00: the lessons, which of them each one needs, and how far the learner is."""

import os
from collections.abc import Iterator
from itertools import dropwhile
from urllib.parse import quote

from IPython.display import Markdown

from bayes_course.learner.done import lessons_done
from bayes_course.learner.places import place_of
from bayes_course.learner.standing import MOST_LISTED, STEPS_TO_CLEAR, Weakness, weaknesses
from bayes_course.lesson import IN_ORDER, LESSONS, Lesson
from nbutils.language import _
from nbutils.questions import progress
from nbutils.questions.mistakes import described
from nbutils.questions.progress import Progress

WORDING = {
    "lesson": "Lesson",
    "question": "Its question",
    "needs": "It needs",
    "progress": "Your exercises",
    "begun": "{solved} of {core} right",
    "done": "**Done**",
    "done-and-more": "**Done**, and {extra} of {optional} optional",
    "done-earlier": "**Done**. New since then: {count}",
    "go-on": "**Go on with {lesson}.**",
    "all-done": '**You have done every lesson.** To stay in practice, run `practice("{lessons}")`.',
    "practised": "Right answers in practice: {right} of {steps} tries.",
    "to-practise": "**Mistakes to practise.** Add a cell, and run the code that is given. A "
    "mistake leaves this list after {steps} right steps of that practice without it.",
    "mistake": '- **{title}.** {advice} See “{section}” in {lesson}. Run `practice("{lessons}")`.',
    "mistake-with-no-place": '- **{title}.** {advice} Run `practice("{lessons}")`.',
}


def show_map() -> Markdown:
    """A table of the lessons. A learner also sees what is done, and what to do next."""
    learner = progress.read()
    progress.say_trouble()
    headings = [_(WORDING[column]) for column in ("lesson", "question", "needs")]
    rows = [
        [_link(lesson), lesson.says("question"), ", ".join(map(str, lesson.needs))]
        for lesson in IN_ORDER
    ]
    if learner == Progress():
        return Markdown(_table(headings, rows))

    done = lessons_done(learner)
    for row, lesson in zip(rows, IN_ORDER, strict=True):
        row.append(_status(lesson, learner, lesson.id in done))
    table = _table([*headings, _(WORDING["progress"])], rows)
    return Markdown("\n\n".join([_where_next(learner, done), table, *_practice(learner)]))


def _table(headings: list[str], rows: list[list[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |" for row in [headings, *rows])
    return "\n".join([head, "|:--" * len(headings) + "|", *body])


def _link(lesson: Lesson, file_name: str | None = None) -> str:
    return f"[{lesson.title}]({quote(file_name or f'{lesson.stem}.ipynb')})"


def _status(lesson: Lesson, learner: Progress, is_done: bool) -> str:
    exercises = lesson.exercises
    core, optional = map(len, exercises)
    solved, extra = (len(ids & learner.solved) for ids in exercises)
    if solved == core:
        return _(WORDING["done-and-more" if extra else "done"]).format(
            extra=extra, optional=optional
        )
    if is_done:
        return _(WORDING["done-earlier"]).format(count=core - solved)
    is_begun = solved or lesson.id in learner.visits
    return _(WORDING["begun"]).format(solved=solved, core=core) if is_begun else ""


def _where_next(learner: Progress, done: set[str]) -> str:
    """The lesson last worked on or, if that is done, the next that is not."""
    # A learner comes back to lesson 00 for this map, and that must not lose their place.
    last = next((lesson for lesson in learner.visits if lesson != "00"), "00")
    left = [lesson for lesson in IN_ORDER if lesson.id not in done]
    if not left:
        return _(WORDING["all-done"]).format(lessons=f"{LESSONS[1].id}-{LESSONS[-1].id}")
    onward = dropwhile(lambda lesson: lesson.id != last, IN_ORDER)
    lesson = next((lesson for lesson in onward if lesson in left), left[0])
    return _(WORDING["go-on"]).format(
        lesson=_link(lesson, _own_copy(learner.visits.get(lesson.id)))
    )


def _own_copy(visited: str | None) -> str | None:
    """The name of the copy that the learner worked in, if it is still beside this notebook."""
    here = progress.this_notebook()
    if here is None or visited is None:
        return None
    copy = progress.work_folder(here) / visited
    return copy.name if copy.parent == here.parent and os.path.isfile(copy) else None


def _practice(learner: Progress) -> Iterator[str]:
    if learner.practice:
        steps, right = map(sum, zip(*learner.practice.values(), strict=True))
        yield _(WORDING["practised"]).format(right=right, steps=steps)
    if found := weaknesses(learner.slips)[:MOST_LISTED]:
        yield _(WORDING["to-practise"]).format(steps=STEPS_TO_CLEAR)
        yield "\n".join(map(_advice, found))


def _advice(weakness: Weakness) -> str:
    slots = described(weakness.mistake)._asdict() | {"lessons": ",".join(weakness.lessons)}
    if place := place_of(weakness.mistake, weakness.lessons):
        return _(WORDING["mistake"]).format(
            **slots, section=place.section, lesson=_link(place.lesson)
        )
    return _(WORDING["mistake-with-no-place"]).format_map(slots)
