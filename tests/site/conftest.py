"""One built site, served under a sub-path, and pages of it at two sizes.

SITE_BUILD="05 --lang en" builds other lessons than the usual ones. SITE_FOLDER=site tests a site
that is built already, without --quick.
"""

import os
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.conftest import browser  # noqa: F401 (a fixture)
from tests.site.serving import SCREENS, served

LESSONS = "03 05"
IS_QUICK = "SITE_FOLDER" not in os.environ


class Site(NamedTuple):
    folder: Path
    url: str  # ends with a slash


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = os.environ.get("SITE_FOLDER")
    if folder is None:
        folder = tmp_path_factory.mktemp("site")
        chosen = os.environ.get("SITE_BUILD", LESSONS).split()
        command = [sys.executable, "-m", "bayes_course.site", *chosen, "--quick", "--out", folder]
        subprocess.run(command, check=True)
    with served(folder) as url:
        yield Site(Path(folder).resolve(), url)


@pytest.fixture
def open_page(browser, site):  # noqa: F811
    """open_page("05_bayes_formula.html", "phone", color_scheme="dark") gives a Playwright page.

    Each has storage of its own. With no name it is left blank, for routes to be set first. Nothing
    is kept or fetched ahead unless service_workers="allow" is given, as routes would miss it. The
    test fails if a script throws, or if anything is asked of another host.
    """
    contexts, faults = [], []

    def note_request(request):
        if request.url.startswith("http") and not request.url.startswith(site.url):
            faults.append(f"asked for {request.url}")

    def open_one(name=None, screen="desktop", **options):
        options = SCREENS[screen] | {"service_workers": "block"} | options
        context = browser.new_context(base_url=site.url, **options)
        contexts.append(context)
        context.set_default_timeout(120_000)
        context.on("request", note_request)
        context.on("weberror", lambda thrown: faults.append(str(thrown.error)))
        page = context.new_page()
        if name is not None:
            page.goto(name)
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def host(monkeypatch):
    """Steer the server itself, as Playwright's routes do not reach a worker.

    It can refuse the addresses with some text in them, hold back Python, go down, answer with a
    sign-in page, or serve another folder. It also serves the site a second time, under copy/.
    """
    host = SimpleNamespace(refuses=None, is_down=False, signs_in=None, folder=None, asked=[])
    host.sends_python = threading.Event()
    host.sends_python.set()
    send_head = SimpleHTTPRequestHandler.send_head

    def steered(handler):
        host.asked.append(handler.path)
        if host.is_down:
            return None  # the connection closes with no answer
        if host.refuses and host.refuses in handler.path:
            return handler.send_error(503)
        if handler.path.endswith("asm.bin"):
            host.sends_python.wait()
        is_signing_in = host.signs_in and host.signs_in in handler.path
        handler.path = "/credits.html" if is_signing_in else handler.path.removeprefix("/copy")
        handler.directory = str(host.folder or handler.directory)
        return send_head(handler)

    monkeypatch.setattr(SimpleHTTPRequestHandler, "send_head", steered)
    yield host
    host.sends_python.set()


@pytest.fixture(scope="session")
def barriers():
    """barriers(page) lists what axe-core finds serious or critical. A selector narrows it."""

    def find(page, within=None):
        # What is still fading in has less contrast than it will keep.
        page.evaluate("Promise.allSettled(document.getAnimations().map(one => one.finished))")
        found = Axe().run(page, context=within).response["violations"]
        return [
            (violation["id"], node["html"][:200], node["failureSummary"])
            for violation in found
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]

    return find
