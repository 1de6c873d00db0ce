"""The home page: its question, its map, the mistakes to practise, and progress as a file."""

import json
import random

import pytest
from playwright.sync_api import expect

from bayes_course.learner.places import place_of
from bayes_course.learner.standing import MOST_LISTED, STEPS_TO_CLEAR, weaknesses
from bayes_course.lesson import LESSONS
from nbutils.questions.catalogue import find
from nbutils.questions.marking.kinds import Exercise
from nbutils.questions.mistakes import KIND_OF, described
from nbutils.questions.problems import Problem
from nbutils.questions.progress import Slip
from tests.site.learning import PAGE, answer, field, kept, plant, skip_guesses, stored


def record(**fields):
    return fields | {"format": 2}


def typed(text, status=None):
    reply = status and {"language": "en", "status": status, "heading": "", "message": ""}
    return record(text=text, reply=reply)


def home_with(open_page, records):
    page = open_page("index.html", "phone")
    plant(page, records)
    page.reload()
    return page


def save(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    return download.value.path().read_bytes()


def load(page, content):
    page.locator(".progress-news").evaluate("news => news.replaceChildren()")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Load a file").click()
    chooser.value.set_files({"name": "saved.json", "mimeType": "text/plain", "buffer": content})
    expect(page.locator(".progress-news")).not_to_be_empty()
    return page.locator(".progress-news").text_content()


@pytest.mark.parametrize("folder", ["", "zh/"])
def test_the_first_screen_has_a_question_for_a_thumb(open_page, barriers, folder):
    page = open_page(f"{folder}index.html", "phone")
    options = page.locator(".door-options button")
    for part in [page.locator("h1"), page.locator(".door-days"), *options.all()]:
        expect(part).to_be_in_viewport(ratio=1)
    options.last.tap()
    for stop, (hits, warnings, share) in {0: (9, 27, "33.3%"), 4: (45, 55, "81.8%")}.items():
        page.get_by_role("slider").fill(str(stop))
        expect(page.locator(".door-share")).to_have_text(share)
        expect(page.locator(".door-days .warned")).to_have_count(warnings)
        expect(page.locator(".door-days .warned.rainy")).to_have_count(hits)
    expect(page.locator(".door-reply")).to_be_hidden()  # it was true only of the first town
    assert barriers(page) == []


def test_the_one_button_starts_or_goes_on_and_the_map_shows_what_is_done(open_page):
    page = open_page("index.html")
    expect(page.locator(".bayes-start")).to_have_text("Start the course")
    solved = {f"solved {name}": record() for name in LESSONS[3].exercises.core}
    page = home_with(open_page, solved | {"last lesson": record(lesson="03")})
    expect(page.locator('.map [data-lesson="03"] .answer-badge')).to_have_text("Done")
    after = page.locator('.map li:has([data-lesson="03"]) + li a').get_attribute("href")
    page.get_by_role("link", name="Go on with").tap()
    page.wait_for_url(f"**/{after}")


def test_every_lesson_has_a_picture():
    assert [one.stem for one in LESSONS if not (one.folder / "picture.svg").is_file()] == []


def test_the_mistakes_listed_are_those_of_the_notebooks_map(open_page):
    chance = random.Random(26)
    slips = [
        Slip(mistake, chance.choice(["03", "05"]), 2**place, chance.randrange(STEPS_TO_CLEAR + 4))
        for place, mistake in enumerate(
            chance.sample(sorted(KIND_OF), 12) + ["reversed-conditional"]
        )
    ]
    slips[-1] = slips[-1]._replace(lesson="05", right_since=0)
    records = {
        f"slip {s.lesson}.{s.mistake}": record(times=s.times, rightSince=s.right_since)
        for s in slips
    }
    page = home_with(open_page, records)
    expected = weaknesses(slips)[:MOST_LISTED]
    expect(page.locator("#mistakes li b")).to_have_text(
        [described(w.mistake).title for w in expected]
    )
    place = place_of("reversed-conditional", ["05"])
    page.locator("#mistakes a").first.tap()
    expect(page.get_by_role("heading", name=place.section)).to_be_in_viewport()


def test_a_mistake_counts_once_and_practice_clears_it(open_page):
    page = skip_guesses(open_page(PAGE))
    slip = find("05.odds", Exercise).mistakes[0]
    name = f"slip 05.{slip.id}"
    for _again in range(2):
        answer(page, "05.odds", str(slip.answer))
    assert kept(page, name) == record(times=1, rightSince=0)
    plant(page, {name: record(times=1, rightSince=STEPS_TO_CLEAR - 1)})
    home = page.context.new_page()
    home.goto("index.html")
    expect(home.locator("#mistakes")).to_contain_text(described(slip.id).title)

    practice = page.locator(".answer-box.practice")
    practice.get_by_role("button", name="Get a problem").click()
    expect(practice.locator(".bayes-problem")).to_be_visible(timeout=60_000)
    problem = Problem.from_data(kept(page, "practice 05")["problem"])
    practice.get_by_role("textbox").first.fill(str(problem.steps[0].answer))
    practice.get_by_role("button", name="Check").click()
    expect(home.locator("#mistakes")).to_be_hidden()


def test_loading_merges_and_undoes_nothing(open_page):
    there = {
        "solved 05.odds": record(),
        "solved 03.old": {"format": 1},
        "answer 05.odds": typed("3/5 <b>好</b>", "right"),
        "answer 05.cleared": typed("0.1", "wrong"),
        "answer 05.machines": typed("10/21", "right"),
        "guess 05.screening": record(option="b"),
        "guess 05.second": record(option="b"),
        "steps 05": record(steps=9, right=2),
        "slip 05.prior-left-out": record(times=2, rightSince=0),
    }
    here = {
        "done 03": record(),
        "answer 05.odds": typed("0.9", "wrong"),
        "answer 05.cleared": typed("3/17", "right"),
        "answer 05.machines": typed("a draft"),
        "guess 05.screening": record(option=None),
        "guess 05.second": record(option="a"),
        "steps 05": record(steps=5, right=4),
        "slip 05.prior-left-out": record(times=2, rightSince=7),
    }
    taken = ["solved 05.odds", "solved 03.old", "answer 05.odds", "guess 05.screening"]
    merged = here | {name: there[name] for name in taken} | {"steps 05": record(steps=9, right=4)}
    saved, page = save(home_with(open_page, there)), home_with(open_page, here)
    # As Windows' Notepad would save it again.
    assert "is loaded" in load(page, b"\xef\xbb\xbf" + saved.replace(b"\n", b"\r\n"))
    assert {name: kept(page, name) for name in merged} == merged and len(stored(page)) == len(
        merged
    )
    expect(page.locator('.map [data-lesson="05"]')).to_contain_text("of 2 right")
    assert "already has all" in load(page, saved)
    page.goto(f"{PAGE}#recap")
    expect(field(page, "05.odds")).to_have_value("3/5 <b>好</b>")


def test_a_wrong_or_damaged_file_changes_nothing(open_page):
    saved = save(home_with(open_page, {"done 03": record(), "answer 05.odds": typed("x" * 999)}))

    def edited(**changes):
        return json.dumps(json.loads(saved) | changes).encode()

    def adding(name, value):
        return edited(records=json.loads(saved)["records"] | {name: value})

    page = home_with(open_page, {"done 05": record()})
    before = stored(page)
    for content, words in [
        (saved[:-30], "damaged"),
        (b"", "damaged"),
        (b"null", "damaged"),
        (b'{"cells": []}', "damaged"),
        (b"\x89PNG\r\n", "damaged"),
        (b" " * 11_000_000, "damaged"),
        (edited(records=[]), "damaged"),
        (adding("steps 05", record(steps=-1, right=0)), "damaged"),
        (adding("constructor x", record()), "damaged"),
        (adding("solved 05.odds", None), "damaged"),
        (adding("solved 05.odds", {"format": 3}), "newer"),
        (edited(version=2), "newer"),
        (b"SQLite format 3\0", "notebooks"),
    ]:
        said = load(page, content)
        assert words in said and "Nothing was changed" in said, content[:80]
        assert stored(page) == before

    fill = "for (let n = 2 ** 23; n > 200; n /= 2) try { localStorage[n] = 'x'.repeat(n) } catch {}"
    page.evaluate(f"() => {{ {fill} }}")
    before = stored(page)
    assert "is full" in load(page, saved)
    assert stored(page) == before


def test_the_browser_is_asked_to_keep_work_once_there_is_some(open_page):
    page = open_page()
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    page.goto(PAGE)
    assert page.evaluate("window.asked") is None
    skip_guesses(page)
    assert page.evaluate("window.asked")
