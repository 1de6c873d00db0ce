"""Lesson 03's game on a page, against the notebook's. Also how any moment is fetched."""

from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from bayes_course.controls.game import BowlsGame
from bayes_course.figures.bowls import headline, scores
from bayes_course.site.moments import game
from bayes_course.site.moments.probing import template
from bayes_course.site.page_words import WORDS
from tests.site.moment_pages import STILL, editions, fits_the_screen, moment_of, scroll_to_moment

PLAY = """(figure, moves) => moves.map((move) => {
  figure.querySelectorAll("button, input")[move].click();
  const all = (selector, read) => [...figure.querySelectorAll(selector)].map(read);
  return {
    words: all(".moment-game > :first-child .moment-title, figcaption", (e) => e.textContent),
    buttons: all("button", (button) => [button.textContent, button.disabled]),
    scores: all("dd", (score) => score.textContent),
    shares: all(".moment-shares span", (share) => Number(share.style.flexGrow)),
  };
})"""


@pytest.fixture(scope="module", params=editions("03"))
def moment(request, browser, tmp_path_factory):
    with moment_of(request.param, browser, tmp_path_factory.mktemp("game")) as moment:
        yield moment


def played(control, moves):
    """What the notebook shows after each move: a lifter's place, or else a button's after them."""
    buttons = [control.stay, control.switch, control.next, control.many, control.clear]
    for move in moves:
        if move < len(control.lifters):
            control.lifter.index = move
        elif not (button := buttons[move - len(control.lifters)]).disabled:
            button.click()
        tally = control.value.tally().values()
        yield {
            "words": [headline(control.value), control.value.commentary()],
            "buttons": [[button.description, button.disabled] for button in buttons],
            "scores": [score for counts in tally for score in scores(counts)],
            "shares": [count for counts in tally for count in counts],
        }


def test_the_same_moves_give_the_notebooks_own_rounds_words_and_tally(moment):
    control = moment.lesson["bowls_game"]
    moves = Random(0).choices(range(7), [4, 4, 20, 20, 40, 10, 0.5], k=moment.inputs) + [5] * 25
    with patch.object(moment.explorer, "_redraw"):  # no pictures are needed
        expected = list(played(control, moves))
    assert moment.live().locator(".moment").evaluate(PLAY, moves) == expected
    assert "," in "".join(expected[-1]["scores"]), "a tally must reach the thousands"


@pytest.mark.parametrize("priors", [None, {"C": 0, "B": 0.75, "A": 0.25}])
def test_other_priors_are_dealt_as_python_deals_them(moment, priors):
    control, page = BowlsGame(seed=1, priors=priors), moment.page()
    tables = game.tables(SimpleNamespace(controls={"game": control}))
    page.route("**/*.json", lambda route: route.fulfill(json=tables))
    scroll_to_moment(page)
    moves = [2, 4, 5, 1, 3, 4, 5, 0] * 3
    assert page.locator(".moment.live").evaluate(PLAY, moves) == list(played(control, moves))


def test_a_phone_shows_the_whole_game_and_the_keyboard_can_play_it(moment, barriers):
    page = moment.live("phone")
    stay, _switch, next_round, many, _clear = page.get_by_role("button").all()
    many.tap()
    while stay.is_disabled():
        next_round.tap()
    covered = page.locator("img").get_attribute("src")
    stay.press("Enter")
    expect(next_round).to_be_focused()
    assert page.locator("img").get_attribute("src") != covered
    assert page.locator("img").evaluate("picture => picture.decode().then(() => picture.width)")
    assert fits_the_screen(page)
    assert barriers(page) == []


def test_tables_wait_for_the_reader_and_a_failed_fetch_can_be_tried_again(moment):
    page = moment.page()
    assert page.evaluate("performance.getEntries().filter((e) => e.name.endsWith('.json'))") == []
    page.route("**/*.json", lambda route: route.abort(), times=1)
    scroll_to_moment(page)
    expect(page.get_by_role("alert")).to_contain_text(WORDS["failed"])
    expect(page.locator(".moment")).to_contain_text(STILL)
    page.get_by_role("button", name=WORDS["retry"]).press("Enter")
    expect(page.get_by_role("radio").first).to_be_focused()
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator(".moment")).not_to_contain_text(STILL)


def test_without_scripts_the_still_is_shown(moment):
    expect(moment.page(java_script_enabled=False).locator(".moment")).to_have_text(STILL)


def test_a_sentence_becomes_a_template_whatever_the_order_of_its_values():
    assert template("8 after 9", read=9, second=8) == "{second} after {read}"


@pytest.mark.parametrize("sentence", ["Read as 9.", "9, 8 or 9"])
def test_a_sentence_that_has_changed_stops_the_build(sentence):
    with pytest.raises(ValueError, match="once in"):
        template(sentence, read=9, second=8)
