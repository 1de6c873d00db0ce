"""Every kind of problem, in a module for each lesson."""

from bayes_course.problems.bank import (
    lesson01,
    lesson02,
    lesson03,
    lesson04,
    lesson05,
    lesson06,
    lesson07,
    lesson08,
    lesson09,
    lesson10,
    lesson13,
    lesson14,
)

_MODULES = (
    lesson01,
    lesson02,
    lesson03,
    lesson04,
    lesson05,
    lesson06,
    lesson07,
    lesson08,
    lesson09,
    lesson10,
    lesson13,
    lesson14,
)
KINDS = {kind.id: kind for module in _MODULES for kind in module.KINDS}
LESSONS = tuple(sorted({kind.partition(".")[0] for kind in KINDS}))
