"""The whole build: gather the shared files, run the lessons that have changed, write the pages."""

import shutil
from functools import partial
from pathlib import Path

from bayes_course.language import speaking
from bayes_course.site import borrowed, offline
from bayes_course.site.destination import replacing
from bayes_course.site.editions import Edition
from bayes_course.site.keeping import folder_digest, survey
from bayes_course.site.package import write_package
from bayes_course.site.pages import Book, unkept_page, write_pages
from bayes_course.site.parts import PARTS
from bayes_course.site.repository import Repository
from bayes_course.site.running import Job, run
from bayes_course.site.supplies import STATIC, program
from bayes_course.site.workers import run_all
from nbutils.locking import locked
from nbutils.widgets.live import ELEMENT


def build(
    editions: list[Edition], site: Path, cache: Path, repository: Repository | None, is_quick: bool
) -> int:
    """Returns the number of lessons that had to be run."""
    program("node")
    cache.mkdir(parents=True, exist_ok=True)
    with locked(cache), replacing(site) as draft:
        assets = _write_assets(draft, editions)  # first, as it finds out what is missing
        versions = survey()
        jobs = [
            Job(notebook, edition.language, cache, versions, is_quick)
            for edition in editions
            for notebook in edition.lessons
        ]
        lessons = {job.notebook: kept for job in jobs if (kept := job.finished())}
        changed = [job for job in jobs if job.notebook not in lessons]
        # The largest go first, so that no core is left to finish a long lesson alone.
        changed.sort(key=lambda job: -job.notebook.stat().st_size)
        results = run_all([partial(run, job) for job in changed], "Lessons", "lesson")
        lessons |= {job.notebook: kept for job, kept in zip(changed, results, strict=True)}
        write_package(draft)
        credits = borrowed.write_licences(draft)
        books = [Book(edition, editions, assets, repository, credits) for edition in editions]
        run_all([partial(write_pages, book, lessons, draft) for book in books], "Pages", "language")
        offline.write_worker(draft, {edition.folder: unkept_page(edition) for edition in editions})
        (draft / ".nojekyll").touch()  # so that GitHub Pages serves the files as they are
    return len(changed)


def write_static(folder: Path) -> None:
    """The site's own styles and scripts, and the helper's that they all use."""
    shutil.copytree(STATIC, folder, dirs_exist_ok=True)
    (folder / "element.js").write_text(f"export {{ element }};\n{ELEMENT}", encoding="utf-8")


def _write_assets(draft: Path, editions: list[Edition]) -> str:
    """The files that all pages share. Their folder is named by its content, to outwit caches."""
    folder = draft / "assets" / "unnamed"
    write_static(folder)
    borrowed.copy_into(folder)
    offline.draw_icons(folder)
    for edition in editions:
        with speaking(edition.language):
            for part in PARTS.values():
                part.assets(folder, edition.language)
    named = folder.rename(folder.with_name(folder_digest(folder)))
    return f"{named.relative_to(draft).as_posix()}/"
