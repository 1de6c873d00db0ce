"""tree against counting people, and against lea."""

import math
import random
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import lea
import pytest

from nbutils import tree, venn
from tests.nbutils.probability.arithmetic import check_working
from tests.nbutils.probability.chance import random_question

NAMES = ["red", "green", "蓝"]
TEST = {
    "ill": ("1%", {"positive": "90%", "negative": ...}),
    "well": (..., {"positive": "9%", "negative": ...}),
}


def crowd(rng, path=()):
    """Uneven branches whose names recur, and a path for each person who took one."""
    if len(path) == 4 or (path and rng.random() < 0.3):
        return None, [path] * rng.randint(1, 5)
    parts = {name: crowd(rng, (*path, name)) for name in rng.sample(NAMES, rng.randint(1, 3))}
    people = [person for _fork, some in parts.values() for person in some]
    fork = {name: (Fraction(len(some), len(people)), on) for name, (on, some) in parts.items()}
    return fork, people


def atoms(paths):
    found = []
    for n in sorted({name for path in paths for name in path}):
        found += [
            (n, lambda path, n=n: n in path),
            (f"{n} at last", lambda path, n=n: path[-1] == n),
            (f"exactly 2 {n}", lambda path, n=n: path.count(n) == 2),
            (f"at most one {n}", lambda path, n=n: path.count(n) < 2),
        ]
        for k in range(max(map(len, paths))):
            found.append((f"{n} at {k + 1}", lambda p, n=n, k=k: len(p) > k and p[k] == n))
    return found


def compare(problem, people, rng):
    for _ in range(12):
        text, holds, allows = random_question(rng, atoms(people))
        possible = [person for person in people if allows(person)]
        try:
            answer = problem.p(text)
        except ValueError as refusal:
            assert "saying it twice" in str(refusal) or (
                "probability 0" in str(refusal) and not possible
            )
            continue
        assert answer == Fraction(sum(map(holds, possible)), len(possible)), text
        check_working(problem.explain(text))


@pytest.mark.parametrize("seed", range(40))
def test_a_tree_agrees_with_counting_people(seed):
    branches, people = crowd(rng := random.Random(seed))
    compare(tree(branches), people, rng)


@pytest.mark.parametrize("seed", range(10))
def test_draws_agree_with_listing_every_way_to_draw(seed):
    rng = random.Random(seed)
    urn, draws = {name: rng.randint(1, 3) for name in NAMES}, rng.randint(1, 3)
    balls = list(Counter(urn).elements())
    compare(tree(urn, draws=draws), list(permutations(balls, draws)), rng)
    compare(tree(balls, steps=draws), list(product(balls, repeat=draws)), rng)


@pytest.mark.parametrize("seed", range(20))
def test_a_chain_agrees_with_lea(seed):
    rng = random.Random(seed)

    def fork():
        weights = [rng.randint(1, 9) for _ in NAMES]
        return {name: Fraction(w, sum(weights)) for name, w in zip(NAMES, weights, strict=True)}

    first, after = fork(), {name: fork() for name in NAMES}
    steps = [lea.pmf(first)]
    for _ in range(3):
        steps.append(steps[-1].switch({name: lea.pmf(after[name]) for name in NAMES}))
    ours = tree(lambda path: after[path[-1]] if path else first, steps=4)
    a, b, c = (rng.choice(NAMES) for _ in range(3))
    theirs = (steps[0] == a).given((steps[3] == b) | (steps[1] != c))
    assert ours.p(f"{a} at 1 given {b} at 4 or not {c} at 2") == theirs.p(True)
    assert ours.p(f"{a} at 4") == steps[3].p(a)
    check_working(ours.explain(f"{a} at 4"))
    count = lea.joint(*steps).map(lambda path: path.count(a))
    assert ours.distribution(a) == dict(count.pmf_dict())
    assert ours.mean(a) == pytest.approx(count.mean(), rel=1e-12)


