"""Problems with fresh numbers: one bank for practice, homework and paper."""

from bayes_course.problems.bank import KINDS, LESSONS
from bayes_course.problems.dealing import choose_kinds, deal, endless, lessons_in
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
]
