"""The whole build: run the lessons that have changed, gather the shared files, write the pages."""

import os
import shutil
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from multiprocessing import active_children, get_context
from pathlib import Path
from signal import SIG_IGN, SIGINT, signal

from tqdm import tqdm

from bayes_course.files import locked
from bayes_course.language import speaking
from bayes_course.site import formulas
from bayes_course.site.destination import replacing
from bayes_course.site.editions import Edition
from bayes_course.site.keeping import Kept, folder_digest, survey
from bayes_course.site.pages import Book, write_pages
from bayes_course.site.parts import parts
from bayes_course.site.running import Job, run
from bayes_course.site.supplies import program

STATIC = Path(__file__).parent / "static"


def build(editions: list[Edition], site: Path, cache: Path, binder: str | None = None) -> int:
    """Returns the number of lessons that had to be run."""
    program("node")
    cache.mkdir(parents=True, exist_ok=True)
    with locked(cache), replacing(site) as draft, _workers() as workers:
        assets = _write_assets(draft, editions)  # first, as it finds out what is missing
        jobs = _jobs(editions, cache)
        lessons = {job.notebook: kept for job in jobs if (kept := job.finished())}
        changed = [job for job in jobs if job.notebook not in lessons]
        lessons |= _run_all(changed, workers)
        books = [Book(edition, editions, assets, binder) for edition in editions]
        writing = [workers.submit(write_pages, book, lessons, draft) for book in books]
        for written in tqdm(as_completed(writing), "Pages", len(books), unit="language"):
            written.result()
        (draft / ".nojekyll").touch()  # or GitHub Pages would leave out _static
    return len(changed)


@contextmanager
def _workers() -> Iterator[ProcessPoolExecutor]:
    """A new process for each task, so that no lesson inherits another's state or memory."""
    for library in ("OPENBLAS", "OMP"):  # the workers fill the cores already
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    cores = min(os.cpu_count() or 1, 8)  # a lesson can take 700 MB
    with ProcessPoolExecutor(
        cores, get_context("spawn"), signal, (SIGINT, SIG_IGN), max_tasks_per_child=1
    ) as workers:
        try:
            yield workers
        except BaseException:
            for worker in active_children():
                worker.terminate()
            workers.shutdown(cancel_futures=True)
            raise


def _jobs(editions: list[Edition], cache: Path) -> list[Job]:
    versions = survey()
    return [
        Job(notebook, edition.language, cache, versions)
        for edition in editions
        for notebook in edition.lessons
    ]


def _run_all(jobs: list[Job], workers: ProcessPoolExecutor) -> dict[Path, Kept]:
    # The largest go first, so that no core is left to finish a long lesson alone.
    jobs = sorted(jobs, key=lambda job: -job.notebook.stat().st_size)
    running = {workers.submit(run, job): job.notebook for job in jobs}
    finished = tqdm(as_completed(running), "Lessons", len(jobs), unit="lesson", disable=not jobs)
    return {running[done]: done.result() for done in finished}


def _write_assets(draft: Path, editions: list[Edition]) -> str:
    """The files that all pages share. Their folder is named by its content, to outwit caches."""
    folder = draft / "assets" / "unnamed"
    shutil.copytree(STATIC, folder)
    formulas.assets(folder.parent)
    for edition in editions:
        with speaking(edition.language):
            for part in parts().values():
                if hasattr(part, "assets"):
                    part.assets(folder, edition.language)
    named = folder.rename(folder.with_name(folder_digest(folder)))
    return f"{named.relative_to(draft).as_posix()}/"
