"""Each lesson's Present button."""

import pytest
from playwright.sync_api import expect

from tests.browser.slides import faults_of, go_to, slide


@pytest.mark.parametrize("folder", ["", "zh/"])
@pytest.mark.parametrize("lesson", ["03_three_bowls", "05_bayes_formula"])
def test_a_lesson_is_presented_with_working_sliders(open_page, folder, lesson):
    page = open_page(f"{folder}{lesson}.html")
    page.locator(".lesson-top a[href^=slides]").click()
    page.locator(".reveal.ready").wait_for()
    while not go_to(page, "view").locator("[type=range]").count():
        page.keyboard.press("PageDown")
    view = slide(page).locator(".view")
    before = view.locator(".bayes-caption").inner_text()
    view.locator("[type=range]").first.fill("1")
    expect(view.locator(".bayes-caption")).not_to_have_text(before)
    expect(view).to_have_attribute("data-state", "right")
    name = view.get_attribute("id")
    page.keyboard.press("ArrowRight")
    expect(slide(page).locator(f"#{name}")).to_have_count(0)
    assert faults_of(page) == []
