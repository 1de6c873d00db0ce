"""Each lesson on an upright phone. tests/course/test_stacked_figures.py measures the lettering."""

import pytest
from playwright.sync_api import expect

from nbutils.plots.layout import NARROW_WIDTH, SMALLEST_LETTERING
from tests.site.learning import PAGE
from tests.site.visiting import reveal

SCREEN = {"width": 390, "height": 844}
LEAST_SCALE = 11 / (SMALLEST_LETTERING * 100 / 72)  # a figure's own pixel is 1/100 inch

FIGURES = """() => [...document.querySelectorAll(".bayes-figure img, .bayes-picture")].map(img => {
    const source = img.parentElement.querySelector("source");
    const own = source && matchMedia(source.media).matches ? source : img;
    const top = img.closest(".view")?.getBoundingClientRect().top;
    return {
        cell: img.closest(".cell").id,
        own: Number(own.getAttribute("width")),
        shown: img.getBoundingClientRect().width,
        tall: top === undefined ? 0 : img.getBoundingClientRect().bottom - top,
    };
})"""
WRAPPED_CELLS = """() => [...document.querySelectorAll(".dataframe :is(th, td)")].filter(cell => {
    const range = new Range();
    range.selectNodeContents(cell);
    return new Set([...range.getClientRects()].map(line => Math.round(line.top))).size > 1;
}).map(cell => cell.textContent)"""


def test_every_figure_is_stacked_and_large_and_has_its_sliders_on_the_screen(open_page, site):
    faults, count = [], 0
    for file in sorted([*site.folder.glob("[01]?_*.html"), *site.folder.glob("zh/[01]?_*.html")]):
        name = file.relative_to(site.folder).as_posix()
        page = open_page(name, "phone", viewport=SCREEN)
        reveal(page)
        room = SCREEN["height"] - page.locator(".bar").bounding_box()["height"]
        for figure in page.evaluate(FIGURES):
            count += 1
            is_stacked = figure["own"] < 110 * NARROW_WIDTH
            if (
                not is_stacked
                or figure["shown"] < LEAST_SCALE * figure["own"]
                or figure["tall"] > room
            ):
                faults.append((name, figure))
        faults += [(name, cell) for cell in page.evaluate(WRAPPED_CELLS)]
        page.close()
    assert count > 5 and faults == []


def test_a_bayes_table_keeps_its_posterior_in_sight_and_code_has_the_whole_width(open_page):
    page = open_page(PAGE, "phone", viewport=SCREEN)
    reveal(page)
    row = page.locator(".dataframe", has_text="posterior").first.locator("tbody tr").first
    row.scroll_into_view_if_needed()
    expect(row.locator("td").last).to_be_in_viewport(ratio=0.99)
    assert row.inner_text().split("\t")[1:] == ["1/50", "4/5", "2/125", "16/65 ≈ 0.246"]
    for code in page.locator(".code pre, .exercise textarea:visible").all():
        assert code.bounding_box()["width"] == pytest.approx(390, abs=1)
    page.set_viewport_size({"width": 900, "height": 600})
    expect(row.locator("td").first).to_have_text("1/50 = 0.02", use_inner_text=True)


def test_a_view_keeps_its_setting_when_the_phone_is_turned(open_page):
    page = open_page(f"{PAGE}?show_coin.heads=3#show_coin", "phone")
    coin = page.locator("#show_coin")
    for size, form in [((844, 390), "wide"), ((390, 844), "stacked")]:
        page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        expect(coin).to_have_attribute("data-form", form)
        expect(coin).to_have_attribute("data-state", "right")
        expect(coin).to_contain_text("P(heads = 3 |")
        drawn = coin.locator("img").evaluate("img => img.naturalWidth / img.naturalHeight")
        assert (drawn < 1) == (form == "stacked")
