"""The place that a page keeps in its practice, and what becomes of it when the course changes."""

import json
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from bayes_course.language import speaking
from bayes_course.site.kernel.practice import practise
from nbutils.questions.problems import Problem, deal, endless, retold

_LINES = Path(__file__).with_name("dealt_by_fe0d094.jsonl").read_text("utf-8").splitlines()
DEALT_BY_FE0D094 = [json.loads(line) for line in _LINES]


def visit(place, action=None, lessons="05", **more):
    """By way of JSON, as from a page."""
    message = action and {"action": action, "number": place["number"], **more}
    return json.loads(json.dumps(practise(lessons, place, message)))


def holding(problem):
    return visit({"seed": 7, "number": 1})["place"] | {"problem": problem.as_data()}


def format_1(dealt, typed):
    place = {"seed": dealt["seed"], "number": dealt["number"], "format": 1}
    return place | {"typed": typed, "checked": typed, "worked": False}


def test_a_page_deals_what_a_notebook_deals():
    place = {"seed": 7, "number": 1}
    for problem in islice(endless(["05"], 7), 6):
        reply = visit(place)
        assert reply["state"]["question"] == problem.question()
        place = visit(reply["place"] | {"typed": ["1"]}, "deal")["place"]
        assert (place["typed"], place["checked"], place["worked"]) == ([], [], False)


def test_a_place_comes_back_marked_and_no_answer_counts_twice():
    problem = deal("05.positive", 1)
    right, wrong = ([first, "", ""] for first in (str(problem.steps[0].answer), "777"))
    place, counted = holding(problem), []
    for typed in (right, wrong, right):
        reply = visit(place, "check", typed=typed)
        place = reply["place"]
        counted += [step["right"] for step in reply["steps"]]
    assert counted == [True, False]
    again = visit(visit(place, "work")["place"])
    assert (again["steps"], again["state"]["marks"][0][0]) == ([], "right")
    assert again["state"]["worked"] == [step.worked for step in problem.steps]


def test_the_other_language_tells_the_same_problem():
    place = holding(problem := deal("05.positive", 1))
    with speaking("zh"):
        reply = visit(place)
        assert reply["state"]["question"] == retold(problem).question() != problem.question()
    assert reply["place"]["problem"] == json.loads(json.dumps(problem.as_data()))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("kind", ["05.gone", "05.negative", "05.twice"])
def test_a_problem_that_the_bank_has_lost_or_changed_stays_as_it_was_asked(kind, language):
    place = holding(problem := replace(deal("05.positive", 1), kind=kind))
    with speaking(language):
        reply = visit(place, "check", typed=[str(step.answer) for step in problem.steps])
    assert reply["state"]["question"] == problem.question()
    assert [step["right"] for step in reply["steps"]] == [True] * len(problem.steps)


@pytest.mark.parametrize("damage", [{"version": 99}, {"steps": [3]}, {"numbers": {}}])
def test_a_problem_that_cannot_be_read_is_refused(damage):
    place = holding(deal("05.positive", 1))
    assert visit(place | {"problem": place["problem"] | damage}) == {}


@pytest.mark.parametrize("dealt", DEALT_BY_FE0D094, ids=lambda dealt: dealt["kind"])
def test_format_1_keeps_its_answers_under_the_problem_that_was_dealt(dealt):
    """Today's bank words these. So it keeps each of these kinds, with its stories and steps."""
    typed = [f"{answer:.8f}" for answer in dealt["answers"].values()]
    reply = visit(format_1(dealt, typed), lessons=dealt["lesson"])
    problem = Problem.from_data(reply["place"]["problem"])
    assert (problem.kind, problem.story) == (dealt["kind"], dealt["story"])
    assert reply["place"]["problem"]["numbers"] == dealt["numbers"]
    assert [step.id for step in problem.steps] == list(dealt["answers"])
    answers = [float(step.answer) for step in problem.steps]
    assert answers == pytest.approx(list(dealt["answers"].values()))
    assert (reply["place"]["typed"], reply["state"]["typed"], reply["steps"]) == (typed, typed, [])


def test_format_1_with_nothing_typed_gets_one_of_todays_problems():
    reply = visit(format_1({"seed": 7, "number": 1}, ["", " ", ""]))
    assert reply["state"]["question"] == next(endless(["05"], 7)).question()
