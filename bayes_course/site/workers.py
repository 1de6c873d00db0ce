"""Do tasks side by side, each in a new process, so that none inherits another's state or memory."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, as_completed, wait
from multiprocessing import active_children, get_context
from signal import SIG_IGN, SIGINT, signal
from typing import TypeVar

from tqdm import tqdm

Result = TypeVar("Result")
_MOST_AT_ONCE = 8  # a lesson can take 700 MB


def run_all(tasks: Sequence[Callable[[], Result]], label: str, unit: str) -> list[Result]:
    """Their results, in order. The first failure, or Ctrl+C, ends them all."""
    for library in ("OPENBLAS", "OMP"):  # the processes fill the cores already
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE)) as threads:
        futures = [threads.submit(_in_a_process, task) for task in tasks]
        try:
            with tqdm(desc=label, total=len(tasks), unit=unit, disable=not tasks) as bar:
                for finished in as_completed(futures):
                    finished.result()
                    bar.update()
        finally:
            running = [future for future in futures if not future.cancel()]
            while wait(running, timeout=0.1).not_done:
                for process in active_children():
                    process.terminate()
    return [future.result() for future in futures]


def _in_a_process(task: Callable[[], Result]) -> Result:
    # One pool with max_tasks_per_child can hang when its workers are ended early.
    with ProcessPoolExecutor(1, get_context("spawn"), signal, (SIGINT, SIG_IGN)) as process:
        return process.submit(task).result()
