"""Guesses, exercises and practice, in a real browser with real Pyodide.

Python takes seconds to start, so each test that needs it follows one learner a long way.
"""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from bayes_course.language import speaking
from bayes_course.lesson import LESSONS
from nbutils import check
from nbutils.questions import replies
from nbutils.questions.catalogue import find
from nbutils.questions.marking.kinds import Exercise, Question
from nbutils.questions.problems import Problem, mark, retold
from tests.bayes_course.site.test_practice import DEALT_BY_FE0D094, format_1
from tests.site.learning import (
    KEY,
    PAGE,
    answer,
    badge,
    box,
    field,
    kept,
    plant,
    reply,
    skip_guesses,
    stored,
    submit,
)

RIGHT_UPDATE = """def update(prior, likelihood_ratios):
    return probability_from(odds(prior) * math.prod(likelihood_ratios))
import math"""


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_verdicts_are_pythons(open_page, barriers, screen):
    page = skip_guesses(
        open_page(PAGE, screen, color_scheme={"phone": "dark"}.get(screen, "light"))
    )
    slips = [str(mistake.answer) for mistake in find("05.odds", Exercise).mistakes]
    for text in [
        *slips,
        "0.9",
        "60",
        "three fifths",
        "<b>好</b>",
        "1/0",
        "６０％",
        "３／５",
        "0,6",
    ]:
        assert answer(page, "05.odds", text) == repr(check("05.odds", text))
    assert answer(page, "05.machines", "") == repr(check("05.machines"))
    assert answer(page, "05.machines", "0.2 × 5% / 0.021") == repr(check("05.machines", "10/21"))
    for body in ["prior", "prior * sum(likelihood_ratios) / 0", "prior * likelihood_ratios[-1]"]:
        function = eval(f"lambda prior, likelihood_ratios: {body}")
        found = answer(page, "05.clues", f"def update(prior, likelihood_ratios): return {body}")
        # Each version of Python words its errors in its own way.
        assert found.split("Error")[0] == repr(check("05.clues", function)).split("Error")[0]

    answer(page, "05.clues", "print('<i>one</i>')\nnp_missing")
    expect(box(page, "05.clues").locator(".exercise-printed")).to_have_text("<i>one</i>")
    expect(box(page, "05.clues").locator(".exercise-error")).to_contain_text("line 2")
    work_a_problem(page)
    assert not barriers(page, ".answer-box")
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    answer(page, "05.cleared", "3/17")

    # A verdict goes with its answer: it stays over a reload, and goes at the first change.
    page.reload()
    expect(field(page, "05.odds")).to_have_value("0,6")
    expect(reply(page, "05.odds")).to_have_text(repr(check("05.odds", "0,6")))
    expect(badge(page)).to_have_text("1 of 2 right")
    field(page, "05.odds").press("1")
    expect(reply(page, "05.odds")).to_be_empty()


def work_a_problem(page):
    practice = page.locator(".answer-box.practice")
    practice.get_by_role("button", name="Get a problem").click()
    expect(practice.locator(".bayes-problem")).to_be_visible(timeout=240_000)
    practice.get_by_role("button", name="New problem").click()
    page.wait_for_function(
        "key => JSON.parse(localStorage[key]).number == 2", arg=f"{KEY}practice 05"
    )
    problem = in_hand(page)
    expect(practice.locator(".bayes-problem")).to_contain_text(problem.text)
    typed = [str(float(problem.steps[0].answer)), "777", *[""] * (len(problem.steps) - 2)]
    for number, text in enumerate(typed[:2]):
        practice.get_by_role("textbox").nth(number).fill(text)
    practice.get_by_role("button", name="Check").click()
    for number, found in enumerate(mark(problem, typed)[:2]):
        expect(practice.locator(".bayes-reply").nth(number)).to_have_text(found.reply)
    assert kept(page, "steps 05") == {"steps": 2, "right": 1, "format": 2}


def in_hand(page):
    return Problem.from_data(kept(page, "practice 05")["problem"])


