"""Fetching ahead, keeping pages for when there is no signal, and updating them."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from bayes_course.site.page_words import WORDS
from tests.site.learning import PAGE, answer, box, field, skip_guesses

LONG = {"timeout": 180_000}
KEPT_FILES = """async () => {
    const name = (await caches.keys()).find(one => one.endsWith("files"));
    return (await (await caches.open(name)).keys()).map(request => request.url);
}"""
UNFINISHED = """async () => {
    const name = (await caches.keys()).find(one => one.endsWith("pages"));
    const pages = await (await caches.open(name)).matchAll();
    return pages.filter(page => !JSON.parse(page.headers.get("Bayes-Keeping")).isWhole).length;
}"""


@pytest.fixture
def visit(open_page):
    def open_one(name, script=""):
        page = open_page(None, "phone", service_workers="allow")
        page.add_init_script(script)
        page.goto(name)
        return page

    return open_one


def until_kept(page):
    expect(page.locator("#keep-lesson")).to_contain_text(WORDS["lesson-kept"], **LONG)
    return page


def lose_the_signal(page, host):
    host.is_down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def slides(page, stop):
    coin = page.locator("#show_coin")
    coin.get_by_role("slider").last.fill(str(stop))
    expect(coin).to_contain_text(f"P(heads = {stop + 1} |", timeout=30_000)


def test_an_opened_lesson_is_finished_with_no_signal(visit, host):
    page = until_kept(visit(PAGE))
    assert not [address for address in host.asked if "numpy" in address]
    assert len([address for address in host.asked if address.endswith("asm.bin")]) == 1
    assert not page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"]
    lose_the_signal(page, host)
    page.goto(f"{PAGE}?class=7b")
    slides(skip_guesses(page), 1)
    page.set_viewport_size({"width": 844, "height": 390})
    slides(page, 7)
    assert answer(page, "05.odds", "3/5").startswith("Right.")
    page.locator(".practice-start").click()
    expect(page.locator(".bayes-problem")).to_be_visible(**LONG)

    page.goto("03_three_bowls.html")
    expect(page.get_by_role("heading")).to_have_text("No signal")
    page.get_by_role("link", name="The course").click()
    with page.expect_download():
        page.get_by_role("button", name="Save to a file").click()
    expect(page.locator("#keep-course")).to_contain_text("no signal: 1 of")


def test_numpy_comes_when_an_answer_asks_for_it(open_page, host):
    page = skip_guesses(open_page(PAGE))
    assert answer(page, "05.odds", "3/5").startswith("Right.")
    assert not [address for address in host.asked if "numpy" in address]
    code = "import numpy\nprint('once')\nnumpy.pi = 3\nfloat(numpy.divide(3, 5))"
    assert answer(page, "05.odds", code).startswith("Right.")
    expect(box(page, "05.odds").locator(".exercise-printed")).to_have_text("once\n0.6")
    answer(page, "05.odds", "import numpy\nnumpy.pi")
    expect(box(page, "05.odds").locator(".exercise-printed")).to_contain_text("3.14")


def test_a_request_to_save_data_fetches_nothing_ahead(visit, host):
    page = visit(PAGE, "Object.defineProperty(navigator.connection, 'saveData', { value: true })")
    button = page.get_by_role("button", name=re.compile(r"Keep this lesson.*\(\d+ MB\)"))
    expect(button).to_be_visible(**LONG)
    page.wait_for_timeout(4000)
    assert not [one for one in host.asked if re.search("pyodide|pack|\\.zip", one)]
    button.tap()
    until_kept(page)


def test_a_slider_stops_what_is_being_fetched_ahead(visit, host):
    host.sends_python.clear()
    page = visit(PAGE)
    with page.expect_request("**/pyodide.asm.bin"):
        pass
    with page.expect_event("requestfailed", lambda request: request.url.endswith("asm.bin")):
        page.evaluate("location.hash = 'show_coin'")
    slides(page, 2)
    host.sends_python.set()
    until_kept(page)


def test_one_button_keeps_the_course_and_a_sign_in_page_is_never_kept(visit, host):
    page, host.signs_in = visit("zh/index.html"), "background.jpg"
    place = page.locator("#keep-course")
    size = int(re.search(r"(\d+) MB", place.get_by_role("button").inner_text())[1])
    place.get_by_role("button").tap()
    expect(place.get_by_role("progressbar")).to_be_visible()
    expect(place).to_contain_text("下载中断了", **LONG)
    host.signs_in = None
    place.get_by_role("button").tap()
    expect(place).to_contain_text("整门课程都已", **LONG)
    assert place.locator("progress").evaluate("bar => bar.value / 1e6") == pytest.approx(
        size, abs=1
    )

    lose_the_signal(page, host)
    page.goto("zh/search.html?q=似然比")
    page.locator("#search-results a").first.tap()
    page.wait_for_url("**#found")
    page.evaluate("location.hash = 'show_coin'")
    coin = page.locator("#show_coin")
    coin.get_by_role("slider").last.fill("0")
    expect(coin.locator(".bayes-caption")).to_contain_text("= 1 |")
    page.goto("zh/problem.html")
    page.locator(".problem-row input").nth(1).fill("50%")
    expect(page.locator(".problem-answer")).to_contain_text("10/11", **LONG)

    page.goto("zh/index.html")
    page.locator(".keeping-forget").tap()
    expect(place.get_by_role("button")).to_be_visible()


def test_the_course_goes_on_being_kept_from_another_page(visit, host):
    page, host.refuses = visit("index.html"), "pack"
    page.locator("#keep-course button").tap()
    expect(page.locator("#keep-course")).to_contain_text("has stopped", **LONG)
    host.refuses = None
    page.goto("credits.html")
    for _try in range(180):
        if page.evaluate(UNFINISHED) == 0:
            break
        page.wait_for_timeout(500)
    page.goto("index.html")
    expect(page.locator("#keep-course")).to_contain_text(WORDS["course-kept"], timeout=10_000)


def test_a_site_beneath_this_one_is_left_alone(visit, host):
    page = visit("credits.html")
    page.wait_for_function("navigator.serviceWorker.controller")
    address = "copy/" + page.locator("[rel=icon]").get_attribute("href")
    fetched = "address => fetch(address, { cache: 'no-store' }).then(one => one.ok, () => false)"
    assert page.evaluate(fetched, address)
    lose_the_signal(page, host)
    assert not page.evaluate(fetched, address)


def next_build(site, folder):
    """The same site, as if its scripts had changed: their folder and the lists have new names."""
    shutil.copytree(site.folder, folder, ignore=shutil.ignore_patterns("zh", "bayes-*.zip"))
    [scripts] = [one.parent for one in folder.glob("assets/*/look.css")]
    scripts.rename(scripts.with_name("new"))
    for file in [*folder.glob("*.html"), *folder.glob("lists/*")]:
        text = file.read_text("utf-8").replace(scripts.name, "new").replace("lists/", "lists/new")
        file.unlink()
        name = f"new{file.name}" if file.suffix == ".json" else file.name
        text = text.replace('"bayes-build" content="', '"bayes-build" content="new')
        file.with_name(name).write_text(text, "utf-8")
    return scripts.name


def test_an_update_never_mixes_builds_or_loses_work(visit, host, site, tmp_path):
    def builds_in_use():
        names = page.evaluate("performance.getEntriesByType('resource').map(one => one.name)")
        return set(re.findall(r"assets/(\w+)/", " ".join(names)))

    page = until_kept(visit(PAGE))
    field(skip_guesses(page), "05.odds").fill("3/5")
    old = next_build(site, tmp_path / "next")

    # The signal goes when the new build is half fetched.
    host.folder, host.refuses = tmp_path / "next", "answers-course"
    page.reload()
    assert builds_in_use() == {"new"}
    expect(page.locator("#keep-lesson")).to_contain_text("has stopped", **LONG)
    lose_the_signal(page, host)
    page.reload()
    assert builds_in_use() == {old}
    slides(page, 3)
    assert answer(page, "05.cleared", "3/17").startswith("Right.")

    # Any page of the new build brings the kept ones up to date, and the old files then go.
    host.is_down, host.refuses = False, None
    page.goto("credits.html")
    for _try in range(240):
        if not [address for address in page.evaluate(KEPT_FILES) if old in address]:
            break
        page.wait_for_timeout(500)
    lose_the_signal(page, host)
    page.goto(PAGE)
    assert builds_in_use() == {"new"}
    assert not [address for address in page.evaluate(KEPT_FILES) if old in address]
    expect(field(page, "05.odds")).to_have_value("3/5")
    expect(box(page, "05.cleared")).to_contain_text("Right.")
    slides(page, 4)
