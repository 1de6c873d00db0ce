"""What a build keeps, what it does again, and what it must never destroy."""

import time
from functools import partial

import nbformat
import pytest
from bs4 import BeautifulSoup

from bayes_course.site.__main__ import main
from bayes_course.site.destination import NotOurs, replacing
from bayes_course.site.editions import NOTEBOOKS
from bayes_course.site.keeping import Shelf, survey
from bayes_course.site.repository import Repository
from bayes_course.site.running import Job
from bayes_course.site.stills import is_live, pictures_in, still_of
from bayes_course.site.supplies import CACHE
from bayes_course.site.workers import run_all
from nbutils.widgets.live import STORED
from tests.site.conftest import IS_QUICK

LESSON = "05_bayes_formula.ipynb"


@pytest.fixture(scope="module")
def versions(site):
    return survey()


def what_is_kept(notebook, language, versions):
    """Whether the next build would keep the lesson's HTML, and its frames."""
    job = Job(notebook, language, CACHE, versions, IS_QUICK)
    forms = [job.shelf(form) for form in ("wide", "stacked")]
    frames = [Shelf(one, form.versions).find() for form in forms for one in form.folder.iterdir()]
    return job.finished() is not None, any(frames)


@pytest.mark.parametrize(
    ("edited", "kept"),
    [
        ("bayes_course/site/static/look.css", (True, True)),
        ("bayes_course/site/static/views.js", (True, True)),
        ("bayes_course/site/templates/page.html", (True, True)),
        ("bayes_course/lessons/05_bayes_formula/picture.svg", (True, True)),
        ("bayes_course/site/page_words.py", (True, True)),
        ("bayes_course/own_data/study.py", (True, True)),
        ("bayes_course/site/views/words.py", (False, True)),
        ("bayes_course/site/answers/guess.html", (False, True)),
        ("bayes_course/site/views/frames.py", (False, False)),
        ("bayes_course/lessons/05_bayes_formula/questions.py", (False, True)),
        ("bayes_course/lessons/05_bayes_formula/about.toml", (False, False)),
        ("bayes_course/lessons/03_three_bowls/about.toml", (True, True)),
        ("bayes_course/figures/sweep.py", (False, False)),
        ("nbutils/numerals.py", (False, False)),
        ("nbutils/plots/fonts/OFL.txt", (False, False)),
        ("matplotlib", (False, False)),
    ],
)
def test_an_edit_outdates_only_what_was_made_from_it(versions, edited, kept):
    assert what_is_kept(NOTEBOOKS / LESSON, "en", versions | {edited: "edited"}) == kept


def test_an_edited_notebook_is_built_again(versions, tmp_path):
    (tmp_path / LESSON).write_bytes(
        (NOTEBOOKS / LESSON).read_bytes().replace(b"rate = 0.05", b"rate = 0.04")
    )
    assert what_is_kept(tmp_path / LESSON, "en", versions) == (False, False)


@pytest.mark.parametrize(
    ("edited", "language", "kept"),
    [
        ("language/zh/course.po", "en", (True, True)),
        ("language/zh/course.po", "zh", (False, False)),
        ("language/zh/site.po", "zh", (False, True)),
        ("language/zh/pages/README.po", "zh", (True, True)),
        ("lessons/05_bayes_formula/zh/questions.po", "zh", (False, True)),
        ("lessons/03_three_bowls/zh/questions.po", "zh", (True, True)),
    ],
)
def test_a_new_translation_outdates_only_what_may_show_it(versions, edited, language, kept):
    notebook = NOTEBOOKS / language.removeprefix("en") / LESSON
    assert what_is_kept(notebook, language, versions | {f"bayes_course/{edited}": "new"}) == kept


def test_a_quick_builds_frames_never_stand_in_for_a_full_ones(tmp_path):
    full, quick = (Job(NOTEBOOKS / LESSON, "en", tmp_path, {}, one) for one in (False, True))
    quick.shelf("lesson").fill(lambda _folder: "few frames", bool)
    assert quick.finished() is not None and full.finished() is None


