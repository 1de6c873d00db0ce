"""What a reader of the website waits for, on a 10 Mbit/s line. benchmarks.site runs it.

Method. Each figure is the median of three first visits, each in a new Chromium profile at phone
size, from a server that compresses nothing. The first screen runs until the page's load event. The
slider is that of the lesson's last view, which is opened 3 s later, while Python is on its way: the
clock stops when its first frames are in. The verdict is for the first exercise, 30 s after the page
was opened, from the press of the button. "Saving data" asks the page to fetch nothing ahead.
"""

import time
from pathlib import Path

import numpy as np
from playwright.sync_api import Browser

from benchmarks.report import print_header, print_row
from tests.lab import chromium
from tests.site.learning import skip_guesses
from tests.site.serving import SCREENS, served

LESSONS = ("05_bayes_formula", "08_mnist")  # the second needs NumPy
READING, VISITS = 30, 3
SAVE_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
SLIDER = """async view => {
    const start = performance.now();
    location.hash = view.id;
    while (!globalThis.bayesFrames.frames.size) await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""
VERDICT = """async form => {
    const start = performance.now();
    form.querySelector(".exercise-run").click();
    const reply = form.querySelector(".answer-reply");
    while (!reply.textContent) await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""


def visit(browser: Browser, address: str, script: str) -> tuple[float, float, float]:
    with browser.new_context(**SCREENS["phone"]) as context:
        page, opened = context.new_page(), time.monotonic()
        page.add_init_script(script)
        page.goto(address)
        page.wait_for_timeout(3000)
        screen = page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart")
        slider = page.locator("figure.view").last.evaluate(SLIDER)
        exercise = skip_guesses(page).locator(".exercise").first
        page.wait_for_timeout(1000 * (READING - (time.monotonic() - opened)))
        exercise.get_by_role("textbox").fill("1/3")
        return screen, slider, exercise.evaluate(VERDICT)


def time_waits(site: Path) -> None:
    headings = (
        "Lesson",
        "",
        "First screen",
        "A slider's first frames",
        "First verdict (target 1,000)",
    )
    print_header("Waiting at 10 Mbit/s, in ms", *headings)
    with served(site, bits_a_second=10e6) as url, chromium() as browser:
        for lesson in (one for one in LESSONS if (site / f"{one}.html").is_file()):
            for name, script in [("Fetching ahead", ""), ("Saving data", SAVE_DATA)]:
                visits = [visit(browser, f"{url}{lesson}.html", script) for _ in range(VISITS)]
                print_row(lesson[:2], name, *(f"{ms:,.0f}" for ms in np.median(visits, axis=0)))
