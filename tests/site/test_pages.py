"""The pages around the lessons: as files, and in a browser at two sizes."""

import json
import re
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from playwright.sync_api import expect

from bayes_course.language import LANGUAGES, speaking
from bayes_course.lesson import tagged
from bayes_course.site.articles import SAID_INSTEAD, set_aside
from bayes_course.site.editions import NOTEBOOKS
from bayes_course.site.page_words import WORDS
from nbutils.language import _
from nbutils.widgets.live import STORED
from tests.site.visiting import first_screen_bytes, reveal
from tools.translating.catalogues import template

PAGE = "05_bayes_formula.html"
SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("main *")]
    .filter(box => box.scrollWidth > box.clientWidth + 1 && box.clientWidth > 1)
    .filter(box => !box.parentElement || /auto|scroll/.test(getComputedStyle(box).overflowX))
    .filter(box => !box.matches("pre, textarea, :has(> table), .problem-rows"))
    .map(box => box.outerHTML.slice(0, 80) + box.textContent.slice(0, 80))"""
GAPS_BETWEEN_LINES = """() => [...document.querySelectorAll(".bayes-formula .katex-base + *")]
    .map(piece => [piece.previousSibling, piece].map(one => one.getBoundingClientRect()))
    .filter(([before, after]) => after.left < before.right - 1)
    .map(([before, after]) => after.top - before.bottom)"""
STOPS_THAT_START_A_LINE = """() => [...document.querySelectorAll("article .katex")]
    .filter(formula => /^[.,。，]/.test(formula.nextSibling?.data ?? ""))
    .filter(formula => {
        const stop = new Range();
        stop.setStart(formula.nextSibling, 0);
        stop.setEnd(formula.nextSibling, 1);
        return stop.getBoundingClientRect().left < formula.getBoundingClientRect().right - 1;
    })
    .map(formula => formula.textContent)"""


@pytest.fixture(scope="module")
def pages(site):
    files = [*site.folder.glob("*.html"), *site.folder.glob("??/*.html")]
    return {
        file.relative_to(site.folder).as_posix(): BeautifulSoup(file.read_bytes(), "html.parser")
        for file in sorted(files)
    }


def language_of(name):
    return name.rpartition("/")[0] or "en"


def test_every_link_leads_to_a_file_of_the_site_and_nothing_is_loaded_from_elsewhere(site, pages):
    assert {"index.html", PAGE, "glossary.html", "formula_sheet.html", f"zh/{PAGE}"} <= set(pages)
    for name, page in pages.items():
        for element in page.select("[href], [src]"):
            link = urlsplit(element.get("href") or element["src"])
            if link.netloc:
                assert element.name == "a" and "mybinder" not in link.netloc, (name, element)
            elif link.path:
                target = ((site.folder / name).parent / unquote(link.path)).resolve()
                assert target.is_file() and site.folder in target.parents, (name, element)
    assert (site.folder / ".nojekyll").is_file()


def test_no_markup_or_notebook_notice_shows_through(pages):
    for name, page in pages.items():
        language = language_of(name)
        assert page.html["lang"] == LANGUAGES[language].tag
        prose = "".join(
            text
            for text in page.main.strings
            if not text.find_parent(["pre", "code", "textarea", "math", "table"])
        )
        assert not re.findall(r".{0,20}(?:\*\*|\$\$|\\[a-z]{3}|&#?\w+;|~~~).{0,20}", prose), name
        with speaking(language):
            assert _(STORED) not in prose, name


def test_the_chinese_pages_have_no_english_of_their_own(pages):
    english = {message.id for message in template("site", "zh")}
    for name, page in pages.items():
        if language_of(name) == "zh":
            labels = {element["aria-label"] for element in page.select("[aria-label]")}
            # Code, its columns and the tables of terms keep their English.
            texts = {
                one.strip() for one in page.strings if not one.find_parent(["pre", "code", "table"])
            }
            assert not english & {*texts, *labels} - {""}, name


def test_a_page_has_all_of_its_notebook_and_offers_it_unrun(site, pages):
    page = pages[PAGE]
    cells = nbformat.read(NOTEBOOKS / "05_bayes_formula.ipynb", as_version=4).cells
    code = [cell for cell in cells if cell.cell_type == "code"]
    assert len(page.select(".code-cell")) == len(code)
    folded = [cell.source for cell in code if "jupyter" in cell.metadata]
    assert [pre.text.strip() for pre in page.select(".folded:not([open]) pre")] == folded
    offered = json.loads((site.folder / page.select_one("a[download]")["href"]).read_bytes())
    assert ["".join(cell["source"]) for cell in offered["cells"]] == [c.source for c in cells]
    assert not any(cell.get("outputs") for cell in offered["cells"])
    [example] = [cell for cell in page.select("div.cell") if "# The example" in cell.text]
    assert "To change these numbers" in example.text
    for picture in page.select(".bayes-figure img"):
        assert picture["alt"] and picture["height"] and picture["loading"] == "lazy"


@pytest.mark.parametrize(("screen", "scheme"), [("phone", "dark"), ("desktop", "light")])
def test_every_page_fits_and_has_no_barrier(open_page, barriers, pages, screen, scheme):
    faults = {}
    for name in pages:
        page = open_page(None, screen, color_scheme=scheme)
        weight = first_screen_bytes(page, name)
        assert 50_000 < weight <= 1_500_000, name
        reveal(page)
        faults[name] = page.evaluate(SIDEWAYS)
        # axe is slow, and the languages share their markup, so they take a theme each.
        if (language_of(name) == "en") == (scheme == "dark"):
            faults[name] += barriers(page)
        page.close()
    assert {name: found for name, found in faults.items() if found} == {}


def test_with_scripts_off_a_lesson_reads_as_a_book(open_page):
    page = open_page(PAGE, "phone", java_script_enabled=False)
    expect(page.locator(".bayes-formula .katex-html").first).to_be_visible()
    expect(page.get_by_role("heading", name="Recap")).to_be_visible()
    expect(page.get_by_text("Of 1,000 parts")).to_be_hidden()
    page.locator("summary", has_text="Solution").nth(2).click()
    expect(page.get_by_text("Of 1,000 parts")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 375


@pytest.mark.parametrize("name", ["03_three_bowls.html", PAGE, f"zh/{PAGE}"])
def test_formulas_wrap_as_in_print_however_narrow_the_page(open_page, name):
    page = open_page(name, "phone")
    reveal(page)
    pieces = page.locator(".katex-base").all_text_contents()
    assert any("∣" in piece for piece in pieces)
    assert not [piece for piece in pieces if piece.endswith(("∣", "∩"))]
    page.add_style_tag(content="article { width: 1px }")
    assert min(page.evaluate(GAPS_BETWEEN_LINES)) > 4
    assert page.evaluate(STOPS_THAT_START_A_LINE) == []


def test_the_menu_shows_the_lesson_and_the_section(open_page, barriers):
    page = open_page(f"{PAGE}#odds", "phone")
    bar = page.locator(".bar")
    expect(bar).not_to_be_in_viewport()
    page.mouse.wheel(0, -20)
    expect(bar).to_have_css("transform", "none")  # or Playwright would scroll on to reach it
    page.get_by_text("Menu").tap()
    marked = page.locator(".menu [aria-current]")
    expect(marked).to_have_text(["5. Bayes' formula", "Odds"])
    for shown in [*marked.all(), page.get_by_role("searchbox")]:
        expect(shown).to_be_in_viewport()
    assert barriers(page, ".bar") == []
    page.keyboard.press("Escape")
    expect(marked.first).to_be_hidden()


def test_a_chosen_theme_lasts(open_page):
    page = open_page("credits.html", color_scheme="light")
    page.get_by_text("Menu").click()
    page.get_by_role("button", name="Light or dark").click()
    page.goto(PAGE)
    expect(page.locator("body")).to_have_css("background-color", "rgb(16, 24, 40)")


def test_a_figure_is_enlarged_on_a_phone(open_page):
    page = open_page(f"{PAGE}#the-formula", "phone")
    figure = page.locator("a.bayes-figure").first
    figure.tap()
    assert page.locator("dialog img").bounding_box()["width"] >= 750
    page.get_by_role("button", name=WORDS["close"]).tap()
    expect(page.locator("dialog.bayes-enlarged")).to_have_count(0)
    expect(figure).to_be_focused()


def test_a_finger_that_scrolls_from_a_slider_does_not_move_it(open_page):
    page = open_page(f"{PAGE}#show_prevalence", "phone")
    slider = page.locator("#show_prevalence").get_by_role("slider").last
    expect(slider).to_be_enabled()
    expect(slider).to_be_in_viewport()
    start, touch = slider.input_value(), page.context.new_cdp_session(page)

    def swipe(across, down):
        box = slider.bounding_box()
        for step, kind in enumerate(["touchStart", *["touchMove"] * 4]):
            point = {"x": box["x"] + 9 + step * across, "y": box["y"] + 16 + step * down}
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    swipe(0, 20)
    expect(slider).to_have_value(start)
    swipe(82, 0)
    expect(slider).to_have_value(slider.get_attribute("max"))


@pytest.mark.parametrize("folder", ["", "zh"])
def test_lesson_0_folds_away_the_keys_and_files_of_a_notebook(folder):
    cells = nbformat.read(NOTEBOOKS / folder / "00_start_here.ipynb", as_version=4).cells
    prose = {cell.id: cell.source for cell in cells if cell.cell_type == "markdown"}
    with speaking(folder or "en"):
        aside = [cell.id for cell in tagged(cells, "notebook-only")]
        web = prose | {id: set_aside(prose[id], SAID_INSTEAD.get(id)) for id in aside}
    assert set(SAID_INSTEAD) <= set(aside)
    page = BeautifulSoup(MarkdownIt().render("\n\n".join(web.values())), "html.parser")
    folded = [details.extract() for details in page.select("details")]
    assert not any(details.h2 for details in folded)
    for words in ["Shift+Enter", "Ctrl+S", "Esc", "Kernel", "my-progress.sqlite"]:
        assert words not in page.text and any(words in details.text for details in folded)


def test_the_switch_keeps_the_place_and_the_settings(open_page, site):
    page = open_page(f"{PAGE}?show_coin.heads=3#show_coin")
    coin = page.locator("#show_coin")
    for name, folder in [("中文", "zh/"), ("English", "")]:
        expect(coin).to_be_in_viewport(ratio=0.9)
        page.get_by_role("link", name=name, exact=True).click()
        page.wait_for_url(f"{site.url}{folder}{PAGE}?show_coin.heads=3#*")
        expect(coin.locator(".view-readout").last).to_have_text("3")
    page.locator("#odds").evaluate("heading => heading.scrollIntoView()")
    page.get_by_role("link", name="中文").click()
    expect(page.locator("#odds:lang(zh)")).to_be_in_viewport()


def test_opened_from_a_disk_it_says_how_to_serve_it(open_page, site):
    page = open_page(PAGE)
    expect(page.get_by_text("http.server")).to_be_hidden()
    page.goto((site.folder / PAGE).as_uri())
    expect(page.get_by_text("http.server")).to_be_visible()
    expect(page.get_by_role("heading", name="Recap")).to_be_visible()
