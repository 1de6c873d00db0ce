"""Translate what argparse and the operating system say to the command's user."""

import argparse
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from nbutils.language import N_, _

# These are only for the catalogue, so each must be spelt just as its source spells it.
_FROM_ARGPARSE = (
    N_("usage: "),
    N_("options"),
    N_("show this help message and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("expected one argument"),
    N_("ignored explicit argument %r"),
    N_("invalid %(type)s value: %(value)r"),
    N_("not allowed with argument %s"),
)
_FROM_THE_SYSTEM = (
    N_("No space left on device"),
    N_("No such file or directory"),
    N_("Not a directory"),
    N_("Permission denied"),
    N_("Read-only file system"),
)


def cause_of(error: OSError) -> str:
    """A rare cause stays in the system's own words."""
    return _(str(error.strerror))


@contextmanager
def translating_argparse() -> Iterator[None]:
    """argparse marks its messages for gettext, but takes no catalogue."""
    before = vars(argparse)["_"]
    vars(argparse)["_"] = _
    try:
        yield
    finally:
        vars(argparse)["_"] = before


class AnyScriptFormatter(argparse.HelpFormatter):
    """Wraps sooner where characters take two columns of a terminal, as Chinese ones do."""

    def _split_lines(self, text: str, width: int) -> list[str]:
        return super()._split_lines(text, _letters_in(width, text))

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        return super()._fill_text(text, _letters_in(width, text), indent)


def _letters_in(columns: int, text: str) -> int:
    return columns // 2 if "W" in map(unicodedata.east_asian_width, text) else columns
