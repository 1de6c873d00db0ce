"""The bayes-notebooks command."""

import argparse
import os
import re
import sys
from pathlib import Path

from nbutils.copies import copy_lessons, shipped_lessons

_LOOPBACK = {"127.0.0.1", "localhost", "::1"}
_SWITCHES = {"--no-browser", "--debug", "--allow-root", "--autoreload", "-y"}  # take no value


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="bayes-notebooks",
        description="Copy the lessons into a work folder, and open them in JupyterLab.",
        epilog="Other arguments go to JupyterLab, such as --no-browser or --port=8890.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("my-lessons"),
        metavar="FOLDER",
        help="where your copies live (default: my-lessons); no file there is ever overwritten",
    )
    options, for_jupyter = parser.parse_known_args(
        _join_values(sys.argv[1:] if arguments is None else arguments)
    )
    for argument in for_jupyter:
        if not argument.startswith("-"):
            parser.error(f"unexpected {argument!r}: give one folder, in quotes if it has spaces")
        if _opens_to_strangers(argument):
            parser.error(
                f"{argument} would let other people run code on this computer. The lessons are "
                "served on loopback, with a token. For a class, use JupyterHub: see docs/hub.md."
            )

    folder = options.folder.expanduser().resolve()
    try:
        for news in copy_lessons(folder):
            print(news, flush=True)
    except OSError as error:
        sys.exit(f"Cannot put the lessons in {folder}: {error.strerror}. Choose another folder.")

    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(lab_arguments(folder, for_jupyter))


def lab_arguments(folder: Path, extra: list[str]) -> list[str]:
    first_page = f"/lab/tree/{shipped_lessons()[0].name}"
    ours = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url={first_page}",
        "--ip=127.0.0.1",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        ours.append("--allow-root")
    given = {_name(argument) for argument in extra}  # Jupyter refuses an option given twice
    return [argument for argument in ours if _name(argument) not in given] + extra


def _join_values(arguments: list[str]) -> list[str]:
    """Write "--port 8890" as "--port=8890", or 8890 would be taken for the folder."""
    joined: list[str] = []
    for argument in arguments:
        awaits_value = joined and re.fullmatch(r"--[\w.-]+", joined[-1])
        if awaits_value and joined[-1] not in _SWITCHES and not argument.startswith("-"):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def _name(argument: str) -> str:
    """The setting in "--ip=x" or "--ServerApp.ip=x"."""
    return argument.partition("=")[0].lstrip("-").rpartition(".")[2]


def _opens_to_strangers(argument: str) -> bool:
    name, value = _name(argument), argument.partition("=")[2].strip("'\" ")
    return (name == "ip" and value not in _LOOPBACK) or (name == "token" and not value)
