"""Every lesson in a real kernel: its running time, its peak memory and each view's update.

python -m benchmarks.lessons [NN ...]. docs/performance.md gives the method.
"""

import ast
import re
import sys
from datetime import datetime
from pathlib import Path

from nbclient import NotebookClient
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from benchmarks.report import print_header, print_row
from tools.build_notebooks import SOURCES, read_source

TIME_VIEW = """from benchmarks.plain import update_times as _times
_view = {view}
print((_view.view.__name__, *_times(_view, {cell!r}, globals())))"""
WORKBENCH = {  # these cells show a view that they do not make: the view, and its axes
    "bench.score": ("bench._scores", "score_axes"),
    "bench.explanation": ("bench._reasons", "row_axes"),
}
PEAK_KB = """print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])"""


def measure(source: Path) -> tuple[float, float, list[tuple[str, float, float]]]:
    notebook = read_source(source)
    own = [cell for cell in notebook.cells if cell.cell_type == "code"]
    notebook.cells, timers, peak = [], [], new_code_cell(PEAK_KB)
    for cell in own:
        notebook.cells.append(cell)
        if code := _timer_for(cell.source):
            timers.append(new_code_cell(code))
            notebook.cells.append(timers[-1])
    notebook.cells.append(peak)
    NotebookClient(notebook, kernel_name="python3", store_widget_state=False).execute()
    return sum(map(_seconds, own)), _printed(peak) * 1024 / 1e6, list(map(_printed, timers))


def _timer_for(cell: str) -> str | None:
    if cell in WORKBENCH:
        view, axes = WORKBENCH[cell]
        timer = TIME_VIEW.format(view=view, cell=f"explore(view, _views.{axes}())")
        return f"from bayes_course.own_data import views as _views\n{timer}"
    if re.search(r"^explore\(", cell, re.MULTILINE):
        return TIME_VIEW.format(view="Out[max(Out)]", cell=cell)
    return None


def _seconds(cell: NotebookNode) -> float:
    stamps = cell.metadata.execution
    start, end = (datetime.fromisoformat(stamps[f"iopub.status.{s}"]) for s in ("busy", "idle"))
    return (end - start).total_seconds()


def _printed(cell: NotebookNode) -> object:
    return ast.literal_eval("".join(o.text for o in cell.outputs if o.get("name") == "stdout"))


def main() -> None:
    chosen = [s for s in SOURCES if s.name.startswith(tuple(sys.argv[1:]) or "")]
    results = {source.stem: measure(source) for source in chosen}
    print_header("Lessons", "Lesson", "Run All", "Peak memory")
    for lesson, (seconds, megabytes, _) in results.items():
        print_row(lesson, f"{seconds:.0f} s", f"{megabytes:.0f} MB")
    print_header("Views", "Lesson", "View", "`explore`", "Plain", "Share")
    for lesson, (_, _, views) in results.items():
        for name, ours, plain in views:
            times = f"{ours * 1e3:.0f} ms", f"{plain * 1e3:.0f} ms"
            print_row(lesson[:2], f"`{name}`", *times, f"{ours / plain:.2f}")


if __name__ == "__main__":
    main()
