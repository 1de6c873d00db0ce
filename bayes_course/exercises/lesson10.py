"""Lesson 10: when naive Bayes fails."""

from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from nbutils.marking.kinds import Exercise, Question


def _posterior(scores: NDArray) -> NDArray:
    joints = np.exp(scores - scores.max())
    return joints / joints.sum()


ITEMS = {
    "10.copy": Question(
        "What chance of a return does naive Bayes now give to two shirts, size S, in an S parcel?",
        {
            "Less than 75%": "Both joints shrink with another factor, but the posterior depends "
            "only on how they compare.",
            "Still 75%": "That is the true answer, as the parcel tells us nothing new. But "
            "naive Bayes cannot know that it is a copy.",
            "More than 75%": "It takes the parcel for a fresh clue, which agrees with the size.",
        },
        answer="More than 75%",
    ),
    "10.xor": Question(
        "On what share of the evenings will it be right?",
        {
            "50%": "It looks at one switch at a time, and one switch says nothing of the light.",
            "75%": "That would need each switch to be some help alone. Count one, and see.",
            "100%: the rule has no exceptions": "The rule is about the two switches together, and "
            "naive Bayes counts them apart.",
            "100%: the switches are independent": "They are, over all evenings. But are they "
            "independent given the light?",
        },
        answer="50%",
    ),
    "10.sure": Question(
        "In how many of those mistakes was the reader more than 99% sure?",
        {
            "About 15": "That is 1% of the mistakes. But “99% sure” promises that 1% of the sure "
            "answers are wrong, not that 1% of the wrong answers are sure.",
            "About 100": "An honest reader could make about that many in 10,000. This one "
            "counts its clues many times over.",
            "About 1,000": "Two mistakes in three. Hundreds of rough copies leave it little doubt.",
            "All of them": "A few images are close calls, even with the pushes exaggerated.",
        },
        answer="About 1,000",
    ),
    "10.temperature": Question(
        "What will the best temperature do to the accuracy?",
        {
            "Raise it": "The probabilities get better, but can dividing make another digit win?",
            "Keep it": "Dividing all ten scores by the same number keeps their order.",
            "Lower it": "The winner is less sure of itself, but it is still the winner.",
        },
        answer="Keep it",
    ),
    "10.rumour": Exercise(
        Fraction(8, 9),
        why="The true posterior is 2/3. All the rest is double counting.",
        mistakes=[
            (Fraction(2, 3), "That is the true posterior. Naive Bayes counts all three columns."),
            (Fraction(6, 7), "The ratios are multiplied, not added: 2 × 2 × 2."),
            (8, "Those are the odds. The probability is odds / (1 + odds)."),
            (Fraction(16, 17), "There are three columns in all, not four."),
            (Fraction(8, 27), "Cube the likelihood ratio, not the posterior."),
            (Fraction(1, 9), "That is the posterior of the second class."),
        ],
    ),
    "10.expected": Exercise(
        20,
        why="There are really 45, so these words are far from independent given spam.",
        mistakes=[
            (45, "That is the real count. What would it be under independence?"),
            (Fraction(1, 10), "That is the share. How many of the 200 messages is it?"),
            (130, "You added the counts. For “cash and win”, multiply the shares."),
            (0, "That would be disjoint. Independent words do meet, by chance."),
            (85, "That is how many hold at least one of the two words."),
        ],
    ),
    "10.bug": Exercise(
        lambda scores, temperature: _posterior(scores / temperature),
        why="Dividing the logs shrinks every push, which undoes the double counting.",
        cases=[(np.array([-10.0, -14.0]), 2), (np.array([-230.0, -200.0, -215.0]), 10)],
        starter=lambda scores, temperature: _posterior(scores),
        mistakes=[
            (
                lambda scores, temperature: _posterior(scores * temperature),
                "Multiplying makes it surer still. Divide the scores.",
            ),
            (
                lambda scores, temperature: _posterior(scores) / temperature,
                "Those no longer sum to 1. Divide the scores, before taking exp.",
            ),
        ],
    ),
    "10.word": Exercise(
        lambda said, was_right, level: was_right[said > level].mean(),
        why="That is P(right | sure), to set beside what the classifier claimed.",
        cases=[
            (np.array([0.95, 0.99, 0.6, 0.92, 0.7, 0.8]), np.array([1, 0, 1, 1, 1, 1], bool), 0.9),
            (np.array([0.55, 0.8, 0.7, 0.4]), np.array([0, 1, 0, 0], bool), 0.6),
        ],
        mistakes=[
            (
                lambda said, was_right, level: (said > level)[was_right].mean(),
                "That is P(sure | right). We want P(right | sure).",
            ),
            (
                lambda said, was_right, level: (was_right & (said > level)).mean(),
                "That is P(right and sure). Divide by the sure answers, not by all of them.",
            ),
            (
                lambda said, was_right, level: was_right.mean(),
                "That is the accuracy. Keep only the answers above the level.",
            ),
            (
                lambda said, was_right, level: said[said > level].mean(),
                "That is what the classifier claimed. We want how often it was right.",
            ),
        ],
    ),
}
