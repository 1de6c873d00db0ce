"""The learner's guesses, results and practice, kept in their work folder. See docs/progress.md.

The file is an SQLite database, because SQLite makes kernels take turns on every system, and never
leaves half a change. It holds ids and no wording, so any copy or edition of a lesson can use it.
"""

import json
import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from bayes_course.language import LANGUAGE_KEY, TRANSLATIONS
from nbutils.language import _

FILE_NAME = "my-progress.sqlite"
FORMAT = 1
SWITCH = "BAYES_PROGRESS"  # with this variable set to "off", the file is neither read nor written

_LESSONS = "[0-9][0-9]_*.ipynb"
_TABLES = (
    "visits (lesson TEXT PRIMARY KEY, notebook TEXT NOT NULL, turn INT NOT NULL)",
    "guesses (id TEXT PRIMARY KEY, option TEXT NOT NULL)",
    "results (id TEXT PRIMARY KEY, solved INT NOT NULL, last_mistake TEXT)",
    "practice (kind TEXT PRIMARY KEY, steps INT NOT NULL, right_steps INT NOT NULL)",
    "slips (mistake TEXT, lesson TEXT, times INT NOT NULL, right_since INT NOT NULL,"
    " PRIMARY KEY (mistake, lesson))",
)
_TROUBLE_WORDS = {
    "damaged": "Your progress is not being kept, because {file} is damaged: rename it to start a "
    "new one.",
    "newer": "Your progress is not being kept, because {file} is from a newer version of the "
    "course: update the course to use it.",
    "read-only": "Your progress is not being kept, because {file} is read-only.",
    "failed": "Your progress is not being kept, because {file} cannot be used ({cause}).",
}

Change = tuple[str, dict[str, Any]]  # an SQL statement, and its values


class Slip(NamedTuple):
    mistake: str
    lesson: str  # where it was made
    times: int
    right_since: int  # steps of that lesson's practice that were right since it was last made


@dataclass
class Progress:
    visits: dict[str, str] = field(default_factory=dict)  # lesson → notebook, the latest first
    guesses: dict[str, str] = field(default_factory=dict)  # question → the option locked in
    solved: set[str] = field(default_factory=set)
    practice: dict[str, tuple[int, int]] = field(default_factory=dict)  # kind → steps, right steps
    slips: list[Slip] = field(default_factory=list)  # the most frequent first


class _Unusable(Exception):
    """Its argument is a key of _TROUBLE_WORDS."""


_troubles: dict[Path, str] = {}  # for each file, a sentence to say, or "" once it has been said


def this_notebook() -> Path | None:
    """The notebook that a learner has open. None in a script, nbval, nbclient or Voilà."""
    name = os.environ.get("JPY_SESSION_NAME", "")  # Jupyter's server sets this for its kernels
    return Path(name) if os.path.isabs(name) else None


def work_folder(notebook: Path) -> Path:
    """A translation's subfolder, such as zh, shares the file of the folder above it."""
    folder = notebook.parent
    is_edition = folder.name in TRANSLATIONS and (
        any(folder.parent.glob(_LESSONS)) or holds_translation(folder)
    )
    return folder.parent if is_edition else folder


def holds_translation(folder: Path) -> bool:
    """Are its lessons in the language that it is named for? English ones may lie in a zh too."""
    if folder.name not in TRANSLATIONS:
        return False
    for lesson in sorted(folder.glob(_LESSONS)):
        with suppress(OSError, ValueError, LookupError, TypeError):
            if json.loads(lesson.read_bytes())["metadata"][LANGUAGE_KEY] == folder.name:
                return True
    return False


def lesson_of(name: str) -> str:
    """The lesson that an exercise, a question or a kind of problem belongs to, such as "05"."""
    return name.partition(".")[0]


def read(folder: Path | None = None) -> Progress:
    """The progress in a work folder, by default this notebook's. Empty if there is none to use."""
    file = _file(folder)
    if file is None or not os.path.lexists(file):
        return Progress()
    try:
        with closing(_connect(file)) as database:
            database.execute("BEGIN")
            return Progress() if _is_new(database) else _read(database)
    except (_Unusable, sqlite3.Error, OSError) as error:
        _note_trouble(file, error)
        return Progress()


def visit(name: str) -> None:
    """Note that the lesson which holds this id is the one being worked on."""
    if notebook := this_notebook():
        place = notebook.relative_to(work_folder(notebook)).as_posix()
        _write(
            (
                "REPLACE INTO visits SELECT :lesson, :place,"
                " (SELECT coalesce(max(turn), 0) + 1 FROM visits) WHERE (:lesson, :place) IS NOT"
                " (SELECT lesson, notebook FROM visits ORDER BY turn DESC LIMIT 1)",
                {"lesson": lesson_of(name), "place": place},
            )
        )


