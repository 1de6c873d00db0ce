"""The Bayes table, and how the way that an observation was made changes it."""

from collections.abc import Mapping
from fractions import Fraction
from random import Random

from bayes_course.problems.kind import Ask, Kind, Numbers, percent, split

TWO_SOURCES = {
    "factory": {
        "sources": "A factory has {firsts} old boxes and {seconds} new boxes, each with {size} "
        "lamps. An old box has {in_first} faulty lamps, and a new box has {in_second}. You pick a "
        "box at random, and test one of its lamps at random. The lamp is faulty.",
        "ask_joint": "What is the joint probability of picking an old box and a faulty lamp?",
        "ask_evidence": "Before the test, what was the probability of a faulty lamp?",
        "ask_posterior": "What is the posterior probability that the box is old?",
    },
    "sweets": {
        "sources": "A shelf holds {firsts} tall jars and {seconds} short jars, each with {size} "
        "sweets. A tall jar has {in_first} mints, and a short jar has {in_second}. With your eyes "
        "closed, you pick a jar at random, and take one sweet at random. It is a mint.",
        "ask_joint": "What is the joint probability of picking a tall jar and a mint?",
        "ask_evidence": "Before you took it, what was the probability of a mint?",
        "ask_posterior": "What is the posterior probability that the jar is tall?",
    },
    "clinic": {
        "sources": "A hospital has {firsts} children's wards and {seconds} adult wards, each with "
        "{size} patients. A children's ward has {in_first} patients with flu, and an adult ward "
        "has {in_second}. A nurse picks a ward at random, and then one of its patients at random. "
        "The patient has flu.",
        "ask_joint": "What is the joint probability of picking a children's ward and a patient "
        "with flu?",
        "ask_evidence": "Before the nurse picked, what was the probability of a patient with flu?",
        "ask_posterior": "What is the posterior probability that it is a children's ward?",
    },
}

THREE_PLACES = {
    "bowls": {
        "priors": "An egg is under one of three bowls. It is under A with probability {a}, under "
        "B with probability {b}, and under C with probability {c}.",
        "random_host": "A host who does not know where the egg is decides to lift C. It is empty.",
        "knowing_host": "A host who knows where the egg is must lift B or C, and never shows the "
        "egg. When both are empty, he lifts C with probability {q}. He lifts C.",
        "ask_empty": "Before he lifted it, what was the probability that C would be empty?",
        "ask_joint": "What is the joint probability that the egg is under A and he lifts C?",
        "ask_evidence": "Before he chose, what was the probability that he would lift C?",
        "ask_posterior": "What is the posterior probability that the egg is under A?",
    },
    "court": {
        "priors": "A judge will free exactly one of three prisoners. It will be A with "
        "probability {a}, B with probability {b}, and C with probability {c}.",
        "random_host": "A guard who does not know the decision opens the judge's letter to C. It "
        "says that C must stay.",
        "knowing_host": "A guard who knows the decision agrees to name one of B and C who must "
        "stay. When both must stay, she names C with probability {q}. She names C.",
        "ask_empty": "Before she opened it, what was the probability that C must stay?",
        "ask_joint": "What is the joint probability that A is freed and the guard names C?",
        "ask_evidence": "Before she spoke, what was the probability that she would name C?",
        "ask_posterior": "What is the posterior probability that A is freed?",
    },
    "factory": {
        "priors": "Exactly one of a machine's three parts is broken. It is A with probability "
        "{a}, B with probability {b}, and C with probability {c}.",
        "random_host": "A worker who does not know which part is broken decides to test C. It "
        "works.",
        "knowing_host": "A teacher who knows which part is broken shows her students one of B and "
        "C that works. When both work, she shows C with probability {q}. She shows C.",
        "ask_empty": "Before the test, what was the probability that C would work?",
        "ask_joint": "What is the joint probability that A is broken and she shows C?",
        "ask_evidence": "Before she chose, what was the probability that she would show C?",
        "ask_posterior": "What is the posterior probability that A is broken?",
    },
}

MULTIPLY = "Multiply the prior by the likelihood."
ADD = "Add the joint probabilities of all the hypotheses."
DIVIDE = "Divide this joint probability by the sum of all the joint probabilities."


def posterior(question: str, mistakes: Mapping[str, str]) -> Ask:
    """The last step of a Bayes table, after the steps "joint" and "evidence"."""
    slips = {"joint-not-posterior": "joint", **mistakes}
    return Ask("posterior", question, "joint / evidence", DIVIDE, slips)


def _sources(random: Random) -> Numbers:
    size = random.choice([10, 12, 20])
    firsts, seconds = random.sample(range(2, 9), 2)
    in_first, in_second = random.sample(range(2, size), 2)
    return {
        "firsts": firsts,
        "seconds": seconds,
        "size": size,
        "in_first": in_first,
        "in_second": in_second,
    }


def _priors(random: Random) -> Numbers:
    return {name: Fraction(n, 20) for name, n in zip("abc", split(random, 20, 3), strict=True)}


def _priors_and_habit(random: Random) -> Numbers:
    return {**_priors(random), "q": percent(random, 20, 25, 40, 50, 50, 60, 75, 80)}


KINDS = (
    Kind(
        "03.table",
        TWO_SOURCES,
        "{sources}",
        _sources,
        (
            Ask(
                "joint",
                "{ask_joint}",
                "firsts/(firsts + seconds) * in_first/size",
                MULTIPLY,
                {
                    "prior-left-out": "in_first/size",
                    "likelihood-left-out": "firsts/(firsts + seconds)",
                },
            ),
            Ask(
                "evidence",
                "{ask_evidence}",
                "joint + seconds/(firsts + seconds) * in_second/size",
                ADD,
                {"unweighted-average": "(in_first/size + in_second/size) / 2"},
            ),
            posterior(
                "{ask_posterior}",
                {
                    "reversed-conditional": "in_first/size",
                    "prior-left-out": "in_first/(in_first + in_second)",
                    "likelihood-left-out": "firsts/(firsts + seconds)",
                },
            ),
        ),
    ),
    Kind(
        "03.random-host",
        THREE_PLACES,
        "{priors} {random_host}",
        _priors,
        (
            Ask(
                "evidence",
                "{ask_empty}",
                "a * 1 + b * 1 + c * 0",
                "The likelihood is 1 for A and for B, and 0 for C. Add the joint probabilities.",
                {"wrong-event": "c", "unweighted-average": "(1 + 1 + 0) / 3"},
            ),
            Ask(
                "posterior",
                "{ask_posterior}",
                "a * 1 / evidence",
                DIVIDE,
                {
                    "joint-not-posterior": "a",
                    "prior-left-out": "1 / (1 + 1)",
                    "wrong-event": "b / evidence",
                },
            ),
        ),
    ),
    Kind(
        "03.knowing-host",
        THREE_PLACES,
        "{priors} {knowing_host}",
        _priors_and_habit,
        (
            Ask(
                "joint",
                "{ask_joint}",
                "a * q",
                MULTIPLY,
                {"prior-left-out": "q", "likelihood-left-out": "a"},
            ),
            Ask(
                "evidence",
                "{ask_evidence}",
                "joint + b * 1 + c * 0",
                "If it is B, then C is the only choice, so that likelihood is 1. If it is C, the "
                "likelihood is 0. Add the joint probabilities.",
                {"host-ignored": ("a + b", "joint + b * q")},
            ),
            posterior(
                "{ask_posterior}",
                {
                    "host-ignored": "a / (a + b)",
                    "prior-left-out": "q / (q + 1)",
                    "likelihood-left-out": "a",
                },
            ),
        ),
    ),
)
