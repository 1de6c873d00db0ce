"""Find the files in a pile: a folder or a zip, with more folders and zips inside.

Nothing is unpacked to the disk, and no more of a file is read than a hand-in could fill.
"""

import io
import zipfile
import zlib
from collections.abc import Collection
from itertools import islice
from pathlib import Path
from typing import IO

from bayes_course.classroom.borrowed_words import cause_of
from bayes_course.classroom.homework.hand_in import LARGEST_HAND_IN, NotMarked
from nbutils.language import _

MOST_ENTRIES = 30_000  # files and folders
MOST_BYTES = 300_000_000  # read or unpacked, in all
LARGEST_INNER_ZIP = 10_000_000
DEEPEST_ZIP = 3
_LONGEST_PATH = 500  # characters that are kept of a path in a zip
_CLUTTER = {"__macosx", ".ds_store", "thumbs.db", "desktop.ini"}
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


class TooMuch(Exception):
    """The pile is past a limit."""


def read_pile(
    pile: Path, ours: Collection[Path]
) -> tuple[list[tuple[str, bytes]], list[NotMarked]]:
    """The name and the beginning of each file, and whatever could not be read."""
    if not pile.exists():
        raise ValueError(_("There is no folder or zip at {pile}.").format(pile=pile))
    if pile.is_dir() and not any(pile.iterdir()):
        raise ValueError(_("There is nothing in {pile}.").format(pile=pile))
    reader = _Reader()
    try:
        if pile.is_dir():
            for path in reader.paths_in(pile, ours):
                reader.read_path(path, path.relative_to(pile).as_posix())
        else:
            reader.read_path(pile, pile.name, is_zip=zipfile.is_zipfile(pile))
    except TooMuch:
        refusal = _(
            "{pile} is too large, so nothing was marked. The limits are {entries:,} files and "
            "folders, and {megabytes} MB to read, zips included. Mark it in parts."
        ).format(pile=pile, entries=MOST_ENTRIES, megabytes=MOST_BYTES // 10**6)
        raise ValueError(refusal) from None
    return reader.files, reader.unread


class _Reader:
    def __init__(self) -> None:
        self.files: list[tuple[str, bytes]] = []
        self.unread: list[NotMarked] = []
        self.entries = self.size = 0

    def paths_in(self, top: Path, ours: Collection[Path]) -> list[Path]:
        """All are counted before any is read, so that too many are refused at once."""
        found, waiting = [], [top]
        while waiting:
            path = waiting.pop()
            name = path.relative_to(top).as_posix()
            try:
                if path in ours:
                    self.leave(name, "ours")
                elif path.is_symlink() or not path.is_dir():
                    found.append(path)
                elif inside := list(islice(path.iterdir(), MOST_ENTRIES + 1)):
                    self.count(entries=len(inside))
                    waiting += inside
                else:
                    self.leave(name, "empty-folder")
            except OSError as error:
                self.leave(name, "unreadable", reason=cause_of(error))
        return sorted(found)

    def read_path(self, path: Path, name: str, is_zip: bool = False) -> None:
        try:
            if _is_clutter(name):
                self.leave(name, "system")
            elif not path.is_file():
                self.leave(name, "not-a-file")
            elif is_zip or _is_zip(name):
                with _ZipOnDisk(io.FileIO(path)) as file:
                    self.read_zip(file, name, depth=1)
            else:
                with path.open("rb") as plain:
                    self.files.append((name, self.read(plain, LARGEST_HAND_IN)))
        except OSError as error:
            self.leave(name, "unreadable", reason=cause_of(error))

    def read_zip(self, file: IO[bytes], name: str, depth: int) -> None:
        try:
            archive = zipfile.ZipFile(file)
        except _ZIP_ERRORS:
            self.leave(name, "bad-zip")
            return
        members = sorted(archive.infolist(), key=_path_of)
        self.count(entries=len(members))
        if not members:
            self.leave(name, "empty-folder")
        paths = [*map(_path_of, members)]
        for member, path, following in zip(members, paths, [*paths[1:], ""], strict=False):
            shown = f"{name}/{path[-_LONGEST_PATH:]}"
            if not path.endswith("/"):
                self.read_member(archive, member, shown, depth)
            elif not following.startswith(path):
                self.leave(shown.rstrip("/"), "empty-folder")

    def read_member(
        self, archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str, depth: int
    ) -> None:
        # Python unpacks the other kinds of compression in one piece, however large.
        is_plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        try:
            if _is_clutter(name):
                self.leave(name, "system")
            elif member.flag_bits & 1 or not is_plain:
                self.leave(name, "locked")
            elif not _is_zip(name):
                self.files.append((name, self.read(archive.open(member), LARGEST_HAND_IN)))
            elif depth == DEEPEST_ZIP or member.file_size > LARGEST_INNER_ZIP:
                self.leave(name, "inner-zip")
            else:
                inner = self.read(archive.open(member), LARGEST_INNER_ZIP)
                self.read_zip(io.BytesIO(inner), name, depth + 1)
        except _ZIP_ERRORS:
            self.leave(name, "bad-member")

    def read(self, file: IO[bytes], limit: int) -> bytes:
        content = file.read(limit + 1)  # one more shows that it is too large
        self.count(size=len(content))
        return content

    def count(self, entries: int = 0, size: int = 0) -> None:
        self.entries += entries
        self.size += size
        if self.entries > MOST_ENTRIES or self.size > MOST_BYTES:
            raise TooMuch

    def leave(self, name: str, cause: str, **slots: object) -> None:
        self.unread.append(NotMarked(name, cause, **slots))


class _ZipOnDisk(io.BufferedReader):
    """zipfile reads a zip's whole index before its entries can be counted, so stop a huge one."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > LARGEST_INNER_ZIP + 1:  # also ample for MOST_ENTRIES
            raise TooMuch
        return super().read(size)


def _path_of(member: zipfile.ZipInfo) -> str:
    return member.filename.replace("\\", "/")


def _is_zip(name: str) -> bool:
    """By its name, since a Word document is a zip too."""
    return name.lower().endswith(".zip")


def _is_clutter(name: str) -> bool:
    return any(part in _CLUTTER or part.startswith("._") for part in name.lower().split("/"))
