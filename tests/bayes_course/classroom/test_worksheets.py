"""The key is checked as a teacher would: by reading the printed question and working it again."""

import re
import subprocess
from fractions import Fraction
from html import unescape
from math import prod

import pytest

from bayes_course import files
from bayes_course.classroom.command import main
from bayes_course.classroom.worksheets import page, variants, write_worksheets
from tests.lab import COMMAND

SEEDS, CLASS = range(20), 10
NUMBER = r"\d+(?:[,./]\d+)*"


def sections(html):
    """The five problems of each variant."""
    articles = re.findall(r"<article>(.*?)</article>", html, re.DOTALL)
    return [re.findall(r"<section.*?>(.*?)</section>", article, re.DOTALL) for article in articles]


def text(html):
    return " ".join(unescape(re.sub(r"<.*?>", " ", html)).split())


def numbers(html):
    return [Fraction(found.replace(",", "")) for found in re.findall(NUMBER, text(html))]


def given(problem):
    return numbers(problem.partition("</b>")[2].partition("</p>")[0])


def filled_in(problem):
    return numbers(" ".join(re.findall(r'<(?:td|text) class="answer".*?>(.*?)<', problem)))


def results(problem):
    """The answers in bold: a word, or a number without the decimal that follows it."""
    bold = re.findall(r"<b>(.*?)</b>", problem.partition("<ol")[2])
    return [(numbers(answer) or [answer])[0] for answer in bold]


@pytest.fixture(scope="module")
def classes():
    return {seed: variants(CLASS, seed) for seed in SEEDS}


@pytest.fixture(scope="module")
def keys(classes):
    found = [v for seed in SEEDS for v in sections(page(classes[seed], seed, key=True))]
    assert len(found) == len(SEEDS) * CLASS
    return found


def test_venn(keys):
    for problem, *_ in keys:
        total, a, b, both = given(problem)
        regions = [a - both, both, b - both, total - a - b + both]
        assert filled_in(problem) == regions
        assert results(problem) == [both / b, both / a, "No."]
        assert min(regions) >= 2 and a != b and both * total != a * b


def test_tree(keys):
    for _, problem, *_ in keys:
        rain, if_wet, if_dry = given(problem)
        boxes = []
        for sky, late in [(rain, if_wet), (1 - rain, if_dry)]:
            boxes += [sky, late, sky * late, 1 - late, sky * (1 - late)]
        late = rain * if_wet + (1 - rain) * if_dry
        posterior = rain * if_wet / late
        assert filled_in(problem) == boxes
        assert results(problem) == [late, posterior]
        assert all(0 < box < 1 and (100 * box).denominator == 1 for box in boxes)
        assert posterior not in (rain, if_wet, Fraction(1, 2))


def test_thieves(keys):
    culprits = set()
    for _, _, problem, *_ in keys:
        tries, succeeds = given(problem)[:3], given(problem)[3:]
        joints = [p * q for p, q in zip(tries, succeeds, strict=True)]
        rows = zip(tries, succeeds, joints, [joint / sum(joints) for joint in joints], strict=True)
        culprit = ["Fox", "Magpie", "Weasel"][joints.index(max(joints))]
        assert filled_in(problem) == [cell for row in rows for cell in row]
        assert results(problem) == [sum(joints), culprit, max(joints) / sum(joints)]
        assert sum(tries) == 1 and min(joints) > 0 and len(set(joints)) == 3
        culprits.add(culprit)
    assert len(culprits) == 3


def test_medical_test(keys):
    for *_, problem, _ in keys:
        prevalence, sensitivity, false_alarms, people = given(problem)
        ill = people * prevalence / 100
        caught, alarmed = ill * sensitivity / 100, (people - ill) * false_alarms / 100
        rows = [(ill, caught), (people - ill, alarmed), (people, caught + alarmed)]
        counts = [count for size, found in rows for count in (size, found, size - found)]
        assert filled_in(problem) == counts
        assert results(problem) == [(caught + alarmed) / people, caught / (caught + alarmed)]
        assert all(count > 0 and count.denominator == 1 for count in counts) and caught != alarmed


