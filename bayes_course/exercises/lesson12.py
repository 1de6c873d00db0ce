"""Lesson 12: your own data."""

from fractions import Fraction
from random import Random
from typing import Any

from bayes_course.exercises.cases import smoothing_case
from nbutils.marking.kinds import Exercise, Question


def _sizes(labels: list[Any]) -> list[int]:
    """How many rows each class has. None is not a class."""
    return [labels.count(label) for label in set(labels) - {None}]


def _random_column(random: Random) -> tuple[Any, ...]:
    values = random.choice([["red", "green", "blue", "grey", "pink"], [0, 1, 2, 3]])
    return smoothing_case(random, values, gaps=random.randint(0, 6))


# fmt: off
ITEMS = {
    "12.gaps": Question(
        "We rub out half of the features' cells at random, in training and test rows alike. The "
        "accuracy was 98%, and the baseline is 44%. What is the accuracy now?",
        [
            ("baseline", "About 45%",
             "Hardly a row is complete, but a row need not be complete to be useful."),
            ("halfway", "About 70%",
             "Half of the clues are worth more than half of the lead over the baseline, because "
             "several features tell the same story."),
            ("little-lower", "About 90%",
             "Most penguins keep a few clues, and a few are usually enough."),
            ("unchanged", "Still 98%",
             "Skipping a gap is fair, but it cannot bring back what was rubbed out."),
        ],
        answer="little-lower",
    ),
    "12.row_number": Question(
        "We throw away every real feature, and give the model only the row number, as a "
        "measurement. What is its cross-validated accuracy?",
        [
            ("nearly-perfect", "About 99%",
             "Somebody sorted the file by species, so neighbouring rows share a label."),
            ("baseline", "About 44%",
             "That is the baseline, and would be right if the rows were shuffled."),
            ("random", "About 33%",
             "That is blind guessing among three species. Even the prior does better."),
        ],
        answer="nearly-perfect",
    ),
    "12.posterior": Exercise(
        Fraction(5, 7),
        why="The missing flipper multiplies both joints by 1, and the bill outweighs the island.",
        mistakes=[
            ("joint-not-posterior", Fraction(18, 1000),
             "That is the joint. Divide it by the sum of both species' joints."),
            ("reversed-conditional", Fraction(3, 100),
             "That is the likelihood of the clues, not the species' posterior."),
            ("prior-left-out", Fraction(5, 8), "You left out the priors, 0.6 and 0.4."),
            ("feature-left-out", Fraction(1, 3),
             "You left out the bill. A density multiplies in just as a share does."),
            ("feature-left-out", Fraction(15, 17),
             "You left out the island. Only the flipper is missing."),
            ("wrong-event", Fraction(2, 7), "That is the posterior for Gentoo."),
            ("missing-as-zero", 0,
             "A missing value is not an impossible one. It multiplies the joint by 1, not 0."),
        ],
    ),
    "12.baseline": Exercise(
        lambda labels: max(_sizes(labels)) / sum(_sizes(labels)),
        why="It is the largest prior. A classifier has to beat it to be worth having.",
        cases=[
            (["pass", "fail", "fail", "fail"],),
            (["pass", "pass", "fail", None],),
            (["cat", None, "dog", None, "dog", None, "fish", None, "dog"],),
        ],
        random_case=lambda random: (_random_column(random)[1],),
        mistakes=[
            ("count-not-probability", lambda labels: max(_sizes(labels)),
             "That is a number of rows. Divide it by the number of rows that have a label."),
            ("assumed-equally-likely", lambda labels: 1 / len(_sizes(labels)),
             "That is guessing at random. Naming the commonest class usually does better."),
            ("missing-counted", lambda labels: max(_sizes(labels)) / len(labels),
             "Rows with no label cannot be marked, so leave them out of the total too."),
            ("missing-counted", lambda labels: max(map(labels.count, labels)) / len(labels),
             "You counted None as a class. Set those rows aside first."),
            ("zero-as-missing",
             lambda labels: max(_sizes([*filter(None, labels)])) / sum(map(bool, labels)),
             "You dropped the label 0 along with the gaps. Test for “is None”."),
        ],
    ),
    "12.bug": Exercise(
        lambda value, cells, possible, alpha: (
            (cells.count(value) + alpha) / (sum(_sizes(cells)) + alpha * len(possible))
        ),
        why="Now the likelihoods sum to 1, however many gaps the class has.",
        cases=[
            ("male", ["male", "female", None, None, "male"], ["female", "male"], 1),
            ("S", ["M", None, "M", "L"], ["S", "M", "L"], 2),
            (0, [0, 1, 0, None, 0], [0, 1], Fraction(1, 2)),
        ],
        starter=lambda value, cells, possible, alpha: (
            (cells.count(value) + alpha) / (len(cells) + alpha * len(possible))
        ),
        random_case=_random_column,
        mistakes=[
            ("missing-counted", lambda value, cells, possible, alpha: (
                 (cells.count(value) + alpha) / (len(cells) + alpha * (len(possible) + 1))
             ),
             "That makes “missing” one more value. Here a gap should be skipped altogether."),
            ("total-not-smoothed", lambda value, cells, possible, alpha: (
                 (cells.count(value) + alpha) / sum(_sizes(cells))
             ),
             "The gaps are out of the total, but the pseudo-counts still belong in it."),
            ("zero-as-missing", lambda value, cells, possible, alpha: (
                 (cells.count(value) + alpha) / (sum(map(bool, cells)) + alpha * len(possible))
             ),
             "You dropped the value 0 along with the gaps. Test for “is None”."),
        ],
    ),
}