def keep_guess(question: str, option: str | None) -> None:
    """None forgets the guess."""
    keep = "REPLACE INTO guesses VALUES (:id, :option)"
    forget = "DELETE FROM guesses WHERE id = :id"
    _write((forget if option is None else keep, {"id": question, "option": option}))


def keep_result(exercise: str, is_right: bool, mistake: str | None) -> None:
    """An exercise stays solved for good, and a wrong answer that is only run again counts once."""
    is_news = "NOT EXISTS (SELECT 1 FROM results WHERE id = :id AND last_mistake IS :mistake)"
    _write(
        _slip(exercise, mistake, is_news),
        (
            "INSERT INTO results VALUES (:id, :right, :mistake) ON CONFLICT (id) DO UPDATE"
            " SET solved = max(solved, :right), last_mistake = :mistake",
            {"id": exercise, "right": is_right, "mistake": mistake},
        ),
    )


def keep_step(kind: str, is_right: bool, mistake: str | None) -> None:
    """One answer to one step of a practice problem."""
    values = {"kind": kind, "lesson": lesson_of(kind), "right": is_right}
    _write(
        (
            "INSERT INTO practice VALUES (:kind, 1, :right) ON CONFLICT (kind) DO UPDATE"
            " SET steps = steps + 1, right_steps = right_steps + :right",
            values,
        ),
        ("UPDATE slips SET right_since = right_since + :right WHERE lesson = :lesson", values),
        _slip(kind, mistake),
    )


def say_trouble() -> None:
    """Print, once, why progress is not being kept. Call it from a cell: a button has no output."""
    _write()  # finds the trouble that a later change would meet
    for file, sentence in _troubles.items():
        if sentence:
            print(sentence)
            _troubles[file] = ""


def _slip(name: str, mistake: str | None, condition: str = "1") -> Change:
    return (
        f"INSERT INTO slips SELECT :mistake, :lesson, 1, 0 WHERE :mistake NOT NULL AND {condition}"
        " ON CONFLICT (mistake, lesson) DO UPDATE SET times = times + 1, right_since = 0",
        {"id": name, "lesson": lesson_of(name), "mistake": mistake},
    )


def _file(folder: Path | None = None) -> Path | None:
    if folder is None and (notebook := this_notebook()):
        folder = work_folder(notebook)
    return None if folder is None or os.environ.get(SWITCH) == "off" else folder / FILE_NAME


def _connect(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(file, isolation_level=None)  # we begin and commit by hand


def _is_new(database: sqlite3.Connection) -> bool:
    """Has it no tables yet? If it has, and is not whole and of our format, raises _Unusable."""
    [(version,)] = database.execute("PRAGMA user_version")
    if version > FORMAT:
        raise _Unusable("newer")
    found = {sql for (sql,) in database.execute("SELECT sql FROM sqlite_master")}
    if version == 0 and not found:
        return True
    is_whole = database.execute("PRAGMA quick_check").fetchall() == [("ok",)]
    if not (is_whole and version == FORMAT and found == set(_definitions())):
        raise _Unusable("damaged")
    return False


def _definitions() -> Iterator[str]:
    return (f"CREATE TABLE {table} WITHOUT ROWID" for table in _TABLES)


def _read(database: sqlite3.Connection) -> Progress:
    rows = database.execute
    return Progress(
        visits=dict(rows("SELECT lesson, notebook FROM visits ORDER BY turn DESC")),
        guesses=dict(rows("SELECT id, option FROM guesses")),
        solved={name for (name,) in rows("SELECT id FROM results WHERE solved")},
        practice={kind: (steps, right) for kind, steps, right in rows("SELECT * FROM practice")},
        slips=[Slip(*row) for row in rows("SELECT * FROM slips ORDER BY times DESC, lesson")],
    )


def _write(*changes: Change) -> None:
    """Make all of these changes, or none."""
    file = _file()
    if file is None:
        return
    try:
        # The system would let an administrator write to it.
        if file.exists() and not file.stat().st_mode & stat.S_IWUSR:
            raise _Unusable("read-only")
        with closing(_connect(file)) as database:
            database.execute("PRAGMA page_size = 1024")  # keeps a new file small
            database.execute("BEGIN IMMEDIATE")
            if _is_new(database):
                for statement in (*_definitions(), f"PRAGMA user_version = {FORMAT}"):
                    database.execute(statement)
            for statement, values in changes:
                database.execute(statement, values)
            database.commit()
    except (_Unusable, sqlite3.Error, OSError, UnicodeError) as error:
        _note_trouble(file, error)


def _note_trouble(file: Path, error: Exception) -> None:
    if isinstance(error, _Unusable):
        trouble = error.args[0]
    else:  # SQLite has subclasses for a full disk, a lock and so on, but none for damage
        trouble = "damaged" if type(error) is sqlite3.DatabaseError else "failed"
    _troubles.setdefault(file, _(_TROUBLE_WORDS[trouble]).format(file=file, cause=error))
