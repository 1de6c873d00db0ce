"""A learner who uses no mouse works through a lesson, stops, and comes back."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.lab import Lab, serve

LESSON = "01_venn_diagrams.ipynb"
GUESS = 'guess("01.reverse")'


class Keyboard:
    """It presses keys, and only looks at the page."""

    def __init__(self, lab):
        self.lab, self.keys = lab, lab.page.keyboard

    def place(self):
        return self.lab.page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex")

    def run_through(self, text):
        """Shift+Enter until the cell that holds text has been run. Returns that cell."""
        index = next(i for i, cell in enumerate(self.lab.cells()) if text in cell["source"])
        for place in range(self.place(), index + 1):
            self.keys.press("Shift+Enter")
            expect(self.cell(place + 1)).to_contain_class("jp-mod-active")
        return self.cell(index)

    def cell(self, index):
        return self.lab.page.locator(f'.jp-Cell[data-windowed-list-index="{index}"]')

    def tab_to(self, control, key="Shift+Tab"):
        expect(control).to_be_enabled()
        for _ in range(20):
            self.keys.press(key)
            if control.evaluate("control => control === document.activeElement"):
                return
        pytest.fail(f"{key} does not reach {control}")


def work_by_keyboard(lab):
    hands = Keyboard(lab)
    keys = hands.keys

    guess = hands.run_through(GUESS)
    reply = guess.locator(".bayes-guess-reply[role=status]")
    expect(reply).to_be_empty()  # it is there before its text, so the text is announced
    hands.tab_to(guess.get_by_role("radio").last)
    keys.press("Space")
    hands.tab_to(guess.get_by_role("button", name="Lock in my guess"), "Tab")
    keys.press("Enter")
    expect(reply).not_to_be_empty()
    expect(guess.get_by_role("button", name="Reset")).to_be_focused()

    view = hands.run_through("explore(show_overlap")
    expect(view.locator(".bayes-caption")).not_to_be_empty()
    before = view.locator(".bayes-caption").inner_text()
    hands.tab_to(view.get_by_role("slider", name="Students in both"))
    keys.press("ArrowRight")
    expect(view.locator(".bayes-caption")).not_to_have_text(before)

    exercise = hands.run_through('check("01.cafe"')
    expect(exercise.get_by_role("status")).to_contain_text("Not answered yet.")
    hints = hands.cell(hands.place()).locator("details").first
    hands.tab_to(hints.locator("summary"), "Tab")
    keys.press("Enter")
    expect(hints).to_have_attribute("open", "")
    for key in ["ArrowUp", "Enter"]:
        keys.press(key)
    expect(exercise.locator(".cm-content")).to_be_focused()
    for key in ["ControlOrMeta+Home", "Shift+End"]:
        keys.press(key)
    keys.type("tea_answer = 0.7")
    keys.press("Shift+Enter")
    expect(exercise.get_by_role("alert").filter(has_text="Right.")).to_be_visible()

    practice = hands.run_through('practice("01")')
    step = practice.locator("li:has(input[type=text])").first
    hands.tab_to(step.get_by_role("textbox"))
    keys.type("987")
    keys.press("Enter")
    expect(step.locator(".bayes-reply")).not_to_be_empty()
    hands.tab_to(practice.get_by_role("button", name="Check"), "Tab")
    keys.press("Enter")
    expect(practice.get_by_role("button", name="Check")).to_be_focused()
    assert lab.errors() == []


def save_the_guess(lab):
    for _ in range(40):  # the kernel makes a new still when it has a quiet moment
        lab.page.keyboard.press("ControlOrMeta+s")
        lab.page.wait_for_timeout(500)
        if "(your guess)" in str(nbformat.read(lab.server.folder / LESSON, 4)):
            return
    pytest.fail("The saved lesson does not show the guess.")


def test_a_lesson_is_done_by_keyboard_and_remembered(browser, tmp_path):
    with serve(tmp_path, remember=True) as server:
        lab = Lab(browser, server, LESSON)
        assert not any(cell.get("outputs") for cell in lab.cells())
        work_by_keyboard(lab)
        save_the_guess(lab)
        lab.close()

    with serve(tmp_path, remember=True) as server:
        with browser.new_context() as context:
            assert LESSON in context.request.get(f"{server.url}/?token={server.token}").url
        lab = Lab(browser, server, LESSON)
        expect(lab.cell(GUESS)).to_contain_text("(your guess)")
        expect(lab.cell(GUESS)).to_contain_text("Run All Cells")

        lab.run("import ")
        guess = lab.run(GUESS)
        expect(guess.get_by_role("radio").last).to_be_checked()
        expect(guess.get_by_role("radio").last).to_be_disabled()
        guess.get_by_role("button", name="Reset").click()
        expect(guess.get_by_role("radio").last).not_to_be_checked()
        expect(guess.locator(".bayes-guess-reply")).to_be_empty()
        guess.get_by_role("radio").last.check()
        expect(guess.get_by_role("button", name="Lock in my guess")).to_be_enabled()
        lab.put_away()

        lab.turn_to("00_start_here.ipynb")
        lab.run_all()
        course_map = lab.cell("show_map()")
        expect(course_map).to_contain_text("Go on with 1. Venn diagrams")
        expect(course_map.get_by_role("row", name="1. Venn")).to_contain_text("1 of 2 right")
        expect(course_map).to_contain_text("in practice: 0 of 1 tries")
        lab.close()
