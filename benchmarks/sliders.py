"""Mouse to pixel in a real JupyterLab: explore, beside the same figure under plain interact.

python -m benchmarks.sliders. docs/performance.md gives the method.
"""

import sys
import tempfile
from pathlib import Path

import nbformat
import numpy as np
from playwright.sync_api import Browser

from benchmarks.report import print_header, print_row
from tests.lab import CHROMIUM, Lab, Server, chromium, serve

VIEWS = [  # lesson, view, slider
    ("05_bayes_formula", "show_prevalence", "Prevalence"),
    ("06_categorical_naive_bayes", "show_smoothing", "Pseudo-count α"),
    ("08_mnist", "show_settings", "Pseudo-count α"),
]
ROUNDS = 3
STOPS = [0.1, 0.3, 0.7, 0.9, 0.6, 0.2, 0.8, 0.4, 0.95, 0.15, 0.75]  # shares of the slider's length
TARGET = 1 / 3
BASELINE = """from benchmarks.plain import under_interact
under_interact(Out[max(Out)], {cell!r}, globals(), sharp={sharp})"""

# From the next mouse event until the picture it causes is decoded, and its frame is painted.
STOPWATCH = """cell => { window.delay = new Promise(done => {
    document.addEventListener("mousemove", move => {
        cell.addEventListener("load", async load => {
            await load.target.decode();
            requestAnimationFrame(() => setTimeout(() => done(performance.now() - move.timeStamp)));
        }, {capture: true, once: true});
    }, {capture: true, once: true});
}); }"""


def delays(lab: Lab, index: int, label: str) -> list[float]:
    cell = lab.cell_at(index)
    slider = cell.locator(".widget-hslider", has_text=label)
    slider.locator(".noUi-handle").hover()
    track = slider.locator(".noUi-base").bounding_box()
    lab.page.mouse.down()
    found = []
    for share in STOPS:
        cell.evaluate(STOPWATCH)
        lab.page.mouse.move(track["x"] + share * track["width"], track["y"])
        found.append(lab.page.evaluate("window.delay"))
        lab.page.wait_for_timeout(300)
    lab.page.mouse.up()
    return found[1:]  # the first move warms up


def race(browser: Browser, server: Server, lesson: str, view: str, label: str) -> None:
    path = server.folder / f"{lesson}.ipynb"
    notebook = nbformat.read(path, as_version=4)
    index = next(i for i, cell in enumerate(notebook.cells) if f"explore({view}," in cell.source)
    notebook.cells[index + 1 :] = [
        nbformat.v4.new_code_cell(BASELINE.format(cell=notebook.cells[index].source, sharp=sharp))
        for sharp in (False, True)
    ]
    nbformat.write(notebook, path)

    lab = Lab(browser, server, path.name, scale=2)
    lab.run_all()
    if errors := lab.errors():
        sys.exit(f"{lesson} failed: {errors}")
    rounds = [[delays(lab, index + step, label) for step in range(3)] for _ in range(ROUNDS)]
    lab.close()
    ours, plain, sharp = np.median(rounds, axis=(0, 2))
    share = f"{ours / plain:.2f}" + " (missed)" * bool(ours / plain > TARGET)
    times = f"{ours:.0f} ms", f"{plain:.0f} ms", share, f"{sharp:.0f} ms", f"{ours / sharp:.2f}"
    print_row(lesson[:2], f"`{view}`", *times)


def main() -> None:
    if CHROMIUM is None:
        sys.exit("This benchmark needs chromium on PATH.")
    columns = ["Lesson", "View", "`explore`", "`interact`", "Share", "`interact`, sharp", "Share"]
    print_header("Mouse to pixel", *columns)
    with tempfile.TemporaryDirectory() as home, serve(Path(home)) as server, chromium() as browser:
        for view in VIEWS:
            race(browser, server, *view)


if __name__ == "__main__":
    main()
