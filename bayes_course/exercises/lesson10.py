"""Lesson 10: when naive Bayes fails."""

from fractions import Fraction
from random import Random

import numpy as np
from numpy.typing import NDArray

from bayes_course.exercises.cases import flags
from nbutils.marking.kinds import Exercise, Question


def _posterior(scores: NDArray) -> NDArray:
    joints = np.exp(scores - scores.max())
    return joints / joints.sum()


def _random_log_joints(random: Random) -> tuple[NDArray, float]:
    temperature, top = random.choice([0.5, 1, 2, 2.5, 7, 20]), random.choice([1, 30, 200])
    gaps = [random.uniform(0, 4 * temperature) for _ in range(random.randint(2, 10))]
    return -(top + np.round(gaps, 1)), temperature


def _random_answers(random: Random) -> tuple[NDArray, NDArray, float]:
    """Some confidences are exactly at the level, and at least one is above it."""
    levels = [0.3, 0.5, 0.6, 0.75, 0.9, 0.905, 0.99]
    said = [0.999, *random.choices(levels, k=random.randint(1, 15))]
    random.shuffle(said)
    return np.array(said), flags(random, len(said)), random.choice(levels)


# fmt: off
ITEMS = {
    "10.copy": Question(
        "What chance of a return does naive Bayes now give to two shirts, size S, in an S parcel?",
        [
            ("less", "Less than 75%",
             "Both joints shrink with another factor, but the posterior depends only on how they "
             "compare."),
            ("same", "Still 75%",
             "That is the true answer, as the parcel tells us nothing new. But naive Bayes cannot "
             "know that it is a copy."),
            ("more", "More than 75%",
             "It takes the parcel for a fresh clue, which agrees with the size."),
        ],
        answer="more",
    ),
    "10.xor": Question(
        "On what share of the evenings will it be right?",
        [
            ("half", "50%",
             "It looks at one switch at a time, and one switch says nothing of the light."),
            ("three-quarters", "75%",
             "That would need each switch to be some help alone. Count one, and see."),
            ("no-exceptions", "100%: the rule has no exceptions",
             "The rule is about the two switches together, and naive Bayes counts them apart."),
            ("independent", "100%: the switches are independent",
             "They are, over all evenings. But are they independent given the light?"),
        ],
        answer="half",
    ),
    "10.sure": Question(
        "In how many of those mistakes was the reader more than 99% sure?",
        [
            ("one-percent", "About 15",
             "That is 1% of the mistakes. But “99% sure” promises that 1% of the sure answers are "
             "wrong, not that 1% of the wrong answers are sure."),
            ("hundred", "About 100",
             "An honest reader could make about that many in 10,000. This one counts its clues "
             "many times over."),
            ("thousand", "About 1,000",
             "Two mistakes in three. Hundreds of rough copies leave it little doubt."),
            ("all", "All of them",
             "A few images are close calls, even with the pushes exaggerated."),
        ],
        answer="thousand",
    ),
    "10.temperature": Question(
        "What will the best temperature do to the accuracy?",
        [
            ("raise", "Raise it",
             "The probabilities get better, but can dividing make another digit win?"),
            ("keep", "Keep it", "Dividing all ten scores by the same number keeps their order."),
            ("lower", "Lower it", "The winner is less sure of itself, but it is still the winner."),
        ],
        answer="keep",
    ),
    "10.rumour": Exercise(
        Fraction(8, 9),
        why="The true posterior is 2/3. All the rest is double counting.",
        mistakes=[
            ("copies-left-out", Fraction(2, 3),
             "That is the true posterior. Naive Bayes counts all three columns."),
            ("added-not-multiplied", Fraction(6, 7),
             "The ratios are multiplied, not added: 2 × 2 × 2."),
            ("odds-for-probability", 8,
             "Those are the odds. The probability is odds / (1 + odds)."),
            ("copies-miscounted", Fraction(16, 17), "There are three columns in all, not four."),
            ("posteriors-multiplied", Fraction(8, 27),
             "Cube the likelihood ratio, not the posterior."),
            ("wrong-event", Fraction(1, 9), "That is the posterior of the second class."),
        ],
    ),
    "10.expected": Exercise(
        20,
        why="There are really 45, so these words are far from independent given spam.",
        mistakes=[
            ("observed-not-expected", 45,
             "That is the real count. What would it be under independence?"),
            ("probability-not-count", Fraction(1, 10),
             "That is the share. How many of the 200 messages is it?"),
            ("added-not-multiplied", 130,
             "You added the counts. For “cash and win”, multiply the shares."),
            ("disjoint-for-independent", 0,
             "That would be disjoint. Independent words do meet, by chance."),
            ("union-for-overlap", 85, "That is how many hold at least one of the two words."),
        ],
    ),
    "10.bug": Exercise(
        lambda scores, temperature: _posterior(scores / temperature),
        why="Dividing the logs shrinks every push, which undoes the double counting.",
        cases=[(np.array([-10.0, -14.0]), 2), (np.array([-230.0, -200.0, -215.0]), 10)],
        starter=lambda scores, temperature: _posterior(scores),
        random_case=_random_log_joints,
        mistakes=[
            ("multiplied-not-divided", lambda scores, temperature: _posterior(scores * temperature),
             "Multiplying makes it surer still. Divide the scores."),
            ("not-normalised", lambda scores, temperature: _posterior(scores) / temperature,
             "Those no longer sum to 1. Divide the scores, before taking exp."),
        ],
    ),
    "10.word": Exercise(
        lambda said, was_right, level: was_right[said > level].mean(),
        why="That is P(right | sure), to set beside what the classifier claimed.",
        cases=[
            (np.array([0.95, 0.99, 0.6, 0.92, 0.7, 0.8]), np.array([1, 0, 1, 1, 1, 1], bool), 0.9),
            (np.array([0.55, 0.8, 0.7, 0.4]), np.array([0, 1, 0, 0], bool), 0.6),
        ],
        random_case=_random_answers,
        mistakes=[
            ("reversed-conditional",
             lambda said, was_right, level: (said > level)[was_right].mean(),
             "That is P(sure | right). We want P(right | sure)."),
            ("joint-not-posterior",
             lambda said, was_right, level: (was_right & (said > level)).mean(),
             "That is P(right and sure). Divide by the sure answers, not by all of them."),
            ("accuracy-instead", lambda said, was_right, level: was_right.mean(),
             "That is the accuracy. Keep only the answers above the level."),
            ("claimed-not-observed", lambda said, was_right, level: said[said > level].mean(),
             "That is what the classifier claimed. We want how often it was right."),
            ("threshold-included", lambda said, was_right, level: was_right[said >= level].mean(),
             "A confidence that equals the level is not above it. Use >, not >=."),
        ],
    ),
}