def test_practice_of_format_1_keeps_its_question_and_its_answers(open_page):
    dealt = next(one for one in DEALT_BY_FE0D094 if one["lesson"] == "05" and one["number"] > 1)
    typed = [f"{answer:.8f}" for answer in dealt["answers"].values()]
    record = format_1(dealt, typed) | {"checked": [typed[0], *[""] * len(typed[1:])]}
    page = open_page("index.html")
    plant(page, {"practice 05": record})
    page.goto(PAGE)
    practice = skip_guesses(page).locator(".answer-box.practice")
    practice.scroll_into_view_if_needed()
    expect(practice.locator("li").first).to_have_attribute("data-outcome", "right", timeout=240_000)
    assert [one.input_value() for one in practice.get_by_role("textbox").all()] == typed
    practice.get_by_role("button", name="Check").click()
    expect(practice.locator('li[data-outcome="right"]')).to_have_count(len(typed))
    record = kept(page, "practice 05")
    assert (record["format"], record["problem"]["numbers"]) == (2, dealt["numbers"])
    assert kept(page, "steps 05")["steps"] == len(typed) - 1

    record["problem"]["steps"] = "damaged"
    plant(page, {"practice 05": record})
    page.reload()
    practice.scroll_into_view_if_needed()
    expect(practice.locator(".answer-trouble")).to_contain_text("damaged", timeout=240_000)
    practice.get_by_role("textbox").first.fill("1/2")
    assert kept(page, "practice 05") == record


def test_a_lesson_stays_done_when_its_exercises_change(open_page):
    def change_exercises(page):
        added = "\nfacts.lessons['05'].push('05.new'); export default facts;"

        def edit(route):
            script = route.fetch().text().replace("export default", "const facts =")
            route.fulfill(body=script + added, content_type="text/javascript")

        page.route("**/answers-facts.js", edit)

    def solved(names, version):
        page = open_page("search.html")
        plant(page, {f"solved {name}": {"format": version} for name in names})
        return page

    today, long_ago = LESSONS[5].exercises.core, ["05.cleared", "05.machines"]
    for names, version, is_seen_first, is_done in [
        (today, 2, True, True),
        (today | {*long_ago}, 2, False, False),
        (long_ago, 1, False, True),
        (long_ago[:1], 1, False, False),
    ]:
        page = solved(names, version)
        if is_seen_first:
            page.goto(PAGE)
            expect(badge(page)).to_have_text("Done")
        change_exercises(page)
        page.goto(PAGE)
        expect(badge(page)).to_contain_text("Done" if is_done else "right")
        assert (f"{KEY}done 05" in stored(page)) == is_done


def test_every_worked_solution_is_right_and_no_starter_is(open_page, site):
    page = open_page()
    others = sorted({file.name for file in site.folder.glob("[01][0-9]_*.html")} - {PAGE})
    for name in [*others, PAGE]:
        page.goto(name)
        exercises = skip_guesses(page).locator(".answer-box.exercise").all()
        assert exercises
        for exercise in exercises:
            item = exercise.get_attribute("data-id")
            answer(page, item, field(page, item).input_value())
            assert reply(page, item).get_attribute("data-status") == "unanswered", item
            solution = exercise.locator("xpath=following::details//pre").first.text_content()
            assert answer(page, item, solution) == f"Right. {find(item, Exercise).why}"
        expect(badge(page)).to_have_text("Done")
        for place in (exercises[-1], page.locator(".bayes-neighbours")):
            expect(place.get_by_text("You have done this lesson.")).to_be_visible()

    page.goto("index.html")
    panel = page.locator(".bayes-progress")
    expect(panel).to_contain_text(f"Lessons done: {len(others) + 1} of {len(LESSONS)}.")
    page.evaluate("localStorage['another site'] = 'kept'")
    page.once("dialog", lambda dialog: dialog.dismiss())
    panel.get_by_role("button", name="Start the course again").click()
    assert f"{KEY}solved 05.odds" in stored(page)
    page.once("dialog", lambda dialog: dialog.accept())
    panel.get_by_role("button", name="Start the course again").click()
    expect(panel).not_to_contain_text("Lessons done")
    assert not [key for key in stored(page) if key.startswith(KEY)]
    assert stored(page)["another site"] == "kept"


