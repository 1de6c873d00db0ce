"""check, and each lesson's exercises and questions, in lesson00.py, lesson01.py and so on."""

from nbutils.exercises.marking import check

__all__ = ["check"]
