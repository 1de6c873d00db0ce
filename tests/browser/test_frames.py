"""Frames drawn ahead, views whose kernel is busy or gone, and sliders for every hand."""

import io
import re

import nbformat
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.lab import Lab, serve, write_notebook

NOTEBOOK = """
```python
import gc, threading, time

import comm
import ipywidgets

from nbutils import explore, guess, plots
from nbutils.widgets import choice, draw_ahead, slider
from bayes_course.controls.pad import drawing_pad

calls, waited_for, slow_calls, unit = [], [], [], {"name": "cm"}

def fill(ax, share, colour="black"):
    "A dark bar, as long as the share."
    calls.append(share)
    if threading.current_thread().name != "nbutils chores":
        waited_for.append(share)
    ax.axvspan(0, share, color=colour)
    return f"{colour} {share} {unit['name']}"

def blank_axes():
    ax = plots.panels(height=1)
    ax.set(xlim=(0, 10))
    ax.set_axis_off()
    return ax

shared = slider("Shared", range(11))
```

```python
@draw_ahead
def ahead(ax, share, colour):
    "A dark bar, as long as the share."
    return fill(ax, share, colour)

explore(ahead, blank_axes(), share=slider("Ahead", range(11), start=2, show="{} tenths".format),
        colour=choice("colour", ["black", "navy"]))
```

```python
def slow(ax, share):
    time.sleep(3 * (share == 10))
    slow_calls.append(share)
    return fill(ax, share)

explore(slow, blank_axes(), share=shared)
```

```python
explore(lambda ax, ink: "blank" if ink is None else "inked", blank_axes(), ink=drawing_pad())
```

```python
guess("00.coins")
```

```python
pass  # scratch
```
"""
FORGET_FRAMES = "Object.assign(globalThis.bayesFrames ?? {}, { frames: new Map(), bytes: 0 })"
FRAMES_HELD = "count => globalThis.bayesFrames.frames.size >= count"


@pytest.fixture(scope="module")
def lab(in_shared_tab, server):
    write_notebook(server.folder / "frames.ipynb", NOTEBOOK)
    with in_shared_tab("frames.ipynb") as lab:
        lab.page.evaluate(FORGET_FRAMES)  # so that only ours are counted
        lab.run_all()
        yield lab


def scratch(lab, code):
    lab.run("# scratch", f"{code}  # scratch")
    return "".join(lab.cells()[-1]["outputs"][0]["text"]).strip()


