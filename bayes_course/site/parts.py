"""What brings cells to life. Each part has embed(spot), and may have assets(folder, language)."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from bayes_course.site.spot import PARTS


def parts() -> dict[str, ModuleType]:
    names = {part: f"bayes_course.site.{part}" for part in PARTS}
    return {part: import_module(name) for part, name in names.items() if find_spec(name)}
