"""The small helper behind the Bayes lessons."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from nbutils import old_names

if TYPE_CHECKING:
    from bayes_course import datasets
    from bayes_course.asking import guess
    from bayes_course.exercises import check
    from bayes_course.own_data.tables import read_table
    from bayes_course.practising import practice
    from nbutils.model import NaiveBayes
    from nbutils.probability import bayes_table
    from nbutils.widgets import explore

__all__ = [
    "NaiveBayes",
    "bayes_table",
    "check",
    "datasets",
    "explore",
    "guess",
    "practice",
    "read_table",
]

_HOMES = {
    "NaiveBayes": "nbutils.model",
    "bayes_table": "nbutils.probability",
    "check": "bayes_course.exercises",
    "explore": "nbutils.widgets",
    "guess": "bayes_course.asking",
    "practice": "bayes_course.practising",
    "read_table": "bayes_course.own_data.tables",
}

old_names.install()


def __getattr__(name: str) -> Any:
    # Import on first use: scikit-learn takes seconds to load, and the first lessons do without it.
    if name == "datasets":
        return import_module("bayes_course.datasets")
    if name in _HOMES:
        return getattr(import_module(_HOMES[name]), name)
    raise AttributeError(f"module 'nbutils' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
