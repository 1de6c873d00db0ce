"""Learning a probability: a Bayes table over its values, and the Beta distribution."""

from fractions import Fraction
from random import Random

from bayes_course.problems.bank.lesson03 import DIVIDE
from bayes_course.problems.kind import Ask, Kind, Numbers, tenths

STORIES = {
    "coin": {
        "unknown": "A bent coin lands heads with an unknown probability θ. Given θ, its tosses "
        "are independent.",
        "sequence": "Three tosses give heads, heads and tails, in this order.",
        "counts": "You toss it, and get {hits} heads and {misses} tails.",
        "ask_next": "What is the probability that the next toss is heads?",
    },
    "clinic": {
        "unknown": "A new treatment cures a patient with an unknown probability θ. Given θ, the "
        "patients' results are independent.",
        "sequence": "The first two patients are cured, and the third is not.",
        "counts": "In a trial, {hits} patients are cured and {misses} are not.",
        "ask_next": "What is the probability that the next patient is cured?",
    },
    "factory": {
        "unknown": "A part from a new machine passes a check with an unknown probability θ. Given "
        "θ, the parts' results are independent.",
        "sequence": "The first two parts pass, and the third fails.",
        "counts": "On the first day, {hits} parts pass and {misses} fail.",
        "ask_next": "What is the probability that the next part passes?",
    },
}


def _two_values(random: Random) -> Numbers:
    low, high = sorted(random.sample(range(1, 10), 2))
    return {"low": Fraction(low, 10), "high": Fraction(high, 10), "prior": tenths(random)}


def _beta_and_counts(random: Random) -> Numbers:
    prior = {"a": random.randint(1, 6), "b": random.randint(1, 6)}
    return prior | {"hits": random.randint(2, 12), "misses": random.randint(2, 12)}


KINDS = (
    Kind(
        "13.table",
        STORIES,
        "{unknown} Suppose that θ is either {high} or {low}, and that the prior probability of "
        "θ = {high} is {prior}. {sequence}",
        _two_values,
        (
            Ask(
                "likelihood",
                "What is the likelihood of this sequence, given θ = {high}?",
                "high * high * (1 - high)",
                "Multiply θ for each of the first two results, and 1 − θ for the third.",
                {"feature-left-out": "high * high", "order-ignored": "3 * high**2 * (1 - high)"},
            ),
            Ask(
                "evidence",
                "What is the evidence, the total probability of this sequence?",
                "prior * likelihood + (1 - prior) * low * low * (1 - low)",
                "For each value of θ, multiply the prior by the likelihood. Add the results.",
                {
                    "path-left-out": "prior * likelihood",
                    "prior-left-out": "likelihood + low * low * (1 - low)",
                },
            ),
            Ask(
                "posterior",
                "What is the posterior probability that θ = {high}?",
                "prior * likelihood / evidence",
                DIVIDE,
                {
                    "joint-not-posterior": "prior * likelihood",
                    "reversed-conditional": "likelihood",
                    "prior-left-out": "likelihood / evidence",
                },
            ),
        ),
    ),
    Kind(
        "13.beta",
        STORIES,
        "{unknown} The prior for θ is Beta({a}, {b}). {counts}",
        _beta_and_counts,
        (
            Ask(
                "new_a",
                "The posterior is Beta(a, b). What is a?",
                "a + hits",
                "Add the count of the results that have probability θ to the prior's first number.",
                {"prior-left-out": "hits", "wrong-event": "a + misses"},
            ),
            Ask(
                "new_b",
                "What is b?",
                "b + misses",
                "Add the count of the other results to the prior's second number.",
                {"prior-left-out": "misses", "wrong-event": "b + hits"},
            ),
            Ask(
                "mean",
                "{ask_next}",
                "new_a/(new_a + new_b)",
                "This is the posterior mean, a/(a + b).",
                {"odds-for-probability": "new_a/new_b"},
            ),
        ),
    ),
    Kind(
        "13.estimates",
        STORIES,
        "{unknown} The prior for θ is Beta({a}, {b}). {counts}",
        _beta_and_counts,
        (
            Ask(
                "likeliest",
                "What is the maximum likelihood estimate of θ?",
                "hits/(hits + misses)",
                "Maximum likelihood uses the data alone: it is the observed share.",
                {"odds-for-probability": "hits/misses", "wrong-event": "misses/(hits + misses)"},
            ),
            Ask(
                "mode",
                "What is the MAP estimate of θ?",
                "(a + hits - 1)/(a + hits + b + misses - 2)",
                "Add the counts to the prior. The peak of Beta(a, b) is at (a − 1)/(a + b − 2).",
                {
                    "mode-for-mean": "(a + hits)/(a + hits + b + misses)",
                    "prior-left-out": "hits/(hits + misses)",
                },
            ),
            Ask(
                "mean",
                "What is the posterior mean of θ?",
                "(a + hits)/(a + hits + b + misses)",
                "Add the counts to the prior. The mean of Beta(a, b) is a/(a + b).",
                {
                    "mode-for-mean": "(a + hits - 1)/(a + hits + b + misses - 2)",
                    "prior-left-out": "hits/(hits + misses)",
                    "likelihood-left-out": "a/(a + b)",
                },
            ),
        ),
    ),
)
