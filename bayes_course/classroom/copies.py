"""Give a learner their own copy of the lessons, without ever touching their work."""

import json
from pathlib import Path

from bayes_course.files import write_new

VERSION_KEY = "lesson_version"  # in a notebook's metadata, which survives a learner's edits
REFERENCE_PAGES = ["formula_sheet.ipynb", "glossary.ipynb"]


def shipped_lessons() -> list[Path]:
    package = Path(__file__).parents[1]
    installed, checkout = package / "lessons", package.parent / "notebooks"
    return sorted((installed if installed.is_dir() else checkout).glob("[0-9][0-9]_*.ipynb"))


def shipped_notebooks() -> list[Path]:
    lessons = shipped_lessons()
    return [*lessons, *(lessons[0].with_name(name) for name in REFERENCE_PAGES)]


def lesson_version(notebook: Path) -> str | None:
    """The version of the lesson that a notebook began as, or None if there is no telling."""
    try:
        return json.loads(notebook.read_bytes())["metadata"][VERSION_KEY]
    except (OSError, ValueError, KeyError, TypeError):
        return None


def fresh_copy(lesson: Path) -> bytes:
    """The lesson with nothing run, so that no answer is on screen before its question."""
    notebook = json.loads(lesson.read_bytes())
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False)}\n".encode()


def copy_lessons(folder: Path) -> list[str]:
    """Copy the lessons and reference pages that folder lacks. Returns what to tell the learner."""
    folder.mkdir(parents=True, exist_ok=True)
    news, copied = [], 0
    for lesson in shipped_notebooks():
        copy = folder / lesson.name
        try:
            write_new(copy, fresh_copy(lesson))
            copied += lesson.name not in REFERENCE_PAGES
        except FileExistsError:
            version = lesson_version(copy)
            way_out = "To get ours, rename your file and run this again."
            if version is None:
                news.append(
                    f"{copy.name} is not a copy of our lesson; it was left alone. {way_out}"
                )
            elif version != lesson_version(lesson):
                news.append(f"A newer version of {copy.name} exists; yours was kept. {way_out}")
    if copied:
        news.insert(0, f"Copied {copied} lesson{'s' * (copied > 1)} to {folder}.")
    return news
