import os
from contextlib import ExitStack, closing, contextmanager

import pytest

from tests.lab import CHROMIUM, HEIGHT, WIDTH, Lab, chromium, serve, write_notebook

# With no graphics card, Voilà's spinner is drawn on the cores that the lesson is waiting for.
STOP_THE_SPINNER = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".spinner { animation: none !important }");
    document.adoptedStyleSheets.push(sheet);
}"""


@pytest.fixture(scope="package")
def browser():
    if CHROMIUM is None:
        if os.environ.get("REQUIRE_BROWSER"):
            pytest.fail("REQUIRE_BROWSER is set, and there is no chromium on PATH.")
        pytest.skip("The browser tests need chromium on PATH.")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("home")) as server:
        yield server


@pytest.fixture(scope="package")
def in_shared_tab(browser, server):
    """Loading JupyterLab costs more than most tests, so notebooks take turns in one tab."""
    lab = None

    @contextmanager
    def turn(name):
        nonlocal lab
        if lab is None:
            lab = Lab(browser, server, name, has_touch=True)
        else:
            lab.turn_to(name)
        try:
            yield lab
        finally:
            used, lab = lab, None  # a tab that has hung or crashed gets no further turn
            used.put_away()
            lab = used

    return turn


@pytest.fixture
def open_lab(browser, server, in_shared_tab):
    """open_lab(name) opens a lesson. With markdown, it first writes a notebook of that name.

    A test that watches what the page fetches, or changes the page for good, needs its own_tab.
    """

    def open_notebook(name, markdown=None, own_tab=False, **options):
        if markdown is not None:
            write_notebook(server.folder / name, markdown)
        if own_tab or options:
            return opened.enter_context(closing(Lab(browser, server, name, **options)))
        return opened.enter_context(in_shared_tab(name))

    with ExitStack() as opened:
        yield open_notebook


@pytest.fixture(scope="package")
def screen(browser):
    """A projector's page. It is shared so that Voilà's scripts are fetched and compiled once."""
    with browser.new_context(viewport={"width": WIDTH, "height": HEIGHT}) as context:
        context.add_init_script(STOP_THE_SPINNER)
        yield context.new_page()
