"""Bayes' formula for a test, with probabilities and with odds."""

from bayes_course.problems.bank.lesson03 import ADD, DIVIDE, MULTIPLY
from bayes_course.problems.bank.screening import STORIES, rates, rates_with_whole_ratio
from bayes_course.problems.kind import Ask, Kind

AFTER_ONE = "prior * if_so / (prior * if_so + (1 - prior) * if_not)"  # one positive result

KINDS = (
    Kind(
        "05.positive",
        STORIES,
        "{rates}",
        rates,
        (
            Ask(
                "joint",
                "{ask_true_positive}",
                "prior * if_so",
                MULTIPLY,
                {"likelihood-left-out": "prior"},
            ),
            Ask(
                "evidence",
                "{ask_positive}",
                "joint + (1 - prior) * if_not",
                ADD,
                {"path-left-out": "joint", "unweighted-average": "(if_so + if_not) / 2"},
            ),
            Ask(
                "posterior",
                "{ask_if_positive}",
                "joint / evidence",
                DIVIDE,
                {
                    "reversed-conditional": "if_so",
                    "joint-not-posterior": "joint",
                    "prior-left-out": "if_so / (if_so + if_not)",
                    "evidence-not-posterior": "evidence",
                },
            ),
        ),
    ),
    Kind(
        "05.negative",
        STORIES,
        "{rates}",
        rates,
        (
            Ask(
                "joint",
                "{ask_false_negative}",
                "prior * (1 - if_so)",
                "The likelihood of a negative result is 1 minus that of a positive result. "
                "Multiply the prior by it.",
                {"prior-left-out": "1 - if_so", "wrong-event": "prior * if_so"},
            ),
            Ask(
                "evidence",
                "{ask_negative}",
                "joint + (1 - prior) * (1 - if_not)",
                ADD,
                {
                    "wrong-event": "prior * if_so + (1 - prior) * if_not",
                    "path-left-out": "joint",
                },
            ),
            Ask(
                "posterior",
                "{ask_if_negative}",
                "joint / evidence",
                DIVIDE,
                {
                    "reversed-conditional": "1 - if_so",
                    "joint-not-posterior": "joint",
                    "wrong-event": "1 - joint / evidence",
                },
            ),
        ),
    ),
    Kind(
        "05.odds",
        STORIES,
        "{rates} Write odds of a to b as the fraction a/b.",
        rates_with_whole_ratio,
        (
            Ask(
                "prior_odds",
                "{ask_prior_odds}",
                "prior / (1 - prior)",
                "Divide the probability of the hypothesis by the probability of its opposite.",
                {"probability-for-odds": "prior", "ratio-upside-down": "(1 - prior) / prior"},
            ),
            Ask(
                "ratio",
                "What is the likelihood ratio of a positive result?",
                "if_so / if_not",
                "Divide the sensitivity by the false-positive rate.",
                {"ratio-upside-down": "if_not / if_so"},
            ),
            Ask(
                "odds",
                "{ask_odds}",
                "prior_odds * ratio",
                "Multiply the prior odds by the likelihood ratio.",
                {"prior-left-out": "ratio"},
            ),
            Ask(
                "posterior",
                "{ask_now}",
                "odds / (1 + odds)",
                "Turn the odds into a probability.",
                {"odds-for-probability": "odds"},
            ),
        ),
    ),
    Kind(
        "05.twice",
        STORIES,
        "{rates} {twice}",
        rates_with_whole_ratio,
        (
            Ask(
                "once",
                "What is the posterior probability after the first result alone?",
                AFTER_ONE,
                "Divide the joint probability by the evidence.",
                {"reversed-conditional": "if_so", "joint-not-posterior": "prior * if_so"},
            ),
            Ask(
                "posterior",
                "Now use both results. {ask_now}",
                "once * if_so / (once * if_so + (1 - once) * if_not)",
                "The posterior after the first result is the prior for the second.",
                {"feature-left-out": "once", "joint-not-posterior": "once * if_so"},
            ),
        ),
    ),
)