def test_the_working_is_a_good_students():
    working = tree(TEST).explain("ill given positive")
    assert working.text.splitlines() == [
        "P(ill ∩ positive) = P(ill) × P(positive | ill) = 0.01 × 0.9 = 0.009",
        "P(positive) = P(ill) × P(positive | ill) + P(well) × P(positive | well)",
        "            = 0.01 × 0.9 + 0.99 × 0.09 = 0.009 + 0.0891 = 0.0981",
        "P(ill | positive) = P(ill ∩ positive) / P(positive) = 0.009 / 0.0981",
        "                  = 10/109 ≈ 0.0917",
    ]
    assert r"\frac{P(\text{ill} \cap \text{positive})}{P(\text{positive})}" in working.latex
    assert working.answer == Fraction(10, 109)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [(0.2, "1/5"), (5 / 7, "5/7"), ("1/3", "1/3"), ("30%", "3/10"), ("３０％", "3/10"), (1, "1")]
    + [(1 - 0.9999, "1/10000"), (1 / 13983816, "1/13983816"), (0.123456789, "0.123456789")],
)
def test_a_number_is_read_as_it_was_typed(typed, meant):
    assert tree({"a": typed, "b": ...}).p("a") == Fraction(meant)


def test_floats_that_miss_1_by_a_rounding_error_still_give_1():
    assert tree({"a": math.exp(-1), "b": 1 - math.exp(-1)}).p("a or b") == 1


@pytest.mark.parametrize(
    "text",
    [
        "P(ill | positive)",
        "ill∩positive|positive",
        "非well given 非negative",
        "well' GIVEN （positive）",
    ],
)
def test_a_books_spelling_is_read(text):
    assert tree(TEST).p(text) == Fraction(10, 109)


def test_a_name_may_hold_the_words_of_an_event():
    music = tree({"rock and roll": 0.5, "not known": 0.3, "Andorra": ...})
    assert music.p("rock and roll or Andorra") == Fraction(7, 10)
    assert music.p("not not known") == Fraction(7, 10)


def test_both_counts_two_steps_and_only_a_word_may_change_its_capital():
    urn = tree({"Red": 5, "blue": 3}, draws=2)
    assert [urn.p("both red"), urn.p("neither Red")] == [Fraction(5, 14), Fraction(3, 28)]
    with pytest.raises(ValueError, match="no 'aa'"):
        tree({"AA": 0.25, "Aa": ...}).p("aa")


def test_event_text_is_never_run(tmp_path):
    with pytest.raises(ValueError):
        tree(TEST).p(f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("branches", "options", "cause"),
    [
        ({"a": (1, {"x": 0.5, "y": 0.6})}, {}, "after 'a' sum to 1.1"),
        ({"a": 0.7, "b": 0.4, "c": ...}, {}, "at the root sum to 1.1"),
        ({"a": ..., "b": ...}, {}, "only one can take what is left"),
        ({"a": 30, "b": 70}, {}, 'is 30.*percentage as "30%"'),
        ({"a": -0.5, "b": ...}, {}, "negative"),
        ({"a": "1/0", "b": ...}, {}, "must be a finite number"),
        ({"a": {"x": 1}}, {}, "needs a probability before its own branches"),
        ({"a": (1, 0.5)}, {}, "after 'a' must be a dict"),
        ({1: 0.5, "1": 0.5}, {}, "read alike"),
        ({}, {}, "sum to 0"),
        ("HT", {}, "must be a dict"),
        (["H", "T"], {"steps": 0}, "steps must be a whole number"),
        ({"red": 2}, {"draws": "two"}, "draws must be a whole number.*not two"),
        (["H", "T"], {"steps": 1, "draws": 1}, "not both"),
        ({"red": 2}, {"draws": 3}, "whole counts"),
        (["H", "T"], {"steps": 10**9}, "at most 50,000 branches"),
        (range(10**30), {}, "at most 50,000 branches"),
        (lambda path: None if "six" in path else {"six": "1/6", "other": ...}, {}, "200 steps"),
    ],
)
def test_a_bad_tree_is_refused_with_its_cause(branches, options, cause):
    with pytest.raises(ValueError, match=cause):
        tree(branches, **options)


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ("ill given postive", "no 'postive'. Did you mean 'positive'"),
        ("ill given positive and negative", "has probability 0"),
        ("ill given positive given well", "at most one “given”"),
        ("(ill given positive)", "at most one “given”"),
        ("ill and", "cannot be read"),
        ("", "cannot be read"),
        ("ill at 3", "no step 3"),
        ("(" * 31 + "ill" + ")" * 31, "30 pairs"),
    ],
)
def test_a_bad_event_is_refused_with_its_cause(event, cause):
    with pytest.raises(ValueError, match=cause):
        tree(TEST).p(event)


