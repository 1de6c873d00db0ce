"""What the build needs from outside Python, and where it keeps its work between builds."""

import shutil
import subprocess
from functools import cache
from pathlib import Path

from nbutils.locking import locked

PROJECT = Path(__file__).parents[2]
STATIC = Path(__file__).parent / "static"
CACHE = PROJECT / ".site-cache"


class Missing(Exception):
    """Something that the build needs is not there. The message says what to do."""


def program(name: str) -> str:
    """The path of one of Node's programs."""
    if found := shutil.which(name):
        return found
    raise Missing(f"Building the site needs {name}. Install Node.js 18 or newer, with npm.")


def npm_package(name: str) -> Path:
    """The folder of a package that package.json names."""
    return _installed() / name


@cache
def _installed() -> Path:
    lock, modules = PROJECT / "package-lock.json", PROJECT / "node_modules"
    installed_from = modules / ".installed.json"
    if not lock.is_file():
        raise Missing("The site is built in a clone of the course's repository, with `make site`.")
    with locked(PROJECT):
        if not (installed_from.is_file() and installed_from.read_bytes() == lock.read_bytes()):
            command = [program("npm"), "ci", "--include=dev", "--ignore-scripts", "--no-audit"]
            if subprocess.run([*command, "--loglevel=error"], cwd=PROJECT).returncode:
                raise Missing("npm could not install the packages. The messages above say why.")
            shutil.copyfile(lock, installed_from)
    return modules
