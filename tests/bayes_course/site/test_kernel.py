"""What the browser's Python makes of the text in a box. tests/site runs it in a real browser."""

import json
import math
import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest
from scipy import special

from bayes_course.site.kernel import stand_ins
from bayes_course.site.kernel.exercise import try_answer
from bayes_course.site.kernel.names import pack, unpack
from nbutils import bayes_table
from nbutils.questions.checking import check

LESSON = """
import numpy as np
import pandas as pd
from fractions import Fraction
from scipy.special import logsumexp
priors = {"A": Fraction(1, 5)}
counts, images, frame = np.arange(3), np.zeros(10**5), pd.DataFrame()
def odds(p):
    return p / (1 - p)
def odds_of_a():
    return odds(priors["A"])
def first_image():
    return images[0]
def first_pixel():
    return first_image()
"""
RIGHT_BELL = """def bell(x, mean, variance):
    return np.exp(-((x - mean) ** 2) / (2 * variance)) / np.sqrt(2 * np.pi * variance)"""


@pytest.fixture(scope="module")
def names():
    namespace = {"__name__": "__main__"}
    exec(LESSON, namespace)
    return json.loads(json.dumps(pack(namespace, [LESSON])))


@pytest.fixture
def number(names):
    return lambda text: try_answer("05.odds", "spam", False, text, names)


@pytest.fixture
def code(names):
    return lambda text: try_answer("07.bell", "bell", True, text, names)


def test_an_answer_may_use_an_earlier_one(names):
    earlier = [["prior", "20%"], ["unfinished", "3/"]]
    assert try_answer("05.odds", "spam", False, "3 * prior", names, earlier)["status"] == "right"


def test_a_chinese_bracket_in_code_is_named(code):
    assert "sign （" in code("def bell（x）：\n    return x")["note"]


def test_what_is_small_and_plain_is_carried(names):
    assert names["left_out"] == ["first_image", "first_pixel", "frame", "images", "pd"]
    assert unpack(names, "odds_of_a()").keys().isdisjoint({"np", "counts"})
    namespace = unpack(names, "odds_of_a(), counts, logsumexp")
    assert namespace["odds_of_a"]() == Fraction(1, 4)
    assert namespace["counts"].tolist() == [0, 1, 2]
    assert namespace["logsumexp"] is stand_ins.logsumexp


@pytest.mark.parametrize(
    "text",
    [
        *["3/5", " 0.6 ", "0,6", "60%", '"60%"', "“60%”", "０．６", "０。６", "６０％", "３／５"],
        *["6 / (6 + 4)", "（２＋４）÷１０", "2 × 30%", "6 × 10^-1", "1 − 0.4", "Fraction(3, 5)"],
        *["1/4 ÷ 5/12", "3 in 5", "3/5 ≈ 0.6", "Fraction(3,5)", "odds_of_a() ÷ (5/12)"],
        *["spam = 60%", "spam = '60%'", "13 % 7 / 10", "0.6" + " + 0" * 20],
        *["o = 6 * odds_of_a()\no / (1 + o)", "spam = 0.6\nspam * 2", 'spam = 0.6\ncheck("", 1)'],
    ],
)
def test_a_number_is_read_as_it_is_meant(number, text):
    assert number(text)["status"] == "right"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[(text, text) for text in ["6/5", "1,000", "1/0", "three fifths", "好", "<b>", "0.6.0"]],
        *[(text, text) for text in ["3:2", "9^9^9^9", "1/4 / 5/12"]],
        *[("", ...), ("...", ...), ("60", 60), ("[1, 2]", [1, 2]), ("6 * odds_of_a()", 1.5)],
    ],
)
def test_the_verdict_is_that_of_check(number, text, value):
    reply = number(text)
    assert f"{reply['heading']} {reply['message']}" == repr(check("05.odds", value))


def test_prints_and_errors_are_shown(code):
    reply = code("print('a')\ndef f():\n    return 1 / 0\nf()")
    assert (reply["status"], reply["printed"]) == ("wrong", "a")
    assert "line 3" in reply["error"] and "return 1 / 0" in reply["error"]
    assert reply["error"].endswith("ZeroDivisionError: division by zero")
    assert "kernel" not in reply["error"]
    assert code(f"{RIGHT_BELL}\n1 + 1")["printed"] == "2"
    assert len(code("for _ in range(10**4): print('long')")["printed"]) == 5001


