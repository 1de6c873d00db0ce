"""Record what this commit offers, so that tests/test_releases.py holds later ones to it.

python -m tools.record_release    writes tests/releases/COMMIT.json; run it on the released commit
"""

import ast
import hashlib
import html
import inspect
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import nbutils
from bayes_course.exercises.catalogue import catalogue
from tools.sources import ROOT, SOURCES, read_source

RELEASES = ROOT / "tests" / "releases"
COMMAND = Path(sys.executable).with_name("bayes-notebooks")
PACKAGES = ("nbutils", "bayes_course")
WORKSHEETS = [(3, 1), (30, 7), (120, -2026)]  # (count, seed); past 100, a problem may come again

# Offered although no lesson imports them: the manual names them, or an installed copy calls them.
ALSO_OFFERED = [
    "bayes_course.own_data.words:TextNaiveBayes",  # the workbench writes code that imports it
    "nbutils.access:AlwaysToken",
    "nbutils.exercises.kinds:Exercise",
    "nbutils.exercises.kinds:Question",
    "nbutils.exercises:check",
    "nbutils.launch:main",
    "nbutils.likelihoods:Bernoulli",
    "nbutils.likelihoods:Categorical",
    "nbutils.likelihoods:Gaussian",
    "nbutils.likelihoods:Multinomial",
    "nbutils.model:NaiveBayes",
    "nbutils.probability:bayes_table",
    "nbutils.saving:_jupyter_server_extension_points",
    "nbutils.saving:_load_jupyter_server_extension",
    "nbutils.tables:TableWarning",
    "nbutils.tables:read_table",
]


def resolve(name: str) -> Any:
    """What `from module import thing` gives, for "module:thing" or "module:thing.method"."""
    module, _, path = name.partition(":")
    first, *rest = path.split(".")
    found = getattr(__import__(module, fromlist=[first]), first)
    return getattr(found, rest[0]) if rest else found


def parameters(thing: Any) -> dict[str, str] | None:
    """Each parameter's kind and default. None for what cannot be called."""
    if not callable(thing) or (inspect.isclass(thing) and issubclass(thing, BaseException)):
        return None
    return {
        p.name: p.kind.name.lower() + ("" if p.default is p.empty else f" = {p.default!r}")
        for p in inspect.signature(thing).parameters.values()
    }


def flags() -> list[str]:
    usage = subprocess.run([COMMAND, "--help"], capture_output=True, text=True, check=True).stdout
    return sorted(set(re.findall(r"^  (?:-\w, )?(--[\w-]+)", usage, re.MULTILINE)))


def worksheet_digests(count: int, seed: int) -> dict[str, str]:
    """For each file that the command writes, a hash of the words and numbers on its pages."""
    with tempfile.TemporaryDirectory() as folder:
        arguments = [folder, f"--worksheets={count}", f"--seed={seed}"]
        subprocess.run([COMMAND, *arguments], capture_output=True, check=True)
        pages = {file.name: file.read_text(encoding="utf-8") for file in Path(folder).iterdir()}
    return {name: _digest(page) for name, page in sorted(pages.items())}


def _digest(page: str) -> str:
    words = html.unescape(re.sub(r"<style>.*?</style>|<[^>]*>", " ", page, flags=re.DOTALL))
    return hashlib.sha256(" ".join(words.split()).encode()).hexdigest()


def _lesson(source: Path) -> list[dict[str, str]]:
    """The code cells. An exercise's has its worked solution too."""
    cells, recorded = read_source(source).cells, []
    for cell, following in zip(cells, [*cells[1:], cells[0]], strict=True):
        if cell.cell_type == "code":
            solution = re.search(
                r"Solution</summary>.*?~~~python\n(.*?)~~~", following.source, re.S
            )
            recorded.append({"code": cell.source} | ({"solution": solution[1]} if solution else {}))
    return recorded


def _offered(lessons: dict[str, list[dict[str, str]]]) -> Iterator[str]:
    code = "\n".join(cell["code"] for cells in lessons.values() for cell in cells)
    modules = {"nbutils", "nbutils.datasets", "nbutils.plots", "nbutils.widgets"}
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.ImportFrom) and str(node.module).startswith(PACKAGES):
            modules.add(str(node.module))
            yield from (f"{node.module}:{alias.name}" for alias in node.names)
    for module in map(import_module, modules):
        drawings = [name for name in vars(module) if re.fullmatch(r"draw_\w+|[a-z]\w+_axes", name)]
        own = [name for name in drawings if getattr(module, name).__module__ == module.__name__]
        yield from (f"{module.__name__}:{name}" for name in [*getattr(module, "__all__", []), *own])
    yield from (f"nbutils:NaiveBayes.{name}" for name in vars(nbutils.NaiveBayes) if name[0] != "_")
    yield from ALSO_OFFERED


def _guesses() -> dict[str, dict[str, Any]]:
    """Wording may be edited later, so the right option is also known by its place."""
    questions = {name: item for name, item in catalogue().items() if hasattr(item, "options")}
    return {
        name: {
            "options": [option.text for option in question.options],
            "right": [option.id for option in question.options].index(question.answer),
        }
        for name, question in questions.items()
    }


def main() -> None:
    commit = subprocess.check_output(["git", "rev-parse", "--short=7", "HEAD"], text=True).strip()
    lessons = {source.stem: _lesson(source) for source in SOURCES}
    record = {
        "names": {name: parameters(resolve(name)) for name in sorted(set(_offered(lessons)))},
        "flags": flags(),
        "guesses": _guesses(),
        "worksheets": [[*settings, worksheet_digests(*settings)] for settings in WORKSHEETS],
        "lessons": lessons,
    }
    text = json.dumps(record, indent=1, ensure_ascii=False)
    (RELEASES / f"{commit}.json").write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
