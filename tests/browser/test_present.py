import nbformat
import pytest
import websocket
from playwright.sync_api import expect

from bayes_course.classroom.slides.deck import page_of
from bayes_course.classroom.slides.outputs import picture
from bayes_course.language import LANGUAGES
from bayes_course.lesson import LESSONS, has_tag
from tests.browser.slides import faults_of, go_to, presenting, slide, wait_for_views
from tests.english import english_in
from tests.lab import serve, write_notebook
from tools.build_notebooks import stored_path

SMALL_LESSON = """
# The teacher's own <i>lesson</i>

```python
from nbutils import check, explore, guess

def view(ax, n):
    ax.bar(0, n)
    return f"n is {n}"

explore(view, n=range(5))
```

```python
guess("08.accuracy")
```

## Afterwards

The answer is given away here.

$$a = b \\qquad b = c$$

```python
1 / 0
```

```python
def score_one(ink, template, digit_prior):
    return ...

check("08.score", score_one)
```
"""


@pytest.fixture(scope="module")
def projector(browser, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("teacher"), ["--present"]) as server:
        write_notebook(server.folder / "small.ipynb", SMALL_LESSON)
        write_notebook(server.folder / "second.ipynb", "# The second lesson")
        (server.folder / "marks.png").write_text("private")
        yield server


def kernel_of(page):
    return page.evaluate("JSON.parse(document.getElementById('jupyter-config-data').text).kernelId")


@pytest.fixture(scope="module")
def chinese_projector(browser, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("teacher"), ["--present", "--lang", "zh"]) as server:
        yield server


def decks(are_live):
    """A kernel is dear. So lesson 11, which trains for long, has none, and a translation has one
    only for each kind of control: sliders, a pad and text."""
    return [
        pytest.param(language, lesson, id=f"{language}-{lesson.stem}")
        for language in LANGUAGES
        for lesson in LESSONS
        if are_live == (lesson.id != "11" if language == "en" else lesson.id in ("05", "08", "09"))
    ]


@pytest.mark.parametrize(("language", "source"), decks(are_live=False))
def test_every_slide_fits_with_its_stored_picture(screen, tmp_path, language, source):
    def stills(cell):
        for output in cell.outputs if has_tag(cell, "view") else []:
            if png := output.get("data", {}).get("image/png"):
                yield picture(f"data:image/png;base64,{png}", "")

    file, deck = stored_path(source, language), tmp_path / "deck.html"
    deck.write_text(page_of(nbformat.read(file, 4), file.parent, stills), encoding="utf-8")
    screen.goto(deck.as_uri())
    screen.locator(".reveal.ready").wait_for()
    assert faults_of(screen) == []
    assert screen.locator('[data-kind="view"]').count() and screen.locator(".votes").count()


@pytest.mark.parametrize(("language", "source"), decks(are_live=True))
def test_every_slide_fits_and_reads_from_the_back_row(request, screen, language, source):
    server = request.getfixturevalue("projector" if language == "en" else "chinese_projector")
    with presenting(screen, server, stored_path(source).name) as page:
        wait_for_views(page)
        assert faults_of(page) == []
        assert page.locator('[data-kind="view"]').count() and page.locator(".votes").count()
        assert bool(english_in(slide(page).locator(".keys").inner_text())) == (language == "en")


def test_keys_move_on_after_a_slider_and_a_reload_keeps_the_place(screen, projector):
    with presenting(screen, projector, "small.ipynb") as page:
        view = go_to(page, "view")
        for key in ("ArrowRight", "PageDown"):
            track = view.locator(".noUi-base").bounding_box()
            page.mouse.click(track["x"] + track["width"] / 2, track["y"] + 2)
            view.locator(".noUi-handle").focus()
            expect(view.get_by_role("status").filter(has_text="n is 2")).to_be_visible()
            page.keyboard.press(key)
            expect(slide(page)).to_have_attribute("data-kind", "guess")
            page.keyboard.press("PageUp")
            expect(view.get_by_role("status").filter(has_text="n is 2")).to_be_visible()

        steps = go_to(page, "formula").locator("math")
        expect(steps.nth(1)).to_be_hidden()
        page.keyboard.press("ArrowRight")
        expect(steps.nth(1)).to_be_visible()
        expect(go_to(page, "code")).to_contain_text("1 / 0")
        expect(go_to(page, "exercise")).to_contain_text("def score_one")

        kernel = f"{projector.url}/api/kernels/{kernel_of(page)}"
        page.wait_for_function("location.hash.length > 4")
        page.wait_for_timeout(1100)  # reveal.js writes the address at most once a second
        page.reload()
        expect(slide(page)).to_contain_text("def score_one")
        for _ in range(120):
            if page.request.get(kernel).status == 404:
                break
            page.wait_for_timeout(500)
        else:
            pytest.fail("A lesson that was left still holds its kernel.")


SPY = """
const look = () => {
  const isAnswer = (one) => one.matches(".answer") || /given away/.test(one.textContent);
  const shows = (one) => one.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  window.spoilt ||= [...document.querySelectorAll("p")].filter(isAnswer).some(shows);
  window.frames_seen = (window.frames_seen ?? 0) + 1;
  requestAnimationFrame(look);
};
requestAnimationFrame(look);
"""


def test_two_votes_come_before_the_answer_which_is_never_painted_early(browser, projector):
    with browser.new_context() as context:
        context.add_init_script(SPY)
        with presenting(context.new_page(), projector, "small.ipynb") as page:
            page.keyboard.press("o")
            expect(page.locator(".reveal.overview")).to_be_visible()
            page.keyboard.press("Escape")
            guess = go_to(page, "guess")
            options = guess.locator(".option").count()
            page.keyboard.type("12\n" + "4\n" * (options - 1))
            expect(guess.get_by_text("talk to a neighbour")).to_be_visible()

            with context.expect_page() as opened:
                page.keyboard.press("s")
            expect(opened.value.locator("main")).to_contain_text("✓")
            opened.value.keyboard.type("1\n" * (options - 1) + "30\n")
            first, second = (guess.locator(f'.vote[data-round="{n}"] i') for n in (0, 1))
            widths = [[bar.bounding_box()["width"] for bar in one.all()] for one in (first, second)]
            assert widths[0][0] == pytest.approx(3 * widths[0][1], rel=0.02)
            assert widths[1][-1] == pytest.approx(30 * widths[1][0], rel=0.1)

            assert page.evaluate("frames_seen") > 10 and not page.evaluate("spoilt")
            opened.value.keyboard.press("PageDown")
            expect(guess.locator(".answer")).to_be_visible()
            page.wait_for_function("spoilt")


def test_nothing_is_given_without_the_token(browser, screen, projector):
    with presenting(screen, projector, "second.ipynb") as page, browser.new_context() as visitor:
        kernel = f"/api/kernels/{kernel_of(page)}"
        for path in ("/", "/voila/render/second.ipynb", "/voila/api/contents", kernel):
            assert page.request.get(projector.url + path).status == 200
            reply = visitor.request.get(projector.url + path, max_redirects=0)
            assert reply.status == 403 or reply.headers["location"].startswith("/login"), path
        for name in ("marks.png", "second.ipynb"):
            assert visitor.request.get(f"{projector.url}/voila/files/{name}").status == 403

        channels = f"{projector.url.replace('http', 'ws')}{kernel}/channels"
        websocket.create_connection(f"{channels}?token={projector.token}").close()
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            websocket.create_connection(channels)