def picnic_joints(problem, alpha):
    today = re.findall(r"<b>(\w+)</b>", problem.partition("</p>")[0])
    *features, plans = (text(row).split()[1:] for row in re.findall(r"<tr>(.*?)</tr>", problem))
    return {
        plan: Fraction(plans.count(plan), len(plans))
        * prod(
            Fraction(
                list(zip(column, plans, strict=True)).count((value, plan)) + alpha,
                plans.count(plan) + alpha * len(set(column)),
            )
            for value, column in zip(today, features, strict=True)
        )
        for plan in ("go", "stay")
    }


def test_smoothing(keys):
    revived = 0
    for *_, problem in keys:
        raw, smooth = picnic_joints(problem, 0), picnic_joints(problem, 1)
        winner = max(smooth, key=smooth.get)
        posterior = smooth[winner] / sum(smooth.values())
        assert results(problem) == [raw["go"], raw["stay"], winner, posterior]
        assert f"vetoes “{min(raw, key=raw.get)}”" in text(problem)
        assert list(raw.values()).count(0) == 1
        assert 0.5 < posterior < 1 and posterior.denominator <= 200
        revived += raw[winner] == 0
    assert revived, "the veto alone would always give away part b"


def test_every_worked_step_is_true(keys):
    sums = r"(?<![\w|])[(\d][\d.,/()×÷+ ]*(?: [=≈] [(\d][\d.,/()×÷+ ]*)+"
    for problem in (problem for variant in keys for problem in variant):
        steps = text(problem.partition("<ol")[2]).replace("% of", "/100 ×")
        chains = re.findall(sums, steps)
        assert len(chains) >= 2
        for chain in chains:
            first, *rest = re.split(" ([=≈]) ", chain.strip(" .,"))
            for sign, side in zip(rest[::2], rest[1::2], strict=True):
                slack = worked(first) / 200 if sign == "≈" else 0
                assert abs(worked(side) - worked(first)) <= slack, chain


def worked(arithmetic):
    exactly = re.sub(r"\d+(\.\d+)?(/\d+)?", r"F('\g<0>')", arithmetic.replace(",", ""))
    return eval(exactly.replace("×", "*").replace("÷", "/"), {"F": Fraction})


def test_sheets_ask_what_the_key_answers_and_hold_no_answer(classes):
    sheets, key = (sections(page(classes[0], 0, key=key)) for key in (False, True))
    for blank, filled in zip(sum(sheets, []), sum(key, []), strict=True):
        assert blank.partition("</p>")[0] == filled.partition("</p>")[0]
        assert set(re.findall(r'class="answer".*?>(.*?)</', blank, re.DOTALL)) == {""}


def test_no_problem_comes_twice_in_a_hundred_variants():
    for problems in zip(*sections(page(variants(100, 1), 1, key=False)), strict=True):
        assert len(set(problems)) == 100


def test_seeds_differ_and_a_longer_run_starts_the_same(classes):
    assert len({sheets[0] for sheets in classes.values()}) == len(SEEDS)
    assert variants(CLASS + 2, 3)[:CLASS] == classes[3]


def test_the_same_seed_gives_the_same_files_in_another_process(tmp_path):
    subprocess.run([COMMAND, "--worksheets", "3", "--seed", "-7"], cwd=tmp_path, check=True)
    for file in write_worksheets(tmp_path / "again", 3, -7):
        assert file.read_bytes() == (tmp_path / "worksheets" / file.name).read_bytes()


@pytest.mark.parametrize("name", ["seed1-2-sheets.html", "seed1-2-key.html"])
def test_nothing_is_overwritten(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(SystemExit, match=f"{name} already exists"):
        main([str(tmp_path), "--worksheets", "2"])
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {name: "mine"}


def test_sheets_are_not_left_without_their_key(tmp_path, monkeypatch):
    def fill_disk_at_the_key(path, content):
        if "key" in path.name:
            raise OSError(28, "No space left on device")
        path.write_bytes(content)

    monkeypatch.setattr(files, "write_new", fill_disk_at_the_key)
    with pytest.raises(SystemExit, match="no space left"):
        main([str(tmp_path), "--worksheets", "1"])
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--worksheets 0", "between 1 and 1000"),
        ("--worksheets -3", "between 1 and 1000"),
        ("--worksheets 1001", "between 1 and 1000"),
        (f"--worksheets 1 --seed {10**20}", "at most 20 digits"),
    ],
)
def test_bad_numbers_are_refused(tmp_path, arguments, message):
    with pytest.raises(SystemExit, match=message):
        main([str(tmp_path / "new"), *arguments.split()])
    assert not list(tmp_path.iterdir())
