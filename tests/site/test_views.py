"""Views in a browser: the kernel's captions and pictures, links, a bad network, and a phone."""

import io
import json
import random
import re
from types import SimpleNamespace

import ipywidgets as widgets
import numpy as np
import pytest
from bs4 import BeautifulSoup
from PIL import Image
from playwright.sync_api import expect

from bayes_course.lesson import LESSONS
from bayes_course.site.views.controls import name_of
from bayes_course.site.views.frames import draw
from bayes_course.site.views.markup import Form, view_html
from bayes_course.site.views.stops import settings_of
from nbutils.plots.layout import SWITCH, panels
from nbutils.widgets import choice, draw_ahead, explore, slider
from tests.lessons import notebook_names, running

PAGE = "05_bayes_formula.html"
SCREENS = pytest.mark.parametrize("screen", ["phone", "desktop"])
expect.set_options(timeout=30_000)

# What can be seen of the coin, at every repaint from now on.
WATCH = """view => {
    window.seen = [];
    const look = () => {
        const picture = view.querySelector(".bayes-picture");
        seen.push({
            readouts: [...view.querySelectorAll(".view-readout")].map(each => each.textContent),
            caption: view.querySelector(".bayes-caption").textContent,
            picture: getComputedStyle(picture).opacity > 0,
        });
        requestAnimationFrame(look);
    };
    look();
}"""


@pytest.fixture
def kernel(screen, monkeypatch):
    monkeypatch.setenv(SWITCH, "narrow" if screen == "phone" else "")
    with running(next(source for source in LESSONS if source.stem in PAGE)) as run:
        yield {name_of(view): view for view in run.views}


def overlap_sliders():
    """Two events among two people. The range of their overlap follows their sizes."""
    sliders = {name: widgets.IntSlider(1, max=2, description=name) for name in ("a", "b", "both")}
    a, b, both = sliders.values()

    def follow(_change=None):
        both.min = 0
        both.max = min(a.value, b.value)
        both.min = max(0, a.value + b.value - 2)

    follow()
    a.observe(follow, "value")
    b.observe(follow, "value")
    return sliders


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    """A view with all that lesson 05's lack: five controls, one of them bound by two others, a
    menu, and an image."""

    @draw_ahead
    def show_crowded(ax, a, b, both, word, shade):
        """A grey picture."""
        if (a, b) == (2, 2):
            ax.imshow([[shade]], cmap="gray", vmin=0, vmax=1, extent=(0, 1, 0, 1), aspect="auto")
        else:
            ax.plot(0.5, 0.5)
        return f"{a} {b} {both} {shade} {word}"

    folder = tmp_path_factory.mktemp("crowded")
    with notebook_names():
        ax = panels()
        ax.set(xlim=(0, 1), ylim=(0, 1), xticks=[], yticks=[])
        word = choice("A word", ["<b>bold</b> " * 4, "plain " * 7])
        shade = slider("A label that is as long as any in the course", [0.25, 0.75])
        view = explore(show_crowded, ax, **overlap_sliders(), word=word, shade=shade)
        form = Form(draw(view, settings_of(view, set())[0], folder), "crowded/", coarser=True)
        html = view_html("show_crowded", view.description, form, form)
    return SimpleNamespace(folder=folder, html=html)


