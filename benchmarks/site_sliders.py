"""Mouse to pixel on the web edition's pages, beside the same figure under interact in JupyterLab.

python -m benchmarks.site_sliders [NN...]. It builds those lessons, unless SITE_FOLDER names a site
that has them. The stopwatch and the moves are those of benchmarks.sliders.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from playwright.sync_api import Browser

from benchmarks.report import print_header, print_row
from benchmarks.sliders import ROUNDS, VIEWS, delays, drag, run_with_rivals
from tests.lab import CHROMIUM, Server, chromium, serve
from tests.site.serving import served


def on_the_site(browser: Browser, url: str, lesson: str, view: str, label: str) -> list[float]:
    page = browser.new_page(viewport={"width": 1280, "height": 720}, device_scale_factor=2)
    page.goto(f"{url}{lesson}.html#{view}", wait_until="networkidle")
    figure = page.locator(f"#{view}")
    slider = figure.get_by_role("slider", name=label)
    slider.hover()
    page.locator("#keep-lesson [role=status]:not(:empty)").wait_for(timeout=240_000)
    page.wait_for_timeout(10_000)  # for Python, which has been fetched ahead, to start
    page.wait_for_function("globalThis.bayesFrames?.frames.size")
    page.wait_for_timeout(1500)
    found = [delay for _ in range(ROUNDS) for delay in drag(figure, slider)]
    page.close()
    return found


def under_interact(
    browser: Browser, server: Server, lesson: str, view: str, label: str
) -> list[float]:
    lab, index = run_with_rivals(browser, server, lesson, view)
    found = [delay for _ in range(ROUNDS) for delay in delays(lab, index + 1, label)]
    lab.close()
    return found


def main() -> None:
    if CHROMIUM is None:
        sys.exit("This benchmark needs chromium on PATH.")
    views = [view for view in VIEWS if view[0].startswith(tuple(sys.argv[1:]) or "")]
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as built:
        if (site := os.environ.get("SITE_FOLDER")) is None:
            site, lessons = built, [lesson for lesson, _, _ in views]
            command = ["-m", "bayes_course.site", *lessons, "--lang", "en", "--out", site]
            subprocess.run([sys.executable, *command], check=True, stdout=sys.stderr)
        print_header("Mouse to pixel on the site", "Lesson", "View", "Frames in", "`interact`")
        with served(site) as url, serve(Path(home)) as server, chromium() as browser:
            for view in views:
                ours = np.median(on_the_site(browser, url, *view))
                theirs = np.median(under_interact(browser, server, *view))
                cells = f"{ours:.0f} ms (target {theirs / 10:.0f})", f"{theirs:.0f} ms"
                print_row(view[0][:2], f"`{view[1]}`", *cells)


if __name__ == "__main__":
    main()
