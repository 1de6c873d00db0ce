"""Problems with fresh numbers: one bank for practice, homework and paper."""

from collections.abc import Iterator

from bayes_course import mistakes
from bayes_course.problems.bank import KINDS, LESSONS
from bayes_course.problems.dealing import choose_kinds, deal, endless, lessons_in, retold
from bayes_course.problems.marking import Mark, mark
from bayes_course.problems.problem import Problem, Step

__all__ = [
    "KINDS",
    "LESSONS",
    "Mark",
    "Problem",
    "Step",
    "choose_kinds",
    "deal",
    "endless",
    "lessons_in",
    "mark",
    "messages",
    "retold",
]


def messages() -> Iterator[str | tuple[str, str]]:
    """What there is to translate in the bank and the mistakes: a text, or a context and a text."""
    for kind in KINDS.values():
        yield from kind.messages()
    yield from mistakes.messages()