def open_crowded(open_page, site, crowded, screen, query=""):
    page = open_page(screen=screen)
    html = (site.folder / PAGE).read_text("utf-8")
    html = html.replace('<figure class="view"', f'{crowded.html}<figure class="view"', 1)
    page.route(f"**/{PAGE}*", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.route(
        "**/crowded/*",
        lambda route: route.fulfill(path=crowded.folder / route.request.url.split("/")[-1]),
    )
    page.goto(f"{PAGE}{query}#show_crowded")
    return page, settled(page.locator("#show_crowded"))


def settled(view):
    expect(view).to_have_attribute("data-state", "right")
    return view


def caption(view):
    return settled(view).locator(".bayes-caption").text_content()


def pixels(picture, size=(84, 34)):
    return np.asarray(picture.convert("L").resize(size, Image.Resampling.BOX), dtype=float)


def seen(view):
    return Image.open(io.BytesIO(settled(view).locator(".bayes-picture").screenshot()))


def kernels_pixels(explorer):
    with explorer.frame():
        return pixels(explorer.stage.picture())


def move_at_random(row, control, stops, chance):
    """Move a control on the page, and the kernel's to the same stop."""
    along = chance.randrange(len(stops))
    control.index = stops[along]["place"]
    if isinstance(control, widgets.SelectionSlider):
        field = row.get_by_role("slider", name=control.description)
        field.fill(str(along))
        expect(field).to_have_attribute("aria-valuetext", control.label)
    else:
        row.get_by_role("radio", name=control.label, exact=True).check()


@SCREENS
def test_captions_and_pictures_are_the_kernels(open_page, kernel, screen):
    page, chance = open_page(f"{PAGE}#show_tests", screen), random.Random(screen)
    assert page.locator("figure.view").count() == len(kernel)
    for name, explorer in kernel.items():
        view = page.locator(f"#{name}")
        plans = json.loads(view.get_attribute("data-plan"))["controls"]
        rows = view.locator(".view-control").all()
        for _ in range(3):
            before = kernels_pixels(explorer)
            for row, control, plan in zip(rows, explorer.controls.values(), plans, strict=True):
                move_at_random(row, control, plan["stops"], chance)
            assert caption(view) == explorer.summary
        # A screenshot is scaled, so it is compared where the last two pictures differ clearly.
        now, on_page = kernels_pixels(explorer), pixels(seen(view))
        moved = np.abs(now - before) > 30
        assert np.abs(on_page - now)[moved].mean() < np.abs(on_page - before)[moved].mean() / 2, (
            name
        )
        expect(view.get_by_role("img")).to_have_attribute("alt", explorer.player.description)
        expect(view.get_by_role("status").first).to_have_text(explorer.summary)


def test_a_link_sets_a_view_and_the_address_follows_the_keyboard(open_page):
    page = open_page(f"{PAGE}?show_coin.p=1/4&show_coin.heads=3&class=7b")
    coin = page.locator("#show_coin")
    assert "P(heads = 3 | p = 1/4)" in caption(coin)
    expect(coin).to_be_in_viewport(ratio=1)
    expect(coin.get_by_role("alert")).to_have_text("")

    coin.get_by_role("slider", name="Heads seen").press("ArrowRight")
    page.wait_for_url("**?class=7b&show_coin.p=0.25&show_coin.heads=4#show_coin")
    link = coin.get_by_role("link").get_attribute("href")
    assert link.endswith(f"{PAGE}?show_coin.p=0.25&show_coin.heads=4#show_coin")
    page.reload()
    assert "P(heads = 4 | p = 1/4)" in caption(coin)

    page.evaluate("location.hash = 'odds'")
    coin.get_by_role("slider", name="Heads seen").press("End")
    page.wait_for_url("**heads=9#show_coin")
    page.go_back()
    expect(coin).to_contain_text("P(heads = 4 | p = 1/4)")


def links_offered(page):
    """Each view of a built page, with the names and values that an address may give it."""
    views = BeautifulSoup(page.read_bytes(), "html.parser").select("figure.view")
    return {
        (view["id"], control["name"]): [stop["value"] for stop in control["stops"]]
        for view in views
        for control in json.loads(view["data-plan"])["controls"]
    }


def test_every_language_takes_the_same_links(site):
    translated = list(site.folder.glob("*/[0-9][0-9]_*.html"))
    if not translated:
        pytest.skip("this site was built in one language")
    for page in translated:
        assert links_offered(page) == links_offered(site.folder / page.name) != {}, page.name


def test_what_a_link_asks_in_vain_is_said(open_page):
    query = "show_coin.p=0.123&show_coin.heads=<b>&show_coin.tails=1&show_gone.x=1"
    page = open_page(f"{PAGE}?{query}#show_coin")
    expect(page.locator("#show_coin .view-notice p")).to_have_text(
        [
            re.compile("“The coin's p” to 0.123, .* at 1/2 = 0.5 instead"),
            re.compile("“Heads seen” to <b>, .* at 6 instead"),
            re.compile("“tails”"),
            re.compile("“show_gone.x”"),
        ]
    )


def test_frames_are_fetched_near_the_screen_and_a_slider_at_a_time(open_page):
    page, packs = open_page(), []
    page.on("request", lambda request: "/pack" in request.url and packs.append(request.url))
    page.goto(PAGE, wait_until="networkidle")
    assert not packs
    with page.expect_response("**/pack*"):
        page.evaluate("location.hash = 'show_coin'")
    coin = page.locator("#show_coin")
    for place in range(0, 21, 5):
        coin.get_by_role("slider").first.fill(str(place))
        settled(coin)
    wide, _stacked = json.loads(coin.get_attribute("data-plan"))["forms"]
    assert len([url for url in packs if wide["folder"] in url]) == 1


def test_the_slider_in_hand_changes_its_picture_within_the_event(open_page):
    page = open_page(f"{PAGE}#show_coin")
    coin = settled(page.locator("#show_coin"))
    at_once = """view => {
        const slider = view.querySelector("[type=range]"), picture = view.querySelector("img");
        const before = picture.src;
        slider.value = slider.value === "0" ? slider.max : "0";
        slider.dispatchEvent(new Event("input", {bubbles: true}));
        return picture.src !== before;
    }"""
    assert not coin.evaluate(at_once)
    settled(coin).get_by_role("slider").first.hover()
    page.wait_for_function(at_once, arg=coin.element_handle(), polling=100)


def test_no_picture_is_seen_beside_another_setting(open_page):
    page, waiting = open_page(), []
    page.route("**/pack*", lambda route: waiting.append(route))
    page.goto(f"{PAGE}#show_coin")
    coin = settled(page.locator("#show_coin"))
    coin.evaluate(WATCH)
    bias, heads = coin.get_by_role("slider").all()
    for number in (6, 7, 8):
        with page.expect_request(f"**/pack-{number}.bin"):
            heads.fill(str(number))
    expect(coin.locator(".bayes-picture")).to_have_css("opacity", "0")
    expect(coin.locator(".bayes-caption")).to_have_text("")

    page.route("**/pack*", lambda route: route.continue_())
    for route in waiting[::-1]:  # the replies to earlier settings come last
        route.continue_()
        route.request.response().finished()
    assert "P(heads = 9 | p = 1/2)" in caption(coin)
    track = bias.bounding_box()
    bias.hover()
    page.mouse.down()
    for x in (track["x"], track["x"] + track["width"]):
        page.mouse.move(x, track["y"], steps=15)
    page.mouse.up()
    assert "P(heads = 9 | p = 9/10)" in caption(coin)

    looks = page.evaluate("seen")
    assert len({look["caption"] for look in looks}) > 3
    for look in looks:
        p, number = look["readouts"]
        if look["picture"] or look["caption"]:
            assert f"P(heads = {number} | p = {p.split()[0]})" in look["caption"]


@pytest.mark.parametrize("files", ["pack*", "background.jpg"])
def test_a_failed_fetch_is_said_and_can_be_tried_again(open_page, files):
    page = open_page()
    page.route(f"**/{files}", lambda route: route.abort())
    page.goto(f"{PAGE}?show_coin.heads=2#show_coin")
    coin = page.locator("#show_coin")
    again = coin.get_by_role("button", name="Try again")
    expect(again).to_be_in_viewport()
    expect(coin.locator(".bayes-picture")).to_have_css("opacity", "0")

    page.route(f"**/{files}", lambda route: route.fulfill(body="<p>Sign in to use this network."))
    with page.expect_response(f"**/{files}"):
        again.click()
    expect(again).to_be_visible()
    page.unroute(f"**/{files}")
    again.click()
    assert "P(heads = 2 | p = 1/2)" in caption(coin)
    expect(again).to_have_count(0)


def test_a_slider_keeps_within_the_range_that_others_leave_it(open_page, site, crowded):
    query = "?show_crowded.both=2&show_crowded.word=option2"
    _, view = open_crowded(open_page, site, crowded, "desktop", query)
    expect(view.get_by_role("alert")).to_contain_text("“both” to 2")
    a, b, both, shade = view.get_by_role("slider").all()
    assert caption(view).startswith("1 1 1 0.25 plain")
    a.fill("0")
    assert caption(view).startswith("0 1 0 ")
    expect(both).to_have_attribute("aria-valuetext", "0")
    a.fill("1")
    assert caption(view).startswith("1 1 1 ")  # it goes back to where it was put

    for field in (a, b):
        field.fill("2")
    shade.fill("1")
    view.get_by_role("combobox").select_option(index=0)
    assert caption(view).startswith("2 2 2 0.75 <b>bold</b>")
    assert pixels(seen(view))[17, 42] == pytest.approx(0.75 * 255, abs=4)


def test_five_controls_and_their_picture_fit_a_phone_even_when_enlarged(open_page, site, crowded):
    page, view = open_crowded(open_page, site, crowded, "phone")
    for part in view.locator(".view-control, .bayes-picture, .bayes-caption").all():
        expect(part).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 375

    view.get_by_role("button", name="Enlarge").tap()
    assert view.locator(".bayes-picture").bounding_box()["width"] >= 760
    for part in view.locator(".view-control, .view-pane, .bayes-caption").all():
        expect(part).to_be_in_viewport(ratio=1)
    view.get_by_role("slider").first.tap(position={"x": 5, "y": 15})
    assert caption(view).startswith("0 1 0 ")
    page.keyboard.press("Escape")
    expect(view.get_by_role("button", name="Enlarge")).to_be_focused()
    assert view.locator(".bayes-picture").bounding_box()["width"] < 375


@pytest.mark.parametrize(("screen", "theme"), [("phone", "dark"), ("desktop", "light")])
def test_axe_finds_no_barrier(open_page, barriers, screen, theme):
    page = open_page(f"{PAGE}?show_tests.prior=2#show_tests", screen, color_scheme=theme)
    view = settled(page.locator("#show_tests"))
    assert barriers(page, "figure.view") == []
    view.get_by_role("button", name="Enlarge").click()
    assert barriers(page, "#show_tests") == []


def test_without_scripts_a_view_shows_its_start(open_page):
    coin = open_page(f"{PAGE}#show_coin", java_script_enabled=False).locator("#show_coin")
    expect(coin.locator(".view-readout")).to_have_text(["1/2 = 0.5", "6"])
    expect(coin.locator(".bayes-caption")).to_contain_text("P(heads = 6 | p = 1/2) = 105/512")
    expect(coin.get_by_role("slider").first).to_be_disabled()
    expect(coin.get_by_role("img")).to_have_js_property("naturalWidth", 1680)
