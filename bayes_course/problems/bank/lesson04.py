"""Three causes: total probability, and then back from the effect to a cause."""

from fractions import Fraction
from random import Random

from bayes_course.problems.bank.lesson03 import ADD, MULTIPLY, posterior
from bayes_course.problems.kind import Ask, Kind, Numbers, percent, split

STORIES = {
    "factory": {
        "causes": "Each bolt in a factory is made by exactly one of three machines.",
        "share": "Share of all bolts",
        "rate": "Share of its bolts that are faulty",
        "first": "Machine A",
        "second": "Machine B",
        "third": "Machine C",
        "ask_third": "What is the probability that a bolt is made by machine C?",
        "ask_joint": "What is the probability that a bolt is made by machine B and is faulty?",
        "ask_effect": "What is the probability that a bolt is faulty?",
        "ask_no_effect": "What is the probability that a bolt is not faulty?",
        "ask_cause": "A bolt is faulty. What is the probability that machine B made it?",
    },
    "clinic": {
        "causes": "A clinic sends each blood sample to exactly one of three laboratories.",
        "share": "Share of all samples",
        "rate": "Share of its results that are late",
        "first": "Laboratory A",
        "second": "Laboratory B",
        "third": "Laboratory C",
        "ask_third": "What is the probability that a sample goes to laboratory C?",
        "ask_joint": "What is the probability that a sample goes to laboratory B and its result "
        "is late?",
        "ask_effect": "What is the probability that a result is late?",
        "ask_no_effect": "What is the probability that a result is not late?",
        "ask_cause": "A result is late. What is the probability that it is from laboratory B?",
    },
    "inbox": {
        "causes": "Each email in Omar's inbox was sent to exactly one of his three addresses.",
        "share": "Share of all emails",
        "rate": "Share of its emails that are spam",
        "first": "Home address",
        "second": "Work address",
        "third": "Club address",
        "ask_third": "What is the probability that an email was sent to the club address?",
        "ask_joint": "What is the probability that an email was sent to the work address and is "
        "spam?",
        "ask_effect": "What is the probability that an email is spam?",
        "ask_no_effect": "What is the probability that an email is not spam?",
        "ask_cause": "An email is spam. What is the probability that it was sent to the work "
        "address?",
    },
    "court": {
        "causes": "Each case in a court is heard by exactly one of three judges.",
        "share": "Share of all cases",
        "rate": "Share of the judge's cases that end in a fine",
        "first": "Judge A",
        "second": "Judge B",
        "third": "Judge C",
        "ask_third": "What is the probability that a case is heard by judge C?",
        "ask_joint": "What is the probability that a case is heard by judge B and ends in a fine?",
        "ask_effect": "What is the probability that a case ends in a fine?",
        "ask_no_effect": "What is the probability that a case does not end in a fine?",
        "ask_cause": "A case ended in a fine. What is the probability that judge B heard it?",
    },
}

_FIRST_ROWS = (
    ("", "{share}", "{rate}"),
    ("{first}", "{p1:%}", "{r1:%}"),
    ("{second}", "{p2:%}", "{r2:%}"),
)
_UNWEIGHTED = {"unweighted-average": "(r1 + r2 + r3) / 3", "prior-left-out": "r1 + r2 + r3"}


def _causes(random: Random) -> Numbers:
    shares = {f"p{i}": Fraction(n, 10) for i, n in enumerate(split(random, 10, 3), 1)}
    return shares | {f"r{i}": percent(random, 5, 10, 15, 20, 25, 30, 40, 50) for i in (1, 2, 3)}


def _causes_but_one(random: Random) -> Numbers:
    return {name: number for name, number in _causes(random).items() if name != "p3"}


KINDS = (
    Kind(
        "04.total",
        STORIES,
        "{causes}",
        _causes_but_one,
        (
            Ask(
                "p3",
                "{ask_third}",
                "1 - p1 - p2",
                "The three hypotheses form a partition, so their probabilities add up to 1.",
                {"wrong-event": "p1 + p2"},
            ),
            Ask(
                "effect",
                "{ask_effect}",
                "p1 * r1 + p2 * r2 + p3 * r3",
                "Multiply each prior by its likelihood, and add the three results.",
                _UNWEIGHTED | {"path-left-out": "p1 * r1 + p2 * r2"},
            ),
            Ask(
                "no_effect",
                "{ask_no_effect}",
                "1 - effect",
                "An event and its opposite add up to 1.",
                {"wrong-event": "effect", "assumed-independent": "(1 - r1) * (1 - r2) * (1 - r3)"},
            ),
        ),
        (*_FIRST_ROWS, ("{third}", "?", "{r3:%}")),
    ),
    Kind(
        "04.cause",
        STORIES,
        "{causes}",
        _causes,
        (
            Ask(
                "joint",
                "{ask_joint}",
                "p2 * r2",
                MULTIPLY,
                {"prior-left-out": "r2", "added-not-multiplied": "p2 + r2"},
            ),
            Ask("evidence", "{ask_effect}", "p1 * r1 + joint + p3 * r3", ADD, _UNWEIGHTED),
            posterior(
                "{ask_cause}",
                {
                    "reversed-conditional": "r2",
                    "prior-left-out": "r2 / (r1 + r2 + r3)",
                    "likelihood-left-out": "p2",
                },
            ),
        ),
        (*_FIRST_ROWS, ("{third}", "{p3:%}", "{r3:%}")),
    ),
)