def filled_share(cell):
    shot = Image.open(io.BytesIO(cell.locator(".bayes-picture").screenshot())).convert("L")
    return np.mean(np.asarray(shot)[shot.height // 2] < 100)


def with_frames(lab):
    cell = lab.run("def ahead")
    expect(cell.locator(".bayes-caption")).to_contain_text("black 2")
    cell.get_by_role("slider").focus()
    lab.page.wait_for_function(FRAMES_HELD, arg=11, timeout=60_000)
    return cell


def test_held_frames_are_swapped_without_the_kernel_drawing(lab):
    scratch(lab, "calls.clear(); waited_for.clear(); print()")
    cell = with_frames(lab)
    for key, share in [("ArrowRight", 3), ("End", 10), ("Home", 0), ("ArrowRight", 1)]:
        lab.page.keyboard.press(key)
        expect(cell.locator(".bayes-caption")).to_have_text(f"black {share} cm")
        assert filled_share(cell) == pytest.approx(share / 10, abs=0.02)
    calls, waited_for = eval(scratch(lab, "print((calls, waited_for))"))
    assert set(waited_for) == {2}  # where it starts
    # A frame that is on its way when the browser asks again is drawn twice.
    assert list(dict.fromkeys(calls)) == [2, 3, 1, 4, 0, 5, 6, 7, 8, 9, 10]


def test_held_frames_need_no_answer_from_the_kernel(lab):
    cell = with_frames(lab)
    kernel = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
    lab.page.evaluate(f"() => {{ {kernel}._ws.send = () => {{}}; }}")
    lab.page.keyboard.press("End")
    expect(cell.locator(".bayes-caption")).to_have_text("black 10 cm")
    lab.page.evaluate(f"() => {{ delete {kernel}._ws.send; }}")


def test_no_frame_is_shown_for_other_settings_or_older_data(lab):
    cell = with_frames(lab)
    cell.get_by_role("button", name="navy").click()
    cell.get_by_role("slider").press("End")
    expect(cell.locator(".bayes-caption")).to_have_text("navy 10 cm")
    cell = with_frames(lab)
    scratch(lab, "unit['name'] = 'mm'; print()")
    lab.cell("def ahead").get_by_role("slider").press("ArrowRight")
    expect(cell.locator(".bayes-caption")).to_have_text("black 3 mm")
    scratch(lab, "unit['name'] = 'cm'; print()")


def test_a_frame_that_the_browser_has_dropped_is_drawn_again(lab):
    cell = with_frames(lab)
    lab.page.evaluate("bayesFrames.frames.clear()")
    lab.page.keyboard.press("End")
    expect(cell.locator(".bayes-caption")).to_have_text("black 10 cm")


def test_a_learners_own_view_is_not_drawn_ahead_and_says_when_it_waits(lab):
    scratch(lab, "slow_calls.clear(); print()")
    cell = lab.cell("def slow")
    for key, share in [("ArrowRight", 1), ("Home", 0), ("ArrowRight", 1)]:
        cell.get_by_role("slider").press(key)
        expect(cell.locator(".bayes-caption")).to_have_text(f"black {share} cm")
    lab.page.keyboard.press("End")
    expect(cell.get_by_text("Waiting for Python")).to_be_visible()
    expect(cell.locator(".bayes-caption")).to_have_text("black 10 cm")
    expect(cell.get_by_text("Waiting for Python")).to_be_hidden()
    assert scratch(lab, "shared.value = 0; print(slow_calls)") == "[1, 0, 1, 10, 0]"


def test_running_a_cell_again_leaks_no_widget_and_spares_another_cells_control(lab):
    count = "print(len(comm.get_comm_manager().comms), shared.comm is not None)"
    before = scratch(lab, count)
    for text in ["def ahead", "def slow", "drawing_pad())", "guess("] * 2:
        lab.run(text)
    assert scratch(lab, count) == before and before.endswith("True")


def test_a_slider_is_named_spoken_and_left_alone_by_a_clicker(lab):
    cell = lab.run("def ahead")
    slider = cell.get_by_role("slider", name="Ahead")
    slider.press("PageDown")
    slider.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", "3 tenths")
    expect(cell.get_by_role("status").filter(has_text="black 3 cm")).to_be_visible()
    expect(cell.get_by_role("img", name="A dark bar, as long as the share.")).to_be_visible()
    expect(cell.locator(".bayes-stored")).to_have_css("display", "none")
    lab.page.set_viewport_size({"width": 800, "height": 720})
    lab.page.wait_for_timeout(500)
    track, view = (cell.locator(part).bounding_box() for part in (".noUi-base", ".bayes-live"))
    lab.page.set_viewport_size({"width": 1280, "height": 720})
    assert track["width"] > 0.8 * view["width"]


def test_shift_enter_goes_on_after_a_guess(lab):
    cell = lab.run("guess(")
    cell.get_by_role("radio").first.press("Space")
    cell.get_by_role("button", name="Lock in my guess").press("Enter")
    expect(cell).to_contain_text("The answer is")
    lab.page.keyboard.press("Shift+Enter")
    expect(lab.page.locator(".jp-Cell.jp-mod-active")).to_contain_text("# scratch")


def test_a_saved_view_shows_the_settings_that_were_left(lab, server):
    cell = with_frames(lab)
    lab.page.keyboard.press("End")
    expect(cell.locator(".bayes-caption")).to_have_text("black 10 cm")
    for _ in range(60):
        lab.page.wait_for_timeout(500)
        lab.command("docmanager:save")
        still, words = nbformat.read(server.folder / lab.name, 4).cells[2].outputs
        if still.data["text/plain"] == "black 10 cm":
            break
    assert set(still.data) == {"image/png", "text/plain"}
    assert re.search("Ahead: 10 tenths.*black 10 cm.*Run All Cells", words.data["text/html"])


def expect_notice(lab, words):
    for text in ["def ahead", "drawing_pad())", "guess("]:
        cell = lab.cell(text)
        expect(cell.get_by_text(words)).to_be_visible()
        expect(cell.locator(".bayes-caption")).to_be_hidden()


def follow_advice(lab):
    advice = lab.cell("def ahead").locator(".bayes-notice").inner_text()
    menu, item = re.search(r"Choose (\w+) → (.*) from the menu", advice).groups()
    lab.page.get_by_role("menuitem", name=menu, exact=True).click()
    asks = lab.page.evaluate("!!jupyterapp.shell.currentWidget.sessionContext.session")
    lab.page.get_by_role("menu").get_by_text(item).click()
    if asks:  # only a kernel that is running has anything to lose
        lab.page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(lab.cell("guess(").locator(".bayes-notice")).to_be_empty()


def test_a_view_says_when_its_kernel_or_server_is_gone(browser, tmp_path):
    session = "jupyterapp.shell.currentWidget.sessionContext"
    with serve(tmp_path) as server:
        write_notebook(server.folder / "frames.ipynb", NOTEBOOK)
        lab = Lab(browser, server, "frames.ipynb")
        lab.run_all()
        for ending in ("restartKernel", "shutdown"):
            expect(lab.cell("def ahead").locator(".bayes-caption")).to_be_visible()
            lab.page.evaluate(f"{session}.{ending}()")
            expect_notice(lab, "Python was stopped or restarted")
            # ipywidgets' broken-link icon would take a place in the grid, and displace the label.
            slider = lab.cell("def ahead").locator(".widget-hslider").first
            icon = "(it, name) => getComputedStyle(it, '::before')[name]"
            assert "none" in [slider.evaluate(icon, name) for name in ("content", "display")]
            follow_advice(lab)
        expect(lab.cell("def ahead").locator(".bayes-caption")).to_be_visible()
    expect_notice(lab, re.compile("connection to Python is lost|Python was stopped"))
    lab.page.close()
