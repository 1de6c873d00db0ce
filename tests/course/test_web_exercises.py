"""Every exercise, marked with nothing but what its web page ships."""

import ast
import json
import re
import subprocess
import sys
import zipfile
from html import unescape

import nbformat
import pytest

from bayes_course.lesson import has_tag, help_for, solution_in
from bayes_course.site import answers
from bayes_course.site.answers.runtime import needs_numpy, write_course
from bayes_course.site.keeping import Shelf
from bayes_course.site.spot import Spot

AS_IN_A_BROWSER = """
import json, sys

class OnlyWhatIsShipped:
    def find_spec(self, name, *_):
        allowed = {*sys.stdlib_module_names, *sys.argv[2:], "nbutils", "bayes_course"}
        if name.partition(".")[0] not in allowed and not name.startswith("_sysconfig"):
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, OnlyWhatIsShipped())
sys.path.insert(0, sys.argv[1])
from bayes_course.site import kernel
assert kernel.__file__.startswith(sys.argv[1])
kernel.start("en")
replies = [kernel.respond("exercise", json.dumps(job)) for job in json.load(sys.stdin)]
print(f"[{','.join(replies)}]")
"""


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    write_course(folder / "course.zip", "en")
    with zipfile.ZipFile(folder / "course.zip") as archive:
        archive.extractall(folder)
    return folder


def shipped(lesson, folder):
    """For each exercise: the job that its untouched box sends, and the prose before and after."""
    notebook = nbformat.from_dict({"cells": lesson.cells})
    for number, cell in enumerate(lesson.cells):
        if has_tag(cell, "exercise"):
            about = ("", "en", number, cell.source, None, lesson.names, notebook, "", folder, "")
            spot = Spot(*about, Shelf(folder, {}))
            html = answers.embed(spot)
            data = dict(re.findall(r'data-([\w-]+)(?:="(.*?)")?', html))
            job = {
                "exercise": data["id"],
                "name": data["name"],
                "is_code": "is-code" in data,
                "text": unescape(re.search(r"<pre>(.*?)</pre>", html, re.DOTALL)[1]),
                "names": json.loads((folder / data["names"]).read_bytes()),
            }
            yield job, lesson.cells[number - 1].source, help_for(lesson.cells, cell)


def test_solutions_are_right_and_starters_are_not(source, lesson, course, tmp_path):
    jobs = []
    for job, _, after in shipped(lesson, tmp_path):
        jobs += [job, job | {"text": solution_in(after)}]
    assert [job["exercise"] for job in jobs[::2]] == [one.id for one in lesson.exercises]
    (tmp_path / "jobs.json").write_text(json.dumps(jobs))
    with (tmp_path / "jobs.json").open() as stdin:
        command = [sys.executable, "-I", "-c", AS_IN_A_BROWSER, str(course)]
        command += ["numpy"] * needs_numpy(source)
        replies = [
            one["value"] for one in json.loads(subprocess.check_output(command, stdin=stdin))
        ]
    expected = [found for one in lesson.exercises for found in (one.untouched, one.solved)]
    assert [(reply["status"], reply["message"], reply["error"]) for reply in replies] == [
        (found.status, found.message, "") for found in expected
    ]
    assert {reply["status"] for reply in replies[1::2]} == {"right"}
    assert {reply["status"] for reply in replies[::2]} == {"unanswered"}


def test_the_names_that_an_exercise_mentions_are_there(lesson, tmp_path):
    for job, before, after in shipped(lesson, tmp_path):
        question = before.rpartition("\n#")[2]
        quoted = " ".join(re.findall(r"`(.*?)`", question + after.source.partition("Solution")[0]))
        parameters = {n.arg for n in ast.walk(ast.parse(job["text"])) if isinstance(n, ast.arg)}
        mentioned = set(re.findall(r"(?<![\w.])\w+\b(?!=)", quoted)) - parameters
        assert not mentioned & set(job["names"]["left_out"]), job["exercise"]
