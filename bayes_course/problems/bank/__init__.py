"""Every kind of problem, in a module for each lesson."""

from importlib import import_module
from pkgutil import iter_modules

from bayes_course.problems.kind import Kind

# In order, since the kinds that a seed chooses depend on it.
_MODULES = sorted(found.name for found in iter_modules(__path__) if found.name.startswith("lesson"))
KINDS: dict[str, Kind] = {
    kind.id: kind for name in _MODULES for kind in import_module(f"{__name__}.{name}").KINDS
}
LESSONS = tuple(sorted({kind.partition(".")[0] for kind in KINDS}))