@pytest.mark.parametrize(
    ("text", "error"),
    [("exit()", "SystemExit"), ("input()", "EOFError"), ("def f(:", "SyntaxError")],
)
def test_any_failure_gets_a_reply(code, text, error):
    assert error in code(text)["error"]


def test_what_is_lacking_is_named(code):
    assert "name bell" in code(RIGHT_BELL.replace("bell", "curve"))["message"]
    assert code("def bell(x, mean, variance):\n    return images[0]")["note"].endswith("images.")
    assert "only NumPy" in code("import no_such_library")["note"]


def test_one_answer_leaves_nothing_for_the_next(code, number):
    before = np.geterr(), sys.getrecursionlimit(), sys.stdin
    code(
        "import builtins, math, sys\n"
        "np.pi = math.pi = 3; del np.sqrt; np.seterr(all='raise'); sys.setrecursionlimit(999)\n"
        "priors['A'] = 0; odds = None; Fraction.__float__ = None\n"
        "builtins.left = builtins.len = builtins.vars = None"
    )
    code("def bell(*_):\n    np.exp = None")
    assert (np.geterr(), sys.getrecursionlimit(), sys.stdin) == before
    assert math.pi > 3
    assert code(RIGHT_BELL)["status"] == number("odds_of_a() * 2.4")["status"] == "right"
    assert "NameError" in number("left")["error"]


@pytest.mark.parametrize("options", [{}, {"axis": 1, "keepdims": True}, {"b": [0.5, 0, 2]}])
def test_logsumexp_agrees_with_scipy(options):
    terms = [[-1000.0, -1001.0, -np.inf], [-999.0, -1002.0, -1003.0]]
    ours, theirs = stand_ins.logsumexp(terms, **options), special.logsumexp(terms, **options)
    np.testing.assert_allclose(ours, theirs, rtol=1e-14, strict=True)


def test_the_calls_that_work_a_problem_are_carried():
    lesson = "from nbutils import naive_bayes_table, tree, venn\ncoin = tree(['H', 'T'], steps=2)"
    exec(lesson, namespace := {})
    carried = unpack(pack(namespace, [lesson]), lesson)
    assert carried["coin"].p("H") == carried["venn"]({"A": 0.75, "B": 1}).p("A") == Fraction(3, 4)
    table = carried["naive_bayes_table"]({"x": list("uuv"), "y": list("abb")}, "y", {"x": "u"})
    assert table.p("a") == table.posterior["b"] == Fraction(1, 2)


def test_the_bayes_table_agrees_with_pandas():
    readings = """[
        len((t := bayes_table({"A": Fraction(1, 4), "B": Fraction(3, 4)}, {"B": 1, "A": 2})).prior),
        t.joint.sum(), t.joint.values,
        t.posterior["A"], t["posterior"].idxmax(), t.loc["B", "joint"], t.loc["A"]["prior"],
        dict(t.posterior), list(t.prior), t.joint.to_dict(), list(t.index), t.joint.max(),
        bayes_table(t.posterior, {"A": 1, "B": 3}).posterior["B"],
    ]"""
    script = (
        "from fractions import Fraction; from bayes_course.site.kernel.stand_ins import STAND_INS\n"
        f"bayes_table = STAND_INS['nbutils', 'bayes_table']\nprint({readings})"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.strip() == str(
        eval(readings, {"bayes_table": bayes_table, "Fraction": Fraction})
    )


@pytest.mark.parametrize("text", ["1 of 4", "(1/2)3", "0.5 0.5", "odds_of_a() ÷ 5/12"])
def test_what_is_no_calculation_gets_advice_and_no_traceback(number, text):
    reply = number(text)
    assert "as one number" in reply["message"] and reply["error"] == ""


def test_a_function_that_is_called_wrongly_gets_pythons_report(number):
    assert "missing 1 required" in number("odds()")["error"]


def test_pasted_code_may_be_indented(number):
    assert number("    top = 3\n    top / 5")["status"] == "right"
