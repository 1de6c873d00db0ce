"""venn against counting people, and against lea."""

import random
import re
from fractions import Fraction
from itertools import combinations, product

import lea
import pytest

from nbutils import venn
from tests.nbutils.probability.arithmetic import check_working
from tests.nbutils.probability.chance import random_question


def regions(events):
    return [region for size in range(len(events) + 1) for region in combinations(events, size)]


def atoms(events):
    found = [(event, lambda person, event=event: event in person) for event in events]
    return [*found, *found, ("exactly 1", lambda person: len(person) == 1)]


def share(people, holds, allows):
    possible = [person for person in people if allows(person)]
    return Fraction(sum(map(holds, possible)), len(possible)) if possible else None


def checked(problem, text):
    """The answer, once each line of its working has been checked, formulas included."""
    working = problem.explain(text)
    check_working(working, lambda inside: problem.p(inside.replace(" of the events", "")))
    return working.answer


@pytest.mark.parametrize("seed", range(120))
def test_whatever_is_said_of_a_population_is_true_of_it(seed):
    rng = random.Random(seed)
    events = "ABC"[: rng.randint(2, 3)]
    people = [region for region in regions(events) for _ in range(rng.choice([0, 1, 2, 3, 5, 8]))]
    people.append(tuple(events))
    facts = {event: share(people, lambda p, e=event: e in p, lambda _: True) for event in events}
    facts = {" or ".join(events): Fraction(sum(map(bool, people)), len(people))} | dict(
        rng.sample(list(facts.items()), rng.randint(0, len(events)))
    )
    for _ in range(rng.randint(0, 2 ** len(events))):
        text, *tests = random_question(rng, atoms(events))
        if (value := share(people, *tests)) is not None:
            facts[text] = value
    problem = venn(facts)
    for _ in range(8):
        text, *tests = random_question(rng, atoms(events))
        if (truth := share(people, *tests)) is not None:
            least, most = problem.bounds(text)
            assert least <= truth <= most
            if least == most:
                assert checked(problem, text) == truth
            else:
                with pytest.raises(ValueError, match="Too few facts.*lies between"):
                    problem.p(text)


@pytest.mark.parametrize("seed", range(25))
def test_a_range_is_reached_by_some_population(seed):
    """With counts for A, B and A or B alone, the extremes are whole, so listing finds them."""
    rng, total = random.Random(seed), 8
    crowds = [
        [region for region, n in zip(regions("AB"), sizes, strict=True) for _ in range(n)]
        for sizes in product(range(total + 1), repeat=4)
        if sum(sizes) == total
    ]
    tests = {"A": lambda p: "A" in p, "not B": lambda p: "B" not in p, "A or B": bool}
    chosen, known = rng.choice(crowds), rng.sample(list(tests), 2)
    facts = {text: sum(map(tests[text], chosen)) for text in known}
    fitting = [c for c in crowds if all(sum(map(tests[t], c)) == n for t, n in facts.items())]
    text, *question = random_question(rng, atoms("AB"))
    if values := {share(crowd, *question) for crowd in fitting} - {None}:
        assert venn(facts, total=total).bounds(text) == (min(values), max(values))
    else:
        with pytest.raises(ValueError, match="probability 0"):
            venn(facts, total=total).p(text)


@pytest.mark.parametrize("seed", range(30))
def test_independent_events_agree_with_lea(seed):
    rng = random.Random(seed)
    a, b, c = (lea.event(Fraction(rng.randint(1, 9), 10)) for _ in range(3))
    second = rng.choice([("B", b), ("A or B", a | b), ("A and not B", a & ~b)])
    third = rng.choice([("C", c), ("A or B or C", a | b | c), ("C given A", c.given(a))])
    facts = {text: event.p(True) for text, event in [("A", a), second, third]}
    problem = venn(facts, independent=[("A", "B", "C")])
    assert checked(problem, "A given B or not C or A") == a.given(b | ~c | a).p(True)
    assert checked(problem, "(A or B) and not C") == ((a | b) & ~c).p(True)


def test_the_working_is_a_good_students():
    working = venn({"A": 0.5, "B": 0.4}, independent=[("A", "B")]).explain("A or B")
    assert working.text.splitlines() == [
        "P(A ∩ B) = P(A) × P(B) = 0.5 × 0.4 = 0.2",
        "P(A ∪ B) = P(A) + P(B) − P(A ∩ B) = 0.5 + 0.4 − 0.2 = 0.7",
    ]


def test_an_answer_is_found_though_regions_stay_unknown():
    problem = venn({"A or B": 0.8, "B": 0.5})
    assert problem.p("A and not B") == Fraction(3, 10)
    assert repr(problem).count("?") == 2


def test_what_is_left_of_1_is_understood():
    facts = {"A": 0.2, "not A": ..., "B given A": 0.5, "not B given A": ...}
    assert venn(facts).p("A and not B") == Fraction(1, 10)


def test_what_would_settle_it_does():
    facts = {"A": 0.7, "B": 0.6}
    with pytest.raises(ValueError, match="between 0.3 and 0.6") as refusal:
        venn(facts).p("A and B")
    more = re.search(r"Knowing P\((.*?)\)", str(refusal.value))[1]
    assert venn(facts | {more: 0.9}).p("A and B") == Fraction(2, 5)


