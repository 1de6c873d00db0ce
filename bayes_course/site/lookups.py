"""Which messages a lesson's process has had translated, so that only those can outdate its work."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from gettext import GNUTranslations
from typing import Any

from nbutils import language

Lookup = tuple[str, tuple[Any, ...], str]  # the method, its arguments, and its answer

_FUNCTIONS: dict[str, Callable[..., str]] = {
    "gettext": language._,
    "ngettext": language.ngettext,
    "pgettext": language.pgettext,
}
_noted: dict[bool, set[Lookup]] = {True: set(), False: set()}  # by whether a drawing may show them
_may_be_drawn = True


def start_noting() -> None:
    """For the rest of this process."""

    def noting(method: str, look_up: Callable[..., str]) -> Callable[..., str]:
        def noted(catalogue: GNUTranslations, *arguments: Any) -> str:
            answer = look_up(catalogue, *arguments)
            _noted[_may_be_drawn].add((method, arguments, answer))
            return answer

        return noted

    for method in _FUNCTIONS:
        setattr(GNUTranslations, method, noting(method, getattr(GNUTranslations, method)))


@contextmanager
def drawing(may_be_drawn: bool) -> Iterator[None]:
    global _may_be_drawn
    before, _may_be_drawn = _may_be_drawn, may_be_drawn
    try:
        yield
    finally:
        _may_be_drawn = before


def noted() -> list[Lookup]:
    """While drawing, only those that a drawing may show."""
    return list(_noted[True] if _may_be_drawn else _noted[True] | _noted[False])


def still_hold(lookups: Iterable[Lookup]) -> bool:
    """Would the current language give the same answers?"""
    return all(_FUNCTIONS[method](*arguments) == answer for method, arguments, answer in lookups)
