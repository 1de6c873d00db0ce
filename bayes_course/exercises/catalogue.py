"""Find an exercise or a question by its id, such as "06.prior".

Learners' copies of the lessons hold these ids, so an id is never renamed or removed.
"""

from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

Kind = TypeVar("Kind")


def catalogue() -> dict[str, Any]:
    """Everything in the lesson files' ITEMS, by id."""
    return {name: item for module in _lessons() for name, item in module.ITEMS.items()}


def retired() -> set[str]:
    """The ids that today's lessons no longer use. They are still marked."""
    return {name for module in _lessons() for name in getattr(module, "RETIRED", ())}


def find(name: str, kind: type[Kind]) -> Kind:
    items = {key: item for key, item in catalogue().items() if isinstance(item, kind)}
    noun = kind.__name__.lower()
    if not isinstance(name, str):
        raise ValueError(f'The {noun}\'s id comes first, in quotes, such as "{next(iter(items))}".')
    if name not in items:
        suggestions = [f' Did you mean "{near}"?' for near in get_close_matches(name, items, n=1)]
        raise ValueError(f'There is no {noun} "{name}".' + "".join(suggestions))
    return items[name]


def _lessons() -> list[ModuleType]:
    files = sorted(Path(__file__).parent.glob("lesson*.py"))
    return [import_module(f"bayes_course.exercises.{file.stem}") for file in files]
