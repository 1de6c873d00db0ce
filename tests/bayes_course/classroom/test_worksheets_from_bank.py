import re

import pytest

from bayes_course.classroom.worksheets import from_bank, write_worksheets
from tests.bayes_course.classroom.test_worksheets import text


def problems(file):
    return re.findall(r"<section>(.*?)</section>", file.read_text(encoding="utf-8"), re.DOTALL)


def test_the_sheets_ask_and_only_the_key_answers(tmp_path):
    sheets, key = map(problems, write_worksheets(tmp_path, 4, 7, "04-09"))
    dealt = sum(from_bank.variants(["04", "05", "06", "07", "08", "09"], 4, 7), ())
    assert len({problem.lesson for problem in dealt[:6]}) == 6
    for index, (problem, blank, filled) in enumerate(zip(dealt, sheets, key, strict=True)):
        cells = [cell for row in problem.table for cell in row if cell]
        questions = [step.question for step in problem.steps]
        assert text(blank) == " ".join([f"{index % 6 + 1}.", problem.text, *cells, *questions])
        for step in problem.steps:
            assert text(f"{step.question} {step.shown} {step.worked}".replace("<", "&lt;")) in text(
                filled
            )
        assert filled.count("✗") == sum(len(step.slips) for step in problem.steps)


def test_independence_is_sometimes_yes_and_sometimes_no(tmp_path):
    key = text(write_worksheets(tmp_path, 12, 1, "01")[1].read_text(encoding="utf-8"))
    assert set(re.findall(r"Are A and B independent\? (\w+)", key)) == {"Yes", "No"}


def test_variants_share_their_kinds_but_not_their_numbers():
    variants = from_bank.variants(["02"], 30, 1)
    assert from_bank.variants(["02"], 5, 1) == variants[:5]
    for column in zip(*variants, strict=True):
        assert len({problem.kind for problem in column}) == 1
        assert len({tuple(problem.numbers.values()) for problem in column}) == 30


def test_file_names_tell_the_lessons_apart(tmp_path):
    for lessons in [None, "5", "1-3, 6", "09-14", "05"]:
        write_worksheets(tmp_path, 1, 2, lessons)
    stems = ["", "lessons05-", "lessons01-03,06-", "lessons09-14-"]
    assert {file.name for file in tmp_path.iterdir()} == {
        f"{stem}seed2-1-{end}.html" for stem in stems for end in ("sheets", "key")
    }


@pytest.mark.parametrize("lessons", ["", "12", "05-01"])
def test_a_bad_range_writes_nothing(tmp_path, lessons):
    with pytest.raises(ValueError, match="These lessons have problems"):
        write_worksheets(tmp_path / "new", 1, 1, lessons)
    assert not list(tmp_path.iterdir())
