"""Shipped as bayes_course/progress.py. A page has no work folder, and keeps its own progress."""


def _nothing(*_arguments: object) -> None:
    pass


visit = keep_result = say_trouble = _nothing  # all that check calls
