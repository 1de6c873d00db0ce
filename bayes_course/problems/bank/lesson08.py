"""The Bernoulli model, in which an absent feature counts too, and working in logarithms."""

import math
from fractions import Fraction
from random import Random

from bayes_course.problems.bank.two_classes import POSTERIOR
from bayes_course.problems.kind import Ask, Kind, Numbers, tenths

STORIES = {
    "letters": {
        "model": "A program tells the letter O from the letter X by two pixels.",
        "new": "A new image has ink at the top, and no ink at the centre.",
        "logs": "A program tells the letter O from the letter X by three pixels. The table gives "
        "the natural logarithms for one new image.",
        "first": "O",
        "second": "X",
        "has_u": "P(ink at the top | class)",
        "has_v": "P(ink at the centre | class)",
        "log_u": "Log likelihood of the top pixel",
        "log_v": "Log likelihood of the centre pixel",
        "log_w": "Log likelihood of the corner pixel",
    },
    "clinic": {
        "model": "A clinic tells flu from a cold by two symptoms.",
        "new": "A new patient has a headache, and no sore throat.",
        "logs": "A clinic tells flu from a cold by three symptoms. The table gives the natural "
        "logarithms for one new patient.",
        "first": "flu",
        "second": "cold",
        "has_u": "P(headache | class)",
        "has_v": "P(sore throat | class)",
        "log_u": "Log likelihood of the headache",
        "log_v": "Log likelihood of the sore throat",
        "log_w": "Log likelihood of the cough",
    },
    "inbox": {
        "model": "A program sorts emails into work and private by two features.",
        "new": "A new email has a link, and no picture.",
        "logs": "A program sorts emails into work and private by three features. The table gives "
        "the natural logarithms for one new email.",
        "first": "work",
        "second": "private",
        "has_u": "P(link | class)",
        "has_v": "P(picture | class)",
        "log_u": "Log likelihood of the link",
        "log_v": "Log likelihood of the picture",
        "log_w": "Log likelihood of the greeting",
    },
}

_ASK_JOINT = {
    1: "Find the joint probability of the class “{first}” and this example.",
    2: "Find the joint probability of the class “{second}” and this example.",
}
_ASK_LOG_JOINT = {
    1: "Find the log joint of the class “{first}”.",
    2: "Find the log joint of the class “{second}”.",
}


def _probabilities(random: Random) -> Numbers:
    prior = tenths(random, 2, 8)
    likelihoods = {name: tenths(random) for name in ("u1", "u2", "v1", "v2")}
    return {"prior1": prior, "prior2": 1 - prior, **likelihoods}


def _logarithms(random: Random) -> Numbers:
    prior = random.randint(2, 8) / 10
    logs = {f"prior{y}": Fraction(f"{math.log(p):.1f}") for y, p in [(1, prior), (2, 1 - prior)]}
    return logs | {f"{feature}{y}": -tenths(random, 2, 19) for feature in "uvw" for y in (1, 2)}


def _joint(y: int) -> Ask:
    return Ask(
        f"joint{y}",
        _ASK_JOINT[y],
        f"prior{y} * u{y} * (1 - v{y})",
        "Multiply the prior by p for the feature that is present, and by 1 − p for the other.",
        {
            "absent-left-out": f"prior{y} * u{y}",
            "wrong-event": f"prior{y} * u{y} * v{y}",
            "prior-left-out": f"u{y} * (1 - v{y})",
        },
    )


def _log_joint(y: int) -> Ask:
    return Ask(
        f"log{y}",
        _ASK_LOG_JOINT[y],
        f"prior{y} + u{y} + v{y} + w{y}",
        "The logarithm of a product is the sum of the logarithms.",
        {
            "prior-left-out": f"u{y} + v{y} + w{y}",
            "logs-multiplied": f"prior{y} * u{y} * v{y} * w{y}",
        },
    )


KINDS = (
    Kind(
        "08.absent",
        STORIES,
        "{model} {new} Use naive Bayes.",
        _probabilities,
        (_joint(1), _joint(2), POSTERIOR),
        (
            ("", "{first}", "{second}"),
            ("Prior", "{prior1}", "{prior2}"),
            ("{has_u}", "{u1}", "{u2}"),
            ("{has_v}", "{v1}", "{v2}"),
        ),
    ),
    Kind(
        "08.logs",
        STORIES,
        "{logs} Use naive Bayes. The last step needs a calculator.",
        _logarithms,
        (
            _log_joint(1),
            _log_joint(2),
            Ask(
                "posterior",
                POSTERIOR.question,
                "exp(log1) / (exp(log1) + exp(log2))",
                "Turn each log joint back into a joint probability, and divide by their sum.",
                {"logs-not-undone": "log1 / (log1 + log2)", "joint-not-posterior": "exp(log1)"},
            ),
        ),
        (
            ("", "{first}", "{second}"),
            ("Log prior", "{prior1}", "{prior2}"),
            ("{log_u}", "{u1}", "{u2}"),
            ("{log_v}", "{v1}", "{v2}"),
            ("{log_w}", "{w1}", "{w2}"),
        ),
    ),
)