def test_failures_are_said_and_the_next_answer_is_marked(open_page, host):
    page = open_page()
    page.clock.install()
    page.goto(PAGE)
    skip_guesses(page)
    assert not [address for address in host.asked if "pyodide" in address or ".zip" in address]

    odds = box(page, "05.odds")
    host.refuses = "asm.bin"
    host.sends_python.clear()
    submit(page, "05.odds", "3/5")
    expect(odds.locator(".bayes-failure")).to_be_visible()
    expect(field(page, "05.odds")).to_have_value("3/5")
    host.refuses = None
    odds.get_by_role("button", name="Try again").click()
    expect(odds.get_by_role("progressbar")).to_be_visible()
    expect(odds).to_contain_text("Loading Python")
    field(page, "05.odds").fill("3/50")  # while the reply to 3/5 is on its way
    host.sends_python.set()
    expect(odds.locator(".answer-wait")).to_be_empty(timeout=240_000)
    assert f"{KEY}solved 05.odds" in stored(page)
    expect(reply(page, "05.odds")).to_be_empty()

    loop = "def update(prior, likelihood_ratios):\n    while True: pass"
    assert "kept running" in answer(page, "05.clues", loop)
    answer(page, "05.bug", "import math\nmath.prod = odds = None")
    assert answer(page, "05.clues", RIGHT_UPDATE).startswith("Right.")

    submit(page, "05.bug", "import itertools\nsum(itertools.count())")
    expect(box(page, "05.bug").get_by_role("button", name="Stop")).to_be_visible()
    submit(page, "05.machines", "10/21")  # it waits its turn
    page.clock.run_for(20_000)
    expect(reply(page, "05.bug")).to_contain_text("kept running for 20 seconds")
    expect(reply(page, "05.machines")).to_contain_text("Right.", timeout=240_000)

    submit(page, "05.bug", "while True: pass")
    box(page, "05.bug").get_by_role("button", name="Stop").click()
    expect(reply(page, "05.bug")).to_contain_text("was stopped")


def test_the_chinese_page_goes_on_with_the_same_work(open_page, site):
    if not (site.folder / "zh" / PAGE).exists():
        pytest.skip("the site was built without Chinese")
    page = skip_guesses(open_page(PAGE, "phone"))
    answer(page, "05.odds", "3/5")
    work_a_problem(page)
    page.get_by_role("textbox").last.fill("0.12")
    page.goto(f"zh/{PAGE}")
    expect(reply(page, "05.odds")).to_have_attribute("data-status", "right")
    practice = page.locator(".answer-box.practice")
    practice.scroll_into_view_if_needed()
    with speaking("zh"):
        expect(practice).to_contain_text(retold(in_hand(page)).text, timeout=240_000)
        assert answer(page, "05.odds", "６／５") == repr(check("05.odds", Fraction(6, 5)))
    expect(practice.locator("li").first).to_have_attribute("data-outcome", "right")
    expect(practice.get_by_role("textbox").last).to_have_value("0.12")


