"""What the browser's Python makes of the form on the page "Work your own problem"."""

from fractions import Fraction

import pytest

from bayes_course.language import LANGUAGES, speaking
from bayes_course.site.kernel.cell import last_value
from bayes_course.site.kernel.problem import work
from bayes_course.site.own_problem import problem_facts
from nbutils.probability.reading import typed_number


def form(kind, *rows, **fields):
    blank = {"tree": {"repeat": "", "times": ""}, "venn": {"total": "", "independent": ""}}
    return {
        "kind": kind,
        "rows": [row.split(";") for row in rows],
        "fields": blank.get(kind, {}) | fields,
    }


TEST = form("tree", "0;ill;1%", "1;+;90%", "1;-;", "0;well;…", "1;+;9%", "1;-;91%", "0;;")
THREE = form("table", "A;1/2;0.1;", "B;0.3;0.2;", "C;20%;2.5;")
PROBLEMS = [
    (TEST, "ill given +", Fraction(10, 109)),
    (
        form("tree", "0;hit;0.7", "0;miss;", repeat="steps", times="3"),
        "at least 1 miss",
        Fraction(657, 1000),
    ),
    (
        form("tree", "0;红;3", "0;绿;２", repeat="draws", times="2"),
        "第1次红 | 第2次红",
        Fraction(1, 2),
    ),
    (form("venn", "A;0.5", "B;0.4", independent="A，B"), "A or B", Fraction(7, 10)),
    (
        form("venn", "tea;18", "coffee;15", "not tea and not coffee;4", total="30"),
        "tea and coffee",
        Fraction(7, 30),
    ),
    (THREE, "A or B", Fraction(11, 61)),
    (form("table", 'it\'s "a"\\;1/2;1;1/3', "b;;1/2;1/3"), "b", Fraction(1, 3)),
]


@pytest.mark.parametrize(("typed", "event", "answer"), PROBLEMS)
def test_the_answer_is_exact_and_the_code_gives_the_same(typed, event, answer):
    found = work(typed, event, True)
    in_a_notebook = last_value(found["code"], {})
    assert in_a_notebook.answer == answer
    assert (found["answer"], found["working"]) == (
        in_a_notebook.working.headline,
        in_a_notebook.working.loose,
    )
    assert min(text["size"] for text in found["scene"]["texts"]) >= 9


@pytest.mark.parametrize(("typed", "event", "_answer"), PROBLEMS)
def test_every_number_has_a_slider_whose_stops_are_problems(typed, event, _answer):
    for key, _label in work(typed, event, False, "")["slider"]["numbers"]:
        slider = work(typed, event, False, key)["slider"]
        assert slider["stops"][slider["at"]]["form"] == typed
        values = [typed_number(stop["readout"]) for stop in slider["stops"]]
        assert len(values) > 3 and values == sorted(set(values)), key
        assert "scene" in work(slider["stops"][len(values) // 2]["form"], event, False), key


@pytest.mark.parametrize(
    ("typed", "event", "answer"),
    [
        (form("table", "a;0,3;1 - 0.5", "b;;0。25"), "p( a )", "6/13"),
        (form("table", "甲;12,5%;1/4 × 2", "乙;;1/7"), "甲", "1/3"),
        (
            form("tree", "0;甲;1/4", "1;次品;1", "0;乙;", "1;次品;1/2", "1;正品;"),
            "已知次品，求甲的概率",
            "2/5",
        ),
        (form("venn", "A;0.5", "B;A", independent="A and B"), "A or B", "0.75"),
    ],
)
def test_numbers_and_events_are_read_as_people_type_them(typed, event, answer):
    assert f"= {answer}" in work(typed, event, False, "")["answer"]


def test_a_blank_takes_up_a_sliders_change():
    slider = work(form("tree", "0;a;50%", "0;b;0.3", "0;c;"), "", False, "0,2")["slider"]
    assert [row[2] for row in slider["stops"][-1]["form"]["rows"]] == ["70%", "0.3", ""]


def test_rivals_share_the_rest_and_keep_the_way_that_they_were_written():
    stops = {
        stop["readout"]: stop["form"] for stop in work(THREE, "", False, "0,1")["slider"]["stops"]
    }
    assert [row[1] for row in stops["4/5"]["rows"]] == ["4/5", "0.12", "8%"]
    stops = {
        stop["readout"]: stop["form"] for stop in work(TEST, "", False, "3,2")["slider"]["stops"]
    }
    assert [stops["75%"]["rows"][row][2] for row in (0, 3)] == ["25%", "…"]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (form("tree", "0;;"), "Fill in a row"),
        (form("tree", "0;a;0.5", "0;a;0.5"), "twice"),
        (form("tree", "0;a;", "0;b;"), "Only one can be left blank"),
        (form("tree", "0;a;1", "0;;", "1;b;1"), "Row 2 needs a name"),
        (form("tree", "0;a;0.5", "0;b;0.6"), "1.1"),
        (form("tree", "0;a;3", "1;b;1", repeat="draws", times="2"), "only names and counts"),
        (form("tree", "0;a;0.5", "0;b;", repeat="steps", times="99"), "50,000"),
        (form("tree", "0;a;0.5", "0;b;", repeat="steps"), "how many times"),
        (form("venn", "A;0.2", "B;0.3", "A and B;0.4"), "cannot all be true"),
        (form("table", "A;1/2;", "B;;1"), "“A” needs a number"),
        (form("venn", "A;1,200", "B;5", total="2000"), "comma"),
        (form("venn", "A;0.5", "B;0.5", independent="A"), "with commas"),
        (form("venn", "a;0.3", "B;0.4", "A and B;0.1", "b;0.1"), "meant to be 'a'"),
        (form("venn", "smoker;0.3", "a | non-smoker;0.1"), "meant to be 'not smoker'"),
        (form("table", "A;__import__('os');1"), "must be a finite number"),
    ],
)
def test_what_cannot_be_worked_is_said(typed, words):
    found = work(typed, "a", False, "")
    assert words in found["refusal"] and "answer" not in found


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_example_has_its_answer(language):
    with speaking(language):
        examples = problem_facts()["problem"]["examples"].values()
        answers = [work(one, one["event"], False)["answer"] for one in examples]
    assert all(part in one for part, one in zip(["10/109", "0.5", "10/19"], answers, strict=True))
