"""Categorical naive Bayes from a table of counts. As in the lesson, α smooths the prior too."""

from random import Random

from bayes_course.problems.bank.two_classes import POSTERIOR
from bayes_course.problems.kind import Ask, Kind, Numbers, split

# The first feature has the values u1, u2 and u3, the second v1 and v2. The new example is (u1, v1).
STORIES = {
    "picnic": {
        "training": "A club has counted the days on which it went on a picnic, and the days on "
        "which it stayed at home. The features are the sky and the wind.",
        "new": "Today the sky is cloudy and the wind is light.",
        "all": "All days",
        "first": "picnic",
        "second": "home",
        "u1": "sky: cloudy",
        "u2": "sky: sunny",
        "u3": "sky: rainy",
        "v1": "wind: light",
        "v2": "wind: strong",
    },
    "clinic": {
        "training": "A clinic has counted its patients with flu and its patients with a cold. The "
        "features are the fever and the cough.",
        "new": "A new patient has a mild fever and a dry cough.",
        "all": "All patients",
        "first": "flu",
        "second": "cold",
        "u1": "fever: mild",
        "u2": "fever: high",
        "u3": "fever: none",
        "v1": "cough: dry",
        "v2": "cough: wet",
    },
    "factory": {
        "training": "A factory has counted the motors that passed a check and the motors that "
        "failed it. The features are the shift and the supplier.",
        "new": "A new motor was made on the night shift, with parts from a local supplier.",
        "all": "All motors",
        "first": "passed",
        "second": "failed",
        "u1": "shift: night",
        "u2": "shift: morning",
        "u3": "shift: evening",
        "v1": "supplier: local",
        "v2": "supplier: distant",
    },
    "inbox": {
        "training": "Mei has counted the emails that she answered and the emails that she "
        "ignored. The features are the sender and the length.",
        "new": "A new email is from a shop, and it is short.",
        "all": "All emails",
        "first": "answered",
        "second": "ignored",
        "u1": "sender: shop",
        "u2": "sender: friend",
        "u3": "sender: school",
        "v1": "length: short",
        "v2": "length: long",
    },
}

_TABLE = (
    ("", "{first}", "{second}"),
    ("{all}", "{n1}", "{n2}"),
    ("{u1}", "{u1_1}", "{u1_2}"),
    ("{u2}", "{u2_1}", "{u2_2}"),
    ("{u3}", "{u3_1}", "{u3_2}"),
    ("{v1}", "{v1_1}", "{v1_2}"),
    ("{v2}", "{v2_1}", "{v2_2}"),
)
_ASK_JOINT = {
    1: "Find the joint probability of the class “{first}” and these two values.",
    2: "Find the joint probability of the class “{second}” and these two values.",
}


def _counts(random: Random, *, unseen: bool = False) -> Numbers:
    """If unseen, the first class has no example with the value u1."""
    numbers = {}
    for y, size in enumerate(random.sample(range(4, 13), 2), 1):
        u = [0, *split(random, size, 2)] if unseen and y == 1 else split(random, size, 3)
        numbers[f"n{y}"] = size
        numbers |= {f"u{i}_{y}": count for i, count in enumerate(u, 1)}
        numbers |= {f"v{i}_{y}": count for i, count in enumerate(split(random, size, 2), 1)}
    return numbers


def _counts_and_alpha(random: Random) -> Numbers:
    return {**_counts(random, unseen=True), "alpha": random.choice([1, 2, 3])}


def _joint(y: int) -> Ask:
    prior, likelihoods = f"n{y}/(n1 + n2)", f"u1_{y}/n{y} * v1_{y}/n{y}"
    return Ask(
        f"joint{y}",
        _ASK_JOINT[y],
        f"{prior} * {likelihoods}",
        "Multiply the prior by one likelihood for each feature, counted within the class.",
        {
            "prior-left-out": likelihoods,
            "wrong-denominator": f"{prior} * u1_{y}/(n1 + n2) * v1_{y}/(n1 + n2)",
        },
    )


def _smoothed_joint(y: int) -> Ask:
    prior = f"(n{y} + 1)/(n1 + n2 + 2)"
    likelihoods = f"(u1_{y} + 1)/(n{y} + 3) * (v1_{y} + 1)/(n{y} + 2)"
    return Ask(
        f"joint{y}",
        _ASK_JOINT[y],
        f"{prior} * {likelihoods}",
        "Add 1 to each count. Add to each total the number of classes, or of the feature's values.",
        {
            "prior-left-out": likelihoods,
            "not-smoothed": _joint(y).formula,
            "total-not-smoothed": f"(n{y} + 1)/(n1 + n2) * (u1_{y} + 1)/n{y} * (v1_{y} + 1)/n{y}",
        },
    )


KINDS = (
    Kind(
        "06.classify",
        STORIES,
        "{training} {new} Use naive Bayes, with no smoothing.",
        _counts,
        (_joint(1), _joint(2), POSTERIOR),
        _TABLE,
    ),
    Kind(
        "06.smooth",
        STORIES,
        "{training} Smooth both the prior and the likelihoods, with α = {alpha}.",
        _counts_and_alpha,
        (
            Ask(
                "prior",
                "What is the smoothed prior of the class “{first}”?",
                "(n1 + alpha)/(n1 + n2 + 2 * alpha)",
                "Add α to the count. There are 2 classes, so the total grows by 2α.",
                {"not-smoothed": "n1/(n1 + n2)", "total-not-smoothed": "(n1 + alpha)/(n1 + n2)"},
            ),
            Ask(
                "unseen",
                "What is the smoothed likelihood of “{u1}”, given the class “{first}”?",
                "(u1_1 + alpha)/(n1 + 3 * alpha)",
                "Add α to the count. This feature has 3 values, so the total grows by 3α.",
                {
                    "not-smoothed": "u1_1/n1",
                    "total-not-smoothed": "(u1_1 + alpha)/n1",
                    "wrong-k": ("(u1_1 + alpha)/(n1 + 2 * alpha)", "(u1_1 + alpha)/(n1 + alpha)"),
                },
            ),
            Ask(
                "seen",
                "What is the smoothed likelihood of “{v1}”, given the class “{first}”?",
                "(v1_1 + alpha)/(n1 + 2 * alpha)",
                "Add α to the count. This feature has 2 values, so the total grows by 2α.",
                {
                    "not-smoothed": "v1_1/n1",
                    "total-not-smoothed": "(v1_1 + alpha)/n1",
                    "wrong-k": ("(v1_1 + alpha)/(n1 + 3 * alpha)", "(v1_1 + alpha)/(n1 + alpha)"),
                },
            ),
        ),
        _TABLE,
    ),
    Kind(
        "06.classify-smoothed",
        STORIES,
        "{training} {new} Use naive Bayes. Smooth both the prior and the likelihoods, with α = 1.",
        lambda random: _counts(random, unseen=True),
        (_smoothed_joint(1), _smoothed_joint(2), POSTERIOR),
        _TABLE,
    ),
)
