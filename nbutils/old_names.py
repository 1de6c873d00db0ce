"""Where things have moved to. Learners' copies of the lessons still import the old names."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

_DRAWINGS = (
    "bars bowls clouds confusion counts digits dots population regions square sweep tree updates "
    "venn waterfall"
)

# A package's entry covers its modules too. A colon marks one name that left its module.
MOVED = {
    "nbutils.access": "bayes_course.classroom.access",
    "nbutils.bowls": "bayes_course.bowls",
    "nbutils.copies": "bayes_course.classroom.copies",
    "nbutils.datasets": "bayes_course.datasets",
    "nbutils.exercises": "bayes_course.exercises",
    "nbutils.exercises.kinds": "nbutils.marking.kinds",
    "nbutils.handwriting": "bayes_course.controls.handwriting",
    "nbutils.launch": "bayes_course.classroom.command",
    "nbutils.likelihoods": "nbutils.model.likelihoods",
    "nbutils.own_data": "bayes_course.own_data",
    "nbutils.plots.numbers": "nbutils.numerals",
    "nbutils.tables": "bayes_course.own_data.tables",
    "nbutils.widgets.game": "bayes_course.controls.game",
    "nbutils.widgets.guessing": "bayes_course.controls.guess_box",
    "nbutils.widgets.pad": "bayes_course.controls.pad",
    "nbutils.widgets.population": "bayes_course.controls.population",
    "nbutils.widgets.progress": "bayes_course.controls.progress",
    "nbutils.widgets:guess": "bayes_course.asking:guess",
    "nbutils.worksheets": "bayes_course.classroom.worksheets",
    **{f"nbutils.plots.{name}": f"bayes_course.figures.{name}" for name in _DRAWINGS.split()},
}


def moved_from(module: str, name: str) -> Any:
    """For the __getattr__ of a module that a name has left."""
    if f"{module}:{name}" not in MOVED:
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    return resolve_name(MOVED[f"{module}:{name}"])


def install() -> None:
    # First in line, or Python would load a moved package's modules a second time.
    sys.meta_path.insert(0, _Forwarder())


def _new_name(old: str) -> str | None:
    package, _, module = old.rpartition(".")
    if old in MOVED or not package:
        return MOVED.get(old)
    return (home := _new_name(package)) and f"{home}.{module}"


class _Forwarder(MetaPathFinder, Loader):
    """Answers the import of an old name with the very module that now does its job."""

    def find_spec(self, name: str, *_: Any, **__: Any) -> ModuleSpec | None:
        return ModuleSpec(name, self) if _new_name(name) else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(str(_new_name(module.__name__)))