def test_a_guess_holds_back_what_follows(open_page):
    page = open_page(PAGE)
    first, second = box(page, "05.screening"), box(page, "05.second")
    expect(first.locator(".guess-waiting")).to_be_visible()
    expect(page.locator("article img:visible, article figure:visible")).to_have_count(0)
    expect(page.locator(".bayes-neighbours")).to_be_hidden()
    page.emulate_media(media="print")
    expect(second).to_be_visible()
    page.emulate_media(media="screen")
    expect(second).to_be_hidden()

    question = find("05.screening", Question)
    first.get_by_role("radio").first.focus()
    for key in ["ArrowDown", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(first.get_by_role("button", name="Reset")).to_be_focused()
    page.reload()
    expected = re.sub("<.*?>", "", replies.reply(question, question.options[1].id))
    expect(reply(page, "05.screening")).to_have_text(expected)
    expect(second).to_be_visible()
    expect(box(page, "05.odds")).to_be_hidden()
    first.get_by_role("button", name="Reset").click()
    expect(reply(page, "05.screening")).to_be_empty()
    expect(second).to_be_visible()


def test_links_and_searches_lead_past_a_guess(open_page):
    page = open_page(PAGE)
    heading = page.locator("section", has=box(page, "05.cleared")).locator("h2").get_attribute("id")
    page.get_by_text("Menu").click()
    page.locator(f'.menu a[href="#{heading}"]').click()
    expect(box(page, "05.cleared")).to_be_in_viewport()
    page.reload()
    expect(box(page, "05.cleared")).to_be_in_viewport()
    page.goto(f"{PAGE}?highlight=Gigerenzer&in=recap")
    expect(page.locator(".highlighted")).to_be_in_viewport()
    assert not [key for key in stored(page) if key.startswith(KEY)]

    book = open_page(PAGE, java_script_enabled=False)
    expect(box(book, "05.bug").locator("pre").first).to_contain_text("def ill_given_positive")
    expect(book.locator(".answer-box button:visible")).to_have_count(0)
    expect(box(book, "05.odds")).to_be_visible()


def test_typing(open_page, host):
    host.refuses = "pyodide"
    page = open_page(PAGE)
    code = field(skip_guesses(page), "05.clues")
    code.fill("")
    code.press_sequentially("def f():\nfor x in y:  # all\npass\n")
    for key in ["Shift+Tab", "r", "Escape", "Tab"]:
        page.keyboard.press(key)
    expect(code).to_have_value("def f():\n    for x in y:  # all\n        pass\n    r")
    expect(box(page, "05.clues").get_by_role("button", name="Indent", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    expect(code).to_have_value(re.compile("\n        r$"))

    page.evaluate("addEventListener('submit', () => (window.submits = (window.submits ?? 0) + 1))")
    keyboard = page.context.new_cdp_session(page)
    field(page, "05.odds").focus()
    keyboard.send("Input.imeSetComposition", {"text": "3", "selectionStart": 1, "selectionEnd": 1})
    page.keyboard.press("Enter")
    assert page.evaluate("window.submits") is None
    keyboard.send("Input.insertText", {"text": "３"})
    page.keyboard.press("Enter")
    assert page.evaluate("window.submits") == 1


def test_two_tabs_keep_each_others_work_and_another_site_has_its_own(open_page, host):
    host.refuses = "pyodide"
    one = open_page(PAGE)
    other = one.context.new_page()
    other.goto(PAGE)
    field(skip_guesses(one), "05.odds").fill("1/2")
    field(other, "05.machines").fill("1/3")
    expect(field(other, "05.odds")).to_have_value("1/2")
    expect(field(one, "05.machines")).to_have_value("1/3")

    other.goto(f"copy/{PAGE}")
    expect(box(other, "05.screening").locator(".guess-waiting")).to_be_visible()


def test_records_that_cannot_be_read_are_left_alone(open_page, host):
    host.refuses = "pyodide"
    page = open_page("index.html")
    records = {
        f"{KEY}guess 05.screening": '{"format": 1, "opt',
        f"{KEY}guess 05.second": '{"format": 3, "choice": 3}',
        f"{KEY}answer 05.odds": '{"format": 1, "text": 5}',
    }
    page.evaluate("records => Object.assign(localStorage, records)", records)
    page.goto(PAGE)
    field(skip_guesses(page), "05.odds").fill("1/2")
    for item, word in [("05.screening", "damaged"), ("05.second", "newer"), ("05.odds", "damaged")]:
        expect(box(page, item).locator(".answer-trouble")).to_contain_text(word)
    assert records.items() <= stored(page).items()


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (
            "Object.defineProperty(window, 'localStorage', "
            "{ get() { throw new DOMException('', 'SecurityError') } })",
            "does not let",
        ),
        (
            "for (let size = 2 ** 23; size >= 1; size /= 2) "
            "try { localStorage[size] = 'x'.repeat(size) } catch {}",
            "is full",
        ),
    ],
    ids=["blocked", "full"],
)
def test_the_lesson_goes_on_without_storage(open_page, script, words):
    page = open_page()
    page.add_init_script(script)
    page.goto(PAGE)
    skip_guesses(page)
    expect(box(page, "05.second").locator(".answer-trouble")).to_contain_text(words)
    expect(box(page, "05.odds")).to_be_visible()
