"""Run a learner's code as a notebook runs a cell, and leave nothing of it behind."""

import ast
import builtins
import decimal
import io
import linecache
import sys
import traceback
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from fractions import Fraction
from types import ModuleType
from typing import Any

FILE = "<cell>"
MOST_PRINTED = 5_000  # characters


class Printed(io.StringIO):
    """Keeps only the start, as a loop may print without end."""

    def write(self, text: str) -> int:
        room = MOST_PRINTED - self.tell()
        if room >= 0:
            super().write(text if len(text) <= room else f"{text[:room]}…")
        return len(text)


def run(code: str, namespace: dict[str, Any], printed: Printed) -> Any:
    linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
    with redirect_stdout(printed), redirect_stderr(printed):
        return last_value(code, namespace)


def last_value(code: str, namespace: dict[str, Any], file: str = FILE) -> Any:
    """Run a cell, and give what a notebook would display for it."""
    statements = ast.parse(code, file).body
    last = statements.pop() if statements and isinstance(statements[-1], ast.Expr) else None
    exec(compile(ast.Module(statements, []), file, "exec"), namespace)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), file, "eval"), namespace)
    return None


def report(error: BaseException, with_lines: bool) -> str:
    """What Python says of an error, less the lines that are not the learner's."""
    if isinstance(error, ImportError):
        error.__notes__ = []  # Pyodide's advice on installing does not apply here
    described = traceback.TracebackException.from_exception(error)
    # Without the marks under each line, which make no sense once a phone has wrapped it.
    own = [
        (FILE, at.lineno or 0, at.name, at.line) for at in described.stack if at.filename == FILE
    ]
    described.stack = traceback.StackSummary.from_list(own if with_lines else [])
    return "".join(described.format(chain=False))[-MOST_PRINTED:].rstrip()


@contextmanager
def undone_afterwards() -> Iterator[None]:
    """Undo what code does to things that all exercises share, as np.pi = 3.14 does."""
    modules = [module for module in sys.modules.values() if isinstance(module, ModuleType)]
    before = [(shared, dict(vars(shared))) for shared in (*modules, Fraction)]
    depth, built_in = sys.getrecursionlimit(), dict(vars(builtins))
    sys.stdin = io.StringIO()  # a page has no keyboard for input() to wait on
    try:
        with decimal.localcontext(), warnings.catch_warnings(), ExitStack() as settings:
            if np := sys.modules.get("numpy"):
                settings.enter_context(np.errstate())
                settings.enter_context(np.printoptions())
            yield
    finally:
        builtins.__dict__.update(built_in)  # first, as the lines below use them
        sys.setrecursionlimit(depth)
        for shared, attributes in before:
            now = vars(shared)
            if shared in (builtins, Fraction):  # a package, though, gains the modules it imports
                for added in now.keys() - attributes.keys():
                    delattr(shared, added)
            for name, value in attributes.items():
                if name not in now or now[name] is not value:
                    setattr(shared, name, value)
