"""Keep a folder of slow work, until something that it was made from has changed.

What it was made from is observed and not listed: the course's modules that had been imported by
the time that it was made, and the other files of their packages.
"""

import hashlib
import json
import shutil
import sys
import zipfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from bayes_course.site.supplies import PROJECT

SITE = "bayes_course/site/"
_LIBRARIES = ["matplotlib", "matplotlib-venn", "numpy", "pandas", "pillow", "scikit-learn", "scipy"]


class Kept(NamedTuple):
    data: Any
    files: Path


def digest(*contents: bytes) -> str:
    each = (hashlib.sha256(content).digest() for content in contents)
    return hashlib.sha256(b"".join(each)).hexdigest()[:12]


def folder_digest(folder: Path) -> str:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    names = (file.relative_to(folder).as_posix().encode() for file in files)
    return digest(*names, *(digest(file.read_bytes()).encode() for file in files))


def write_zip(file: Path, files: dict[str, bytes]) -> None:
    """The same files always give the same bytes, so that browsers may keep what they have."""
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


def survey() -> dict[str, str]:
    """The version of each file and library that a lesson could use.

    Taken before any lesson starts, so that a file which is edited meanwhile counts as changed.
    """
    versions = {library: version(library) for library in _LIBRARIES}
    for file in [*PROJECT.glob("nbutils/**/*.*"), *PROJECT.glob("bayes_course/**/*.*")]:
        name = file.relative_to(PROJECT).as_posix()
        is_for_browsers = file.suffix in (".js", ".css", ".svg") or name.startswith(
            f"{SITE}templates/"
        )
        if file.is_file() and file.suffix not in (".pyc", ".md") and not is_for_browsers:
            versions[name] = digest(file.read_bytes())
    return versions


def used(names: Iterable[str]) -> set[str]:
    """Those of a survey's names that this process may have used so far."""
    modules = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    return {name for name in names if "/" not in name or str(_reader_of(name)) in modules}


def _reader_of(name: str) -> Path:
    """A module stands for itself, and a package for the other files within it."""
    file = PROJECT / name
    packages = (folder / "__init__.py" for folder in file.parents)
    is_module = file.suffix == ".py" and file.with_name("__init__.py").is_file()
    return file if is_module else next(filter(Path.is_file, packages), file)


@dataclass(frozen=True)
class Shelf:
    folder: Path
    versions: dict[str, str]  # today's, of all that the work might be made from

    def find(self) -> Kept | None:
        try:
            record = json.loads((self.folder / "record.json").read_bytes())
        except (OSError, ValueError):
            return None
        files = self.folder / "files"
        if not record["made_from"].items() <= self.versions.items():
            return None
        return Kept(record["data"], files) if record["files"] == folder_digest(files) else None

    def fill(self, make: Callable[[Path], Any], counts: Callable[[str], bool]) -> Kept:
        """Call make(folder), and keep its files and its result. counts picks what matters."""
        shutil.rmtree(self.folder, ignore_errors=True)
        files = self.folder / "files"
        files.mkdir(parents=True)
        data = make(files)
        made_from = {name: self.versions[name] for name in used(self.versions) if counts(name)}
        text = json.dumps({"made_from": made_from, "data": data, "files": folder_digest(files)})
        (self.folder / "record.json").write_text(text, encoding="utf-8")
        return Kept(json.loads(text)["data"], files)
