"""Work that can wait. It is done a step at a time, on one thread, and never while a cell runs."""

import logging
import threading
import time
from collections.abc import Callable, Hashable, Iterable

from IPython.core.getipython import get_ipython

Step = Callable[[], object]

_waiting: dict[Hashable, tuple[float, list[Step]]] = {}  # name → (when it is due, its steps)
_news = threading.Condition()
_at_work = threading.Lock()
_no_cell_runs = threading.Event()


def later(name: Hashable, steps: Iterable[Step], delay: float = 0) -> None:
    """Take these steps, in place of any still waiting under this name."""
    with _news:
        _waiting[name] = (time.monotonic() + delay, list(steps))
        _news.notify()


def _next_step() -> Step:
    with _news:
        while True:
            for name, (due, steps) in list(_waiting.items()):
                if not steps:
                    del _waiting[name]
                elif due <= time.monotonic() and _no_cell_runs.is_set():
                    _at_work.acquire()
                    return steps.pop(0)
            _news.wait(0.05 if _waiting else None)


def _work() -> None:
    while True:
        try:
            _next_step()()
        except Exception:  # nobody asked for it yet; when they do, the view will show the error
            logging.getLogger(__name__).debug("A chore failed", exc_info=True)
        finally:
            _at_work.release()


def _make_way(_cell: object) -> None:
    with _news:
        _no_cell_runs.clear()
    with _at_work:  # let the step in hand end: matplotlib is not thread-safe
        pass


if shell := get_ipython():
    shell.events.register("pre_run_cell", _make_way)
    shell.events.register("post_run_cell", lambda _: _no_cell_runs.set())
    threading.Thread(target=_work, name="nbutils chores", daemon=True).start()