def test_two_answers_are_both_given():
    problem = venn({"A and B": "1/6", "A or B": "2/3"}, independent=[("A", "B")])
    with pytest.raises(ValueError, match="either 1/3 or 1/2"):
        problem.p("A")


def test_an_answer_that_is_no_fraction_is_refused():
    with pytest.raises(ValueError, match="cannot be found exactly"):
        venn({"A": "B", "A and B": 0.5}, independent=[("A", "B")]).p("A")


def test_a_contradiction_names_only_the_facts_in_it():
    with pytest.raises(ValueError) as refusal:
        venn({"A": 0.2, "C": 0.5, "B": 0.6, "A and B": 0.3})
    assert str(refusal.value) == (
        "These facts cannot all be true: P(A) = 0.2; P(A ∩ B) = 0.3. "
        "Without the last, P(A ∩ B) lies between 0 and 0.2."
    )


@pytest.mark.parametrize(
    ("facts", "options", "cause"),
    [
        ({"A": 0.5}, {}, "two or three events"),
        (dict.fromkeys("ABCD", 0.5), {}, "name 4"),
        ({"tea": 0.5, "coffee": 0.5, "milk": 0.5, "cofee or tea": 1}, {}, "'cofee' meant to be"),
        ({"A": 0.5, "B": 0.4, "AB": 0.2}, {}, "Write AB as “A ∩ B”"),
        ({"A": 0.5, "B": 0.4, "C": 0.3, "neither": 0.2}, {}, "neither A nor B"),
        ({"only child": 0.3, "girl": 0.5}, {}, "“only child”.*put it in quotes"),
        ({"A": 12, "B": 4}, {}, "give a total"),
        ({"A": 12, "B": 4}, {"total": 10}, "give a total"),
        ({"A": 12, "B": 4}, {"total": ...}, "No one whole number"),
        ({"A": 0, "B given A": 0.5}, {}, "cannot all be true"),
        ({"A": 0.5, "B": 0.5, "A and B": 0}, {"independent": [("A", "B")]}, "are independent"),
        ({"A": 0.5, "B": 0.5}, {"independent": True}, "Name two or three"),
        ({"A": "half", "B": 0.5}, {}, "must be a finite number"),
        ({"A": 0.5, "B": ...}, {}, "do not cover all the rest"),
        ([0.5, 0.5], {}, "as a dict"),
    ],
)
def test_bad_facts_are_refused_with_their_cause(facts, options, cause):
    with pytest.raises(ValueError, match=cause):
        venn(facts, **options)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Neither A nor B", "not A and not B"),
        ("neither A nor B nor C", "exactly 0"),
        ("not both A and B", "not A or not B"),
        ("C and either A or B", "C and (A or B)"),
        ("A or B but not C", "(A or B) and not C"),
        ("A or B but not both A and B", "A and not B or B and not A"),
        ("C given A but not B", "C given A and not B"),
        ("A^c ∩ Bᶜ ∩ C^{C}", "exactly 0"),
        ("(A ∪ B)^c", "not A and not B"),
        ("only A", "A and not B and not C"),
        ("none", "exactly 0"),
        ("P（A+B）＝？", "A or B"),
        ("A + B − C", "(A or B) and not C"),
        ("ĀB", "B and not A"),
        ("A(B+C)", "A and (B or C)"),
        ("A与B都不发生", "not A and not B"),
        ("A且B、C都不发生", "A and not B and not C"),
        ("A、B、C 中至少有一个发生", "at least 1"),
        ("不是A与B都发生", "not A or not B"),
        ("不是A与B都不发生", "A or B"),
        ("不是恰有一个发生", "not exactly 1"),
        ("非（A或B）", "not A and not B"),
        ("A和B同时发生", "A and B"),
        ("恰有两个事件发生", "exactly 2"),
        ("在B的条件下，A的概率", "A given B"),
    ],
)
def test_an_event_in_a_books_words_is_read_in_a_question_and_in_a_fact(text, meant):
    problem = venn({"A": "1/3", "B": "1/5", "C": "1/7"}, independent=[("A", "B", "C")])
    assert problem.p(text) == problem.p(meant)
    facts = {"A or B or C": "19/35", text: problem.p(text)}
    assert venn(facts).p(meant) == problem.p(meant)


def test_two_events_need_not_be_named_and_a_first_capital_does_not_matter():
    pupils = venn({"French": 18, "Spanish": 15, "both": 7}, total=30)
    asked = ["neither", "either french or spanish but not both", "only Spanish"]
    assert [pupils.count(text) for text in asked] == [4, 19, 8]
    assert venn({"A": 0.5, "A+": 0.4, "A and A+": 0.4}).p("A+|A") == Fraction(4, 5)


@pytest.mark.parametrize(
    "text",
    [
        *["A but not B or C", "either A or B and C", "neither A or B", "neither A nor B or C"],
        *["both A", "both", "only A and B", "A and B only", "A-BC", "A,B至多一个发生"],
    ],
)
def test_words_that_can_be_taken_two_ways_are_refused(text):
    with pytest.raises(ValueError, match="cannot be read"):
        venn({"A": 0.5, "B": 0.4, "C": 0.3}).bounds(text)


def test_a_misspelt_event_is_pointed_out_when_it_leaves_too_few_facts():
    with pytest.raises(ValueError, match="Is 'pianno' meant to be 'piano'"):
        venn({"choir": 0.2, "piano": 0.3, "pianno given choir": 0.75}).p("choir and piano")
