"""Where the naive assumption fails: copied features, and features that depend on each other."""

from random import Random

from bayes_course.problems.bank import screening
from bayes_course.problems.bank.lesson01 import maybe_independent
from bayes_course.problems.bank.lesson05 import AFTER_ONE
from bayes_course.problems.kind import Ask, Kind, Numbers

ONE_CLASS = {
    "inbox": {
        "counts": "A training set has {total} messages of the class “spam”. Of these, {a} have "
        "the word “free”, {b} have the word “prize”, and {both} have both words.",
        "ask_counted": "By counting, what is the probability of both words, given this class?",
        "ask_naive": "What probability does naive Bayes give to both words, given this class?",
    },
    "clinic": {
        "counts": "A training set has {total} patients of the class “flu”. Of these, {a} have a "
        "fever, {b} have a headache, and {both} have both symptoms.",
        "ask_counted": "By counting, what is the probability of both symptoms, given this class?",
        "ask_naive": "What probability does naive Bayes give to both symptoms, given this class?",
    },
    "factory": {
        "counts": "A training set has {total} motors of the class “faulty”. Of these, {a} are "
        "noisy, {b} are hot, and {both} show both signs.",
        "ask_counted": "By counting, what is the probability of both signs, given this class?",
        "ask_naive": "What probability does naive Bayes give to both signs, given this class?",
    },
}

_AFTER_COPIES = "prior * if_so**copies / (prior * if_so**copies + (1 - prior) * if_not**copies)"


def _rates_and_copies(random: Random) -> Numbers:
    return {**screening.rates_with_whole_ratio(random), "copies": random.choice([2, 3])}


KINDS = (
    Kind(
        "10.copies",
        screening.STORIES,
        "{rates} {copied}",
        _rates_and_copies,
        (
            Ask(
                "honest",
                "{ask_now}",
                AFTER_ONE,
                "A copy tells us nothing new, so the result is used only once.",
                {"copies-counted": _AFTER_COPIES, "reversed-conditional": "if_so"},
            ),
            Ask(
                "naive",
                "{ask_naive}",
                _AFTER_COPIES,
                "Naive Bayes multiplies by the likelihood once for each column.",
                {"feature-left-out": AFTER_ONE, "joint-not-posterior": "prior * if_so**copies"},
            ),
        ),
    ),
    Kind(
        "10.naive-step",
        ONE_CLASS,
        "{counts} Use no smoothing.",
        maybe_independent,
        (
            Ask(
                "naive",
                "{ask_naive}",
                "a/total * b/total",
                "Naive Bayes multiplies the likelihoods of the two features.",
                {"added-not-multiplied": "a/total + b/total"},
            ),
            Ask(
                "counted",
                "{ask_counted}",
                "both/total",
                "Divide the number with both by the size of the class.",
                {"count-not-probability": "both", "wrong-denominator": ("both/a", "both/b")},
            ),
            Ask(
                "independent",
                "In this training set, are the two features independent within this class?",
                "naive == counted",
                "They are independent within the class only if the two answers above are equal.",
            ),
        ),
    ),
)
