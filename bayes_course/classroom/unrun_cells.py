"""Under an error in a lesson, say so if the cause is a cell above that has not been run.

A reopened lesson's kernel has imported nothing of ours, so ipython-startup/ loads this.
"""

import ast
import json
import symtable
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from bayes_course.classroom.copies import VERSION_KEY
from nbutils.markup import as_html

WORDING = {
    "unrun": "The name “{name}” comes from a cell above, which has not been run. Python forgets "
    "everything when it is stopped. Choose Run → Run All Cells from the menu.",
    "interrupted": "The name “{name}” comes from a cell above, which was interrupted before it "
    "finished. Choose Run → Run All Cells from the menu, and let it finish.",
}


class Adviser:
    def __init__(self, notebook: Path) -> None:
        self.notebook = notebook
        self.finished: set[str] = set()  # the ids of cells whose last run reached its end
        self.interrupted: set[str] = set()

    def after(self, cell_id: str, code: str, error: BaseException | None) -> str | None:
        """Note how a cell's run ended. Returns advice, if there is any."""
        self.finished.discard(cell_id)
        self.interrupted.discard(cell_id)
        if error is None:
            self.finished.add(cell_id)
        elif isinstance(error, KeyboardInterrupt):
            self.interrupted.add(cell_id)
        elif isinstance(error, NameError) or self.interrupted:
            return self._advice(cell_id, code, error)
        return None

    def _advice(self, cell_id: str, code: str, error: BaseException) -> str | None:
        is_missing = isinstance(error, NameError)
        # An interrupted cell can leave a table half filled, which gives errors of other kinds.
        needed = {error.name} if isinstance(error, NameError) else _names_used(code)
        for other, other_code in self._cells_above(cell_id):
            names = sorted(name for name in _names_made(other_code) if name in needed)
            if names and other in self.interrupted:
                return WORDING["interrupted"].format(name=names[0])
            if names and is_missing and other not in self.finished:
                return WORDING["unrun"].format(name=names[0])
        return None

    def _cells_above(self, cell_id: str) -> Iterator[tuple[str, str]]:
        """As they were last saved. A cell that is newer than that counts as the last."""
        notebook = json.loads(self.notebook.read_bytes())
        for cell in notebook["cells"] if VERSION_KEY in notebook["metadata"] else ():
            if cell["id"] == cell_id:
                return
            if cell["cell_type"] == "code":
                yield cell["id"], "".join(cell["source"])


def _names_made(code: str) -> set[str]:
    try:
        symbols = symtable.symtable(code, "<cell>", "exec").get_symbols()
    except SyntaxError:  # a learner's cell may be half written
        return set()
    return {symbol.get_name() for symbol in symbols if symbol.is_local()}


def _names_used(code: str) -> set[str]:
    """In functions too. Those that the cell makes for itself are left out."""
    nodes = ast.walk(ast.parse(code))
    return {node.id for node in nodes if isinstance(node, ast.Name)} - _names_made(code)


def load_ipython_extension(shell: Any) -> None:
    adviser = Adviser(Path(shell.user_ns["__session__"]))

    def after_cell(result: Any) -> None:
        with suppress(Exception):  # advice is never worth an error of its own
            error = result.error_before_exec or result.error_in_exec
            if advice := adviser.after(result.info.cell_id, result.info.raw_cell, error):
                html = f'<p role="alert"><b>{as_html(advice)}</b></p>'
                shell.display_pub.publish({"text/plain": advice, "text/html": html})

    shell.events.register("post_run_cell", after_cell)