def test_a_mean_needs_numbers():
    with pytest.raises(ValueError, match="needs numbers, not 'ill'"):
        tree(TEST).mean(lambda path: path[0])


def test_a_name_said_twice_is_not_taken_for_two_of_it():
    with pytest.raises(ValueError, match="red at 1 and red at 2"):
        tree({"red": 3, "green": 2}, draws=2).p("red and red")


def test_the_deepest_tree_is_worked_and_drawn():
    waiting = tree(lambda path: None if "six" in path else {"six": "1/6", "no": ...}, steps=200)
    working = waiting.explain("six at 200")
    assert working.answer == Fraction(5**199, 6**200)
    check_working(working)
    assert "paths" in " ".join(text.words for text in working.scene().texts)
    assert "201 paths" in repr(waiting.flipped())


def two_forks(one, other):
    return tree({"ill": (0.1, {one: 0.9, "x": ...}), "well": (0.9, {other: 0.2, "x": ...})})


@pytest.mark.parametrize("slip", ["postive", "positvie", "posative", "possitive", "Positive"])
def test_a_misspelt_branch_is_refused(slip):
    with pytest.raises(ValueError, match=f"Step 2 has both 'positive' and '{slip}'"):
        two_forks("positive", slip)


@pytest.mark.parametrize(
    "pair",
    [
        "red1/red2",
        "A/not A",
        "fair/unfair",
        "typical/atypical",
        "machineA/machineB",
        "group A/group B",
        "Aa/aa",
        "first/frost",
        "night/right",
        "第一次正面/第二次正面",
    ],
)
def test_names_that_are_meant_to_differ_are_kept(pair):
    one, other = pair.split("/")
    assert two_forks(one, other).p("ill", given=one) == 1


def test_names_that_share_a_fork_may_be_alike():
    assert tree({"black": 1, "blank": 1}, draws=2).p("blank at 2") == Fraction(1, 2)


def test_the_paths_that_fit_are_those_of_the_condition():
    assert "Every path that meets the condition" in tree(TEST).explain("ill given ill").text
    assert "No path that meets the condition" in tree(TEST).explain("well given ill").text


@pytest.mark.parametrize("urn", [{"red": 3, "green": 2}, {"red": 1, "green": 1}])
def test_a_comma_that_may_mean_an_order_is_refused(urn):
    with pytest.raises(ValueError, match="“red at 1 and green at 2”.*“red and green”"):
        tree(urn, draws=2).p("red, green")


def test_a_comma_with_one_meaning_is_and():
    assert tree({"red": 3, "green": 2}, draws=2).p("red at 1, green at 2") == Fraction(3, 10)
    assert tree(TEST).p("ill, positive") == Fraction(9, 1000)


@pytest.mark.parametrize(
    ("event", "tenths"),
    [
        ("至少1件次品", 7),
        ("至少有一件次品", 7),
        ("恰好2个次品", 1),
        ("至多1次品", 9),
        ("第2次次品", 4),
        ("第一次正品且第二次次品", 3),
        ("no 次品", 3),
        ("no 次品 or no 正品", 4),
        ("more than 1 次品", 1),
        ("fewer than two 次品", 9),
    ],
)
def test_counts_and_steps_in_other_words(event, tenths):
    assert tree({"正品": 3, "次品": 2}, draws=2).p(event) == Fraction(tenths, 10)


@pytest.mark.parametrize(
    ("problem", "event", "advice"),
    [
        (tree(["H", "T"], steps=3), "HHT", "'H', 'T'.*red at 2"),
        (tree(["H", "T", "E"], steps=3), "no H or T", "cannot be read"),
        (tree(["fair", "bent"]), "unfair", "Choose from"),
        (tree(["box A", "box B"]), "box C", "Choose from"),
        (tree({"箱": (1, tree(["正品", "次品"], steps=2))}), "第2次次品", "red at 2"),
        (venn({"A": 0.5, "B": 0.4}), "A only", "“only A”.*'A', 'B'"),
        (tree(["H", "T"], steps=3), "both H", "exactly 2 red"),
    ],
)
def test_advice_does_not_change_the_question(problem, event, advice):
    with pytest.raises(ValueError, match=advice) as refusal:
        problem.p(event)
    assert "Did you mean" not in str(refusal.value)
