"""Do a lesson on its page, and look at what the browser keeps of it."""

import json

from playwright.sync_api import expect

from tests.site.serving import SUB_PATH

PAGE = "05_bayes_formula.html"
KEY = f"bayes-course {SUB_PATH} "


def box(page, item):
    return page.locator(f'.answer-box[data-id="{item}"]')


def field(page, exercise):
    return box(page, exercise).get_by_role("textbox")


def reply(page, item):
    return box(page, item).locator(".answer-reply")


def skip_guesses(page):
    for guess in page.locator(".answer-box.guess").all():
        guess.locator(".guess-skip").click()
    return page


def submit(page, exercise, text):
    if "\n" in text and box(page, exercise).locator(".exercise-more").is_visible():
        box(page, exercise).locator(".exercise-more").click()
    field(page, exercise).fill(text)
    box(page, exercise).locator(".exercise-run").click()


def answer(page, exercise, text):
    submit(page, exercise, text)
    expect(reply(page, exercise)).not_to_be_empty(timeout=240_000)
    return reply(page, exercise).text_content()


def stored(page):
    return page.evaluate("({...localStorage})")


def kept(page, name):
    return json.loads(stored(page)[KEY + name])


def plant(page, records):
    texts = {KEY + name: json.dumps(record) for name, record in records.items()}
    page.evaluate("texts => { Object.assign(localStorage, texts) }", texts)


def badge(page):
    return page.locator(".menu [aria-current=page] .answer-badge")
