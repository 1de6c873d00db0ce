"""What a page fetches to run Python: Pyodide, NumPy, and the course's own marking."""

import gzip
import json
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from bayes_course.language import compiled
from bayes_course.lesson import Lesson, has_tag
from bayes_course.site.keeping import write_zip
from bayes_course.site.kernel import MESSAGES
from bayes_course.site.supplies import CACHE, PROJECT, Missing, npm_package
from nbutils.questions.courses import CODE_NAME

# The wheel must be built for the Python and the platform of the Pyodide in package.json.
NUMPY, PYTHON, PLATFORM = "2.6.0rc1", "3.14", "pyemscripten_2026_0_wasm32"
NUMPY_SHA256 = "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"

_COPIED = {
    "python_stdlib.zip": "python_stdlib.zip",
    "pyodide-lock.json": "pyodide-lock.json",
    # Some hosts serve .mjs with a type that browsers refuse to import.
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
}
_CODE = (
    "nbutils/*.py",
    "nbutils/diagrams/*.py",
    "nbutils/probability/*.py",
    "nbutils/worked/*.py",
    "nbutils/questions/**/*.py",
    "bayes_course/__init__.py",
    "bayes_course/lessons/__init__.py",
    "bayes_course/lessons/*/questions.*",
    "bayes_course/site/kernel/*.py",
)


def supply(parent: Path) -> dict[str, Any]:
    """Put Pyodide and NumPy in folders of parent, and tell the worker what it is to fetch."""
    package, (folder, numpy) = npm_package("pyodide"), _places(parent)
    if not folder.exists():
        folder.mkdir()
        for source, name in _COPIED.items():
            shutil.copyfile(package / source, folder / name)
        # Some hosts serve no .wasm, and few compress one.
        wasm = gzip.compress((package / "pyodide.asm.wasm").read_bytes(), 6, mtime=0)
        (folder / "pyodide.asm.bin").write_bytes(wasm)
        _repack(numpy_wheel(), numpy)
    fetched = sum(file.stat().st_size for file in folder.iterdir() if file.suffix != ".js")
    return {
        "folder": f"../{folder.name}/",
        "numpy": f"../{numpy.name}",
        "bytes": {"python": fetched, "numpy": numpy.stat().st_size},
    }


def files_for(lesson: Lesson | None, shared: Path, language: str) -> list[Path]:
    """What a page's Python needs. shared is the folder of the site's scripts."""
    folder, numpy = _places(shared.parent)
    return [folder, shared / course_name(language), *[numpy] * bool(lesson and needs_numpy(lesson))]


def needs_numpy(lesson: Lesson) -> bool:
    """For its own questions and solutions. A learner's answer may still ask for it."""
    exercises = [
        cell for cell in lesson.cells if has_tag(cell, "exercise") or has_tag(cell, "help")
    ]
    texts = [(lesson.folder / CODE_NAME).read_text("utf-8"), *(c["source"] for c in exercises)]
    return any(re.search(r"\bnp\.|\bnumpy\b", text) for text in texts)


def _places(parent: Path) -> tuple[Path, Path]:
    version = json.loads((npm_package("pyodide") / "package.json").read_bytes())["version"]
    return parent / f"pyodide-{version}", parent / f"numpy-{NUMPY}.zip"


def _repack(wheel: Path, file: Path) -> None:
    """Half of the wheel is tests and type stubs, and some hosts serve no .whl."""
    with zipfile.ZipFile(wheel) as whole:
        names = (name for name in whole.namelist() if not re.search(r"/tests/|\.pyi$", name))
        write_zip(file, {name: whole.read(name) for name in names})


def numpy_wheel() -> Path:
    """Downloaded once, by pip, which knows the user's mirror."""
    pattern = f"numpy-{NUMPY}-*-{PLATFORM}.whl"
    if not any(CACHE.glob(pattern)):
        CACHE.mkdir(parents=True, exist_ok=True)
        pin = CACHE / "numpy.txt"
        pin.write_text(f"numpy=={NUMPY} --hash=sha256:{NUMPY_SHA256}\n", encoding="utf-8")
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:"]
        target = ["--platform", PLATFORM, "--python-version", PYTHON, "--dest", str(CACHE)]
        if subprocess.run([*pip, *target, "--requirement", str(pin)]).returncode:
            raise Missing(
                f"pip could not download NumPy {NUMPY} for {PLATFORM}, which marks answers in the "
                f"browser. Check your connection, or put that wheel in {CACHE}."
            )
    return next(CACHE.glob(pattern))


def course_name(language: str) -> str:
    return f"answers-course-{language}.zip"


def write_course(file: Path, language: str) -> None:
    files = {
        source.relative_to(PROJECT).as_posix(): source.read_bytes()
        for pattern in _CODE
        for source in sorted(PROJECT.glob(pattern))
    }
    files[f"bayes_course/site/kernel/{MESSAGES}"] = compiled(language)
    entry_points = distribution("bayes-notebooks").read_text("entry_points.txt") or ""
    files["course-1.dist-info/entry_points.txt"] = entry_points.encode()  # to find the lessons by
    write_zip(file, files)
