"""explore, guess and check, under a real mouse and keyboard."""

import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.lab import Lab, write_notebook

NOTEBOOK = """
```python
import gc

from nbutils import check, explore, guess, plots
from nbutils.widgets import choice, slider
from nbutils.widgets.stage import Stage

def fill(ax, share, colour="black"):
    ax.axvspan(0, share, color=colour)
    return f"{colour} {share} of 100"

def blank_axes():
    ax = plots.panels(height=1)
    ax.set(xlim=(0, 100))
    ax.set_axis_off()
    return ax
```

```python
explore(fill, blank_axes(), share=slider("first", range(101), start=10),
        colour=choice("colour", ["black", "navy"]))
```

```python
explore(fill, blank_axes(), share=slider("second", range(101), start=14))
```

```python
gc.collect()
print("figures:", sum(isinstance(thing, Stage) for thing in gc.get_objects()))
```

```python
guess("06.veto")
```

```python
check("06.pseudo", ...)
```
"""


@pytest.fixture(scope="module")
def lab(browser, server):
    write_notebook(server.folder / "widgets.ipynb", NOTEBOOK)
    lab = Lab(browser, server, "widgets.ipynb", scale=2)
    lab.run_all()
    yield lab
    lab.close()


def filled_share(cell):
    """How much of the picture's width is dark, on the screen itself."""
    shot = Image.open(io.BytesIO(cell.locator(".bayes-picture").screenshot())).convert("L")
    return np.mean(np.asarray(shot)[shot.height // 2] < 100)


def test_a_drag_changes_the_picture_and_ends_on_the_last_value(lab):
    cell = lab.run('"first"')
    expect(cell.locator(".bayes-caption")).to_have_text("black 10 of 100")
    assert filled_share(cell) == pytest.approx(0.1, abs=0.02)
    lab.drag(cell.locator(".widget-hslider"), to=1, steps=60)
    expect(cell.locator(".bayes-caption")).to_have_text("black 100 of 100")
    assert filled_share(cell) > 0.97


def test_the_picture_is_sharp_on_hidpi(lab):
    picture = lab.cell('"first"').locator(".bayes-picture")
    assert picture.evaluate("p => p.naturalWidth >= p.clientWidth * devicePixelRatio")


def test_two_views_do_not_disturb_each_other(lab):
    lab.run('"second"')
    first = lab.run('"first"')
    lab.drag(first.locator(".widget-hslider"), to=1)
    expect(first.locator(".bayes-caption")).to_have_text("black 100 of 100")
    second = lab.cell('"second"')
    expect(second.locator(".bayes-caption")).to_have_text("black 14 of 100")
    assert filled_share(second) == pytest.approx(0.14, abs=0.02)
    lab.drag(second.locator(".widget-hslider"), to=0)
    expect(second.locator(".bayes-caption")).to_have_text("black 0 of 100")
    assert filled_share(lab.cell('"first"')) > 0.97


def test_running_a_cell_again_leaves_one_view_and_one_figure(lab):
    for _ in range(3):
        cell = lab.run('"first"')
    expect(cell.locator(".bayes-picture")).to_have_count(1)
    expect(lab.run("figures:").locator(".jp-OutputArea")).to_contain_text("figures: 2")


def ready_for_keys(cell):
    """A box's script starts just after its controls appear. Until then, arrows are JupyterLab's."""
    expect(cell.locator(".bayes-live[data-trouble]")).to_be_attached()
    return cell


def test_controls_work_from_the_keyboard(lab):
    cell = ready_for_keys(lab.run('"first"'))
    cell.locator(".noUi-handle").focus()
    for key, caption in [
        ("ArrowRight", "black 11"),
        ("End", "black 100"),
        ("ArrowLeft", "black 99"),
    ]:
        lab.page.keyboard.press(key)
        expect(cell.locator(".bayes-caption")).to_have_text(f"{caption} of 100")
    for key in ["Tab", "Tab", "Tab", "Space"]:  # past the readout and the first button
        lab.page.keyboard.press(key)
    expect(cell.locator(".bayes-caption")).to_have_text("navy 99 of 100")


def test_a_guess_can_be_made_from_the_keyboard(lab):
    cell = ready_for_keys(lab.run("guess("))
    cell.get_by_role("radio").first.focus()
    for key in ["Space", "ArrowDown", "ArrowDown"]:
        lab.page.keyboard.press(key)
    expect(cell.get_by_label("Exactly 0")).to_be_checked()
    lock = cell.get_by_role("button", name="Lock in my guess")
    expect(lock).to_be_enabled()
    lab.page.keyboard.press("Tab")
    lab.page.keyboard.press("Enter")
    expect(cell).to_contain_text("Right.")
    group = cell.get_by_role("radiogroup", name="?")  # its name is the question
    names = group.get_by_role("radio").evaluate_all("all => all.map((button) => button.name)")
    assert len(names) > 1 and len(set(names)) == 1 and names[0]


def test_a_guess_is_explained_once_it_is_locked_in(lab):
    cell = lab.run("guess(")
    lock = cell.get_by_role("button", name="Lock in my guess")
    expect(lock).to_be_disabled()
    cell.get_by_label("Much lower").check()
    expect(lock).to_be_enabled()
    expect(cell).not_to_contain_text("The answer is")
    lock.click()
    expect(cell).to_contain_text("Not this one. Three shirts do favour")
    expect(cell).to_contain_text("The answer is “Exactly 0”")
    expect(cell.get_by_label("Exactly 0")).to_be_disabled()


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        ("...", "Not answered yet."),
        ("5/6", "nothing to the total"),
        ("'$a$ <b>b</b>'", "$a$ <b>b</b>"),
        ("0.278", "Right."),
    ],
)
def test_check_replies_to_a_typed_answer(lab, answer, reply):
    cell = lab.run('"06.pseudo"', f'check("06.pseudo", {answer})')
    expect(cell.locator(".jp-OutputArea")).to_contain_text(reply)
