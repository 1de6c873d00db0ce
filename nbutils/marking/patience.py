"""Call a learner's function, and stop it if it never ends.

A browser has no signals, threads or subprocesses, so this watches the function line by line.
"""

import sys
import time
from collections.abc import Callable
from types import FrameType
from typing import Any

SECONDS = 2.0  # of the processor, for one call


class Endless(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it pass."""


def call_patiently(run: Callable[[], Any], module: str | None) -> Any:
    """Return run(), or raise Endless. Libraries go unwatched: only the notebook and module are."""
    steps, spent, last = 0, 0.0, _clock()

    def on_call(frame: FrameType, _event: str, _value: Any) -> Any:
        return on_step if frame.f_globals.get("__name__") in ("__main__", module) else None

    def on_step(frame: FrameType, event: str, _value: Any) -> Any:
        nonlocal steps, spent, last
        steps += 1
        if steps % 64 == 0:
            now = _clock()
            # One long wait, such as a first import, is no loop.
            spent, last = spent + min(now - last, SECONDS / 4), now
        if spent > SECONDS and event == "line":
            frame.f_trace = WatchAgain(frame)
            raise Endless
        return on_step

    class WatchAgain:
        """When a tracer raises, Python stops tracing and drops the frame's f_trace. Being dropped
        is this object's cue to start again, so that a bare `except:` is stopped in its turn."""

        def __init__(self, frame: FrameType) -> None:
            self.frame = frame

        def __del__(self) -> None:
            sys.settrace(on_call)
            self.frame.f_trace = on_step

    debugger = sys.gettrace()
    sys.settrace(on_call)
    try:
        return run()
    finally:
        sys.settrace(debugger)


def _clock() -> float:
    # Waiting counts for little: a busy machine must not fail a function, but a sleeping loop ends.
    return time.process_time() + time.monotonic() / 30
