"""The small helper behind the Bayes lessons."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nbutils import datasets
    from nbutils.exercises import check
    from nbutils.model import NaiveBayes
    from nbutils.probability import bayes_table
    from nbutils.tables import read_table
    from nbutils.widgets import explore, guess

__all__ = ["NaiveBayes", "bayes_table", "check", "datasets", "explore", "guess", "read_table"]

_HOMES = {
    "NaiveBayes": "model",
    "bayes_table": "probability",
    "check": "exercises",
    "explore": "widgets",
    "guess": "widgets",
    "read_table": "tables",
}


def __getattr__(name: str) -> Any:
    # Import on first use: scikit-learn takes seconds to load, and the first lessons do without it.
    if name == "datasets":
        return import_module("nbutils.datasets")
    if name in _HOMES:
        return getattr(import_module(f"nbutils.{_HOMES[name]}"), name)
    raise AttributeError(f"module 'nbutils' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