def test_damaged_or_unfinished_work_is_not_kept(tmp_path):
    def write(folder):
        return (folder / "frame").write_text("whole")

    def stop_halfway(folder):
        write(folder)
        raise KeyboardInterrupt

    shelf = Shelf(tmp_path / "shelf", {})
    kept = shelf.fill(write, bool)
    assert shelf.find() == kept
    (kept.files / "frame").write_text("who")
    assert shelf.find() is None
    with pytest.raises(KeyboardInterrupt):
        shelf.fill(stop_halfway, bool)
    assert shelf.find() is None


def publish(site, *names):
    with replacing(site) as draft:
        for name in names:
            (draft / name).write_text(name)


def names_in(folder):
    return {entry.name for entry in folder.iterdir()} - {".bayes-site.json"}


def test_a_new_site_replaces_only_what_a_build_wrote(tmp_path):
    publish(tmp_path / "site", "index.html", "old.html")
    (tmp_path / "site" / "CNAME").write_text("mine")
    publish(tmp_path / "site", "index.html", "new.html")
    assert names_in(tmp_path / "site") == {"index.html", "new.html", "CNAME"}
    with pytest.raises(NotOurs, match="CNAME"):
        publish(tmp_path / "site", "index.html", "CNAME")
    assert (tmp_path / "site" / "CNAME").read_text() == "mine"


def test_an_interrupted_build_leaves_the_last_site(tmp_path):
    publish(tmp_path / "site", "index.html")
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path / "site") as draft:
        (draft / "index.html").write_text("half")
        raise KeyboardInterrupt
    assert (tmp_path / "site" / "index.html").read_text() == "index.html"
    assert names_in(tmp_path) == {"site"}


def test_one_failure_ends_every_task():
    with pytest.raises(ValueError, match="not a number"):
        run_all([partial(int, "not a number"), *[partial(time.sleep, 3600)] * 3], "Tasks", "task")


@pytest.mark.parametrize("out", [".", "thesis.txt"])
def test_a_folder_that_is_not_our_site_is_left_alone(tmp_path, out):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(SystemExit, match="not a site that this command built"):
        main(["--out", str(tmp_path / out)])
    assert names_in(tmp_path) == {"thesis.txt"}


def test_it_says_when_node_is_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match="Install Node.js"):
        main(["--out", str(tmp_path / "site")])


@pytest.mark.parametrize("arguments", [["55"], ["--lang", "xx"], ["--repository", "owner/name"]])
def test_a_bad_argument_is_named(arguments, capsys):
    with pytest.raises(SystemExit):
        main(arguments)
    assert arguments[0] in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize(
    ("repository", "path"),
    [
        (Repository("https://github.com/a/b.git"), "gh/a/b/HEAD"),
        (Repository("https://example.org/b", "v/1"), "git/https%3A%2F%2Fexample.org%2Fb/v%2F1"),
    ],
)
def test_a_binder_link_opens_the_lesson(repository, path):
    opened = "lab%2Ftree%2Fnotebooks%2Fzh%2F05.ipynb"
    link = repository.binder_link("zh/05.ipynb")
    assert link == f"https://mybinder.org/v2/{path}?urlpath={opened}"


def test_the_workbench_has_described_stills_that_do_not_mention_menus(tmp_path):
    notebook = nbformat.read(NOTEBOOKS / "12_your_own_data.ipynb", as_version=4)
    panels = [cell for cell in notebook.cells if cell.source.startswith("bench.")]
    assert len(panels) > 4 and all(map(is_live, panels))
    stills = (
        still_of(cell, tmp_path, "", pictures_in(cell.outputs, tmp_path, "")) for cell in panels
    )
    page = BeautifulSoup("".join(stills), "html.parser")
    assert STORED not in page.text
    assert page.img is not None
    for picture in page.select("img"):
        assert (tmp_path / picture["src"]).is_file()
        assert len(picture["alt"]) > 20 and "<Figure" not in picture["alt"]
