"""Whatever a release offered keeps working. Each file in releases/ is the record of one."""

import json
import re

import pytest

from bayes_course.classroom.copies import shipped_lessons
from bayes_course.site.kernel.cell import last_value
from nbutils import guess
from tests.lessons import notebook_names
from tools.record_release import RELEASES, flags, parameters, resolve, worksheet_digests

RECORDS = {f.stem: json.loads(f.read_text(encoding="utf-8")) for f in RELEASES.glob("*.json")}


def each(part):
    """Test every entry of one part of every record."""
    entries = [
        pytest.param(name, recorded, id=f"{commit}-{name}")
        for commit, record in sorted(RECORDS.items())
        for name, recorded in record[part].items()
    ]
    return pytest.mark.parametrize(("name", "recorded"), entries)


def test_the_first_release_is_recorded():
    assert len(RECORDS["1cea997"]["lessons"]) == 13


@each("names")
def test_a_name_imports_and_takes_its_old_arguments(name, recorded):
    now = parameters(resolve(name))
    if recorded is None:
        return
    for parameter, old in recorded.items():
        # A default may be added, but neither changed nor taken away.
        assert now.get(parameter, "gone") == old or now.get(parameter, "").startswith(f"{old} = ")
    by_position = [parameter for parameter, old in recorded.items() if "positional" in old]
    assert list(now)[: len(by_position)] == by_position
    assert all(re.search("=|var_", now[added]) for added in now.keys() - recorded.keys())


@each("guesses")
def test_a_guess_keeps_its_right_answer(name, recorded):
    for place in range(len(recorded["options"])):
        box = guess(name)
        assert len(box.options.options) == len(recorded["options"])
        box.options.index = place
        box.button.click()
        assert box.reply.value.startswith("<b>Right.") == (place == recorded["right"])
        box.close()


@each("lessons")
def test_a_lesson_runs_and_its_exercises_keep_their_answers(name, recorded):
    assert name in [lesson.stem for lesson in shipped_lessons()]
    with notebook_names() as names:
        for cell in recorded:
            code = cell["code"]
            if call := re.search(r"^check\(.*\)\Z", code, re.MULTILINE):
                assert last_value(code, {**names}).status == "unanswered", call[0]
                solved = last_value(f"{code}\n{cell['solution']}\n{call[0]}", {**names})
                assert solved.status == "right", (call[0], solved)
            else:
                exec(compile(code, "<cell>", "exec"), names)


@pytest.mark.parametrize("commit", RECORDS)
def test_the_command_keeps_its_flags(commit):
    assert set(RECORDS[commit]["flags"]) <= set(flags())


@pytest.mark.parametrize(
    ("count", "seed", "digests"),
    [sheets for _, record in sorted(RECORDS.items()) for sheets in record["worksheets"]],
)
def test_a_worksheet_seed_gives_the_same_problems(count, seed, digests):
    assert worksheet_digests(count, seed) == digests
