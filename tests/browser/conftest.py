import os

import pytest

from tests.lab import CHROMIUM, Lab, chromium, serve, write_notebook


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


@pytest.fixture
def open_lab(browser, server):
    """open_lab(name) opens a lesson. With markdown, it first writes a notebook of that name."""
    opened = []

    def open_notebook(name, markdown=None, **options):
        if markdown is not None:
            write_notebook(server.folder / name, markdown)
        opened.append(Lab(browser, server, name, **options))
        return opened[-1]

    yield open_notebook
    for lab in opened:
        lab.close()
