"""The page that JupyterLab opens. For a hub: python -m bayes_course.classroom.first_page FOLDER."""

import os
import sys
from pathlib import Path
from urllib.parse import quote

from bayes_course import progress
from bayes_course.classroom.copies import shipped_lessons


def first_page(folder: Path) -> str:
    """The lesson last worked on, in the learner's own copy if that still has the same name."""
    lessons = {lesson.name[:2]: lesson.name for lesson in shipped_lessons()}
    lesson, notebook = next(iter(progress.read(folder).visits.items()), ("00", ""))
    if not os.path.isfile(folder / notebook):
        notebook = lessons.get(lesson, lessons["00"])
    return f"/lab/tree/{quote(notebook)}"


if __name__ == "__main__":
    print(first_page(Path(sys.argv[1])))
