"""The page "Work your own problem". tests/bayes_course/site/test_problem.py has its sums."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

LONG = {"timeout": 60_000}
MARKUP = "<img src=x onerror=alert(1)>$\\href{x}"


def fill_rows(page, rows):
    for place, row in enumerate(rows):
        for column, text in enumerate(row):
            page.locator(".problem-row").nth(place).locator("input").nth(column).fill(text)


def answer_is(page, text):
    expect(page.locator(".problem-answer")).to_have_text(text, **LONG)
    expect(page.locator(".problem-found")).to_have_attribute("aria-busy", "false")


def test_the_example_needs_no_python(open_page, host):
    page = open_page("problem.html", "phone")
    expect(page.locator(".problem-answer")).to_contain_text("P(ill | positive) = 10/109")
    expect(page.locator(".problem-picture svg")).to_be_visible()
    expect(page.locator(".bayes-working .katex").first).to_be_visible()
    assert not [address for address in host.asked if "pyodide" in address]


def test_a_problem_is_typed_slid_and_sent(open_page, barriers, host):
    page = open_page("problem.html", "phone")
    page.get_by_role("button", name="Clear").tap()
    fill_rows(page, [["box 1", "1/4"], ["box 2"]])
    page.get_by_role("button", name="Add a branch after row 1").tap()
    fill_rows(page, [[], ["gold", "1"], ["tin"]])
    page.get_by_role("button", name="Add a branch after row 4").tap()
    fill_rows(page, [[], [], [], [], ["gold", "1/2"]])
    page.get_by_label("A note for the reader").fill(MARKUP)
    page.get_by_label("Find the probability of").fill("box 1 given glod")
    expect(page.locator(".problem-refusal")).to_contain_text("gold", **LONG)
    expect(page.locator(".problem-picture svg")).to_be_visible()
    page.get_by_label("Find the probability of").fill("box 1 given gold")
    page.get_by_role("button", name="Show the answer").tap()
    answer_is(page, "P(box 1 | gold) = 2/5 = 0.4")
    for part in (".problem-answer", ".problem-slider", ".problem-picture"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert barriers(page) == []

    page.get_by_label("The number to slide").select_option(label="box 2 → gold")
    expect(page.get_by_role("slider")).to_be_enabled()
    page.get_by_role("slider").press("End")
    answer_is(page, "P(box 1 | gold) = 1/4 = 0.25")
    page.get_by_role("button", name="Undo").last.tap()
    answer_is(page, "P(box 1 | gold) = 2/5 = 0.4")
    page.get_by_role("button", name="Remove row 4").tap()
    page.get_by_label("Find the probability of").press_sequentially("en")
    for _step in ("the typing", "the removal"):
        page.get_by_role("button", name="Undo").first.tap()
    answer_is(page, "P(box 1 | gold) = 2/5 = 0.4")
    page.get_by_role("slider").press("End")
    page.get_by_role("button", name="Copy a link").tap()
    sent = open_page(page.url.replace("problem", "zh/problem"), "phone")
    answer_is(sent, "P(box 1 | gold) = 1/4 = 0.25")
    expect(sent.locator(".problem-story")).to_have_text(MARKUP)
    expect(sent.locator(".problem-picture")).to_be_in_viewport()
    expect(sent.locator(".problem-slider select")).to_have_value("4,2")

    page.get_by_role("radio", name="Events").check()
    answer_is(page, "P(choir | piano) = 0.5")
    page.get_by_role("radio", name="Bayes table").check()
    page.get_by_role("button", name="Add an observation").tap()
    fill_rows(page, [["fair", "2/3", "1/2", "1/2"], [MARKUP, "", "9/10", "9/10"]])
    expect(page.locator(".problem-answer")).to_contain_text("81/131", **LONG)
    expect(page.locator("main img, .bayes-working a, .katex-error")).to_have_count(0)
    page.get_by_role("radio", name="Tree").check()
    answer_is(page, "P(box 1 | gold) = 1/4 = 0.25")
    assert not [address for address in host.asked if "numpy" in address]


WHOLE = {"v": 1, "kind": "table", "story": "", "rows": [["a", "1", "1"]], "fields": {}, "event": ""}


def test_a_problem_of_each_kind_outlasts_a_reload_and_a_link_that_was_sent(open_page):
    page = open_page("problem.html")
    page.context.route("**/answers-worker.js", lambda route: route.abort())  # no answer is needed
    note = page.get_by_label("A note for the reader")
    note.fill("my tree")
    page.get_by_role("radio", name="Bayes table").check()
    note.fill("my table")
    page.wait_for_url("**my%20table**")
    page.reload()
    expect(page.locator(".problem.sent")).to_have_count(0)

    page.goto(f"problem.html#{quote(json.dumps(WHOLE))}")
    expect(note).to_have_value("")
    note.fill("the teacher's table")
    page.goto("problem.html")
    expect(note).to_have_value("my table")
    page.get_by_role("radio", name="Tree").check()
    expect(note).to_have_value("my tree")


SMALLEST_PX = """svg => svg.getScreenCTM().a
    * Math.min(...[...svg.querySelectorAll("text")].map(text => text.getAttribute("font-size")))"""


def test_a_crowded_picture_scrolls_and_keeps_its_lettering(open_page, barriers):
    tosses = {"rows": [["0", "H", "0.5"], ["0", "T", ""]], "event": "at least 4 H given H at 1"}
    tosses |= {"kind": "tree", "fields": {"repeat": "steps", "times": "10"}}
    page = open_page(f"problem.html#{quote(json.dumps(WHOLE | tosses))}", "phone")
    answer_is(page, "P(at least 4 H | H₁) = 0.91015625")
    assert page.locator(".problem-picture svg").evaluate(SMALLEST_PX) == pytest.approx(11, abs=0.02)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert barriers(page) == []
    expect(page.locator(".problem-picture")).not_to_have_css("mask-image", "none")
    page.get_by_role("radio", name="Bayes table").check()
    expect(page.locator(".problem-picture")).to_have_css("mask-image", "none")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (json.dumps(WHOLE)[:-9], "cut short"),
        (json.dumps(WHOLE | {"rows": [["a", 1, 1]]}), "damaged"),
        (json.dumps(WHOLE | {"rows": [["a", "1", "1"]] * 61}), "damaged"),
        (json.dumps(WHOLE | {"kind": "constructor"}), "damaged"),
        (json.dumps(WHOLE | {"v": 2}), "newer"),
    ],
)
def test_a_bad_link_is_said(open_page, text, words):
    page = open_page(f"problem.html#{quote(text)}")
    expect(page.locator(".problem-link-notice")).to_contain_text(words)
