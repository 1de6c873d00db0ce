"""What a host must serve, and what the site says of other people's work."""

import json
import zipfile

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from bayes_course.site import package
from bayes_course.site.editions import NOTEBOOKS
from bayes_course.site.page_words import WORDS
from bayes_course.site.supplies import PROJECT
from tests.site.learning import PAGE, box, skip_guesses, submit

# Of IIS's default types, which lack .whl, .wasm, .webp, .mjs, .ipynb and .webmanifest.
SERVED_ANYWHERE = ".bin .css .html .jpg .js .json .png .svg .txt .woff2 .zip"


def test_every_file_is_of_a_kind_that_any_host_serves(site):
    files = [file for file in site.folder.rglob("[!.]*") if file.is_file()]
    assert {file.suffix for file in files} <= set(SERVED_ANYWHERE.split())
    assert max(file.stat().st_size for file in files) < 50e6  # where GitHub starts to object


def test_all_that_is_bundled_has_its_licence_on_the_credits_page(site):
    page = BeautifulSoup((site.folder / "credits.html").read_bytes(), "html.parser")
    texts = {row.th.text: site.folder / row.a["href"] for row in page.select(".credits tr")}
    from_npm = json.loads((PROJECT / "package.json").read_bytes())["dependencies"]
    others = {"NumPy", "Python", "reveal.js", "DejaVu Sans", "Noto Sans SC", "KaTeX fonts"}
    assert {name.rpartition("/")[2] for name in from_npm} | others <= texts.keys()
    del texts["datasets"]  # whose licences ask only for a link
    for name, file in texts.items():  # a licence in full has this clause, and a link has not
        assert "warrant" in file.read_text("utf-8").lower(), name


def test_the_package_has_the_course_and_nothing_of_a_teachers_own(tmp_path, monkeypatch):
    project = tmp_path / "project"
    ours = ["pyproject.toml", "nbutils/datasets/mnist.npz", "notebooks/05_bayes_formula.ipynb"]
    private = ["notebooks/questions.toml", "notebooks/my-progress.sqlite", "nbutils/.x/key.json"]
    for name in ours + private:
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).touch()
    monkeypatch.setattr(package, "PROJECT", project)
    monkeypatch.setattr(
        package, "shipped_notebooks", lambda code: [project / ours[2]] * (code == "en")
    )
    package.write_package(tmp_path)
    with zipfile.ZipFile(tmp_path / package.NAME) as archive:
        assert archive.namelist() == [f"bayes-notebooks/{name}" for name in ours]


def test_the_commands_name_a_package_that_is_there(open_page, site):
    page = open_page("zh/index.html")
    assert page.locator("#notebooks pre").text_content().splitlines() == [
        f'python -m pip install "bayes-notebooks[present] @ {site.url}{package.NAME}"',
        "bayes-notebooks --lang zh",
    ]
    with zipfile.ZipFile(site.folder / package.NAME) as archive:
        names = {name.removeprefix("bayes-notebooks/") for name in archive.namelist()}
    lessons = {file.relative_to(PROJECT).as_posix() for file in NOTEBOOKS.glob("zh/*.ipynb")}
    assert lessons | {"pyproject.toml", "README.md", "LICENSE", "docs/homework.md"} <= names


def test_a_notebook_is_downloaded_under_its_own_name(open_page):
    page = open_page(PAGE)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the notebook").click()
    assert download.value.suggested_filename == "05_bayes_formula.ipynb"


@pytest.mark.parametrize(
    ("script", "lack"),
    [
        ("answers-worker.js", "WebAssembly.validate = () => false;"),
        ("answers-worker.js", "delete self.WebAssembly;"),
        ("pyodide.js", "syntax of the future;"),
    ],
)
def test_a_browser_too_old_for_python_gets_a_sentence_and_the_lesson(open_page, script, lack):
    page = open_page()
    page.add_init_script("delete window.DecompressionStream; delete Array.prototype.toSorted")
    page.context.route(
        f"**/{script}",
        lambda route: route.fulfill(
            body=lack + route.fetch().text(), content_type="text/javascript"
        ),
    )
    page.goto(PAGE)
    submit(skip_guesses(page), "05.odds", "3/5")
    expect(box(page, "05.odds").locator(".bayes-failure")).to_have_text(
        WORDS["too-old"], timeout=60_000
    )
    coin = page.locator("#show_coin")
    coin.get_by_role("slider").last.fill("2")
    expect(coin).to_contain_text("P(heads = 3 |")
