"""What the problems about classifiers share."""

from random import Random

from bayes_course.problems.kind import Ask, Numbers

POSTERIOR = Ask(
    "posterior",
    "What is the posterior probability of the class “{first}”?",
    "joint1 / (joint1 + joint2)",
    "Divide its joint probability by the evidence, which is the sum of the two.",
    {"joint-not-posterior": "joint1", "odds-for-probability": "joint1 / joint2"},
)

TESTED = {
    "inbox": {
        "tested": "A spam filter was tried on a test set of emails. Spam is the positive class.",
        "is_positive": "Is spam",
        "is_negative": "Is not spam",
        "called_positive": "Blocked",
        "called_negative": "Let through",
    },
    "clinic": {
        "tested": "A program that reads X-rays was tried on a test set. A broken bone is the "
        "positive class.",
        "is_positive": "Is broken",
        "is_negative": "Is not broken",
        "called_positive": "Called broken",
        "called_negative": "Called not broken",
    },
    "factory": {
        "tested": "A camera that rejects faulty bottles was tried on a test set. A faulty bottle "
        "is the positive class.",
        "is_positive": "Is faulty",
        "is_negative": "Is good",
        "called_positive": "Rejected",
        "called_negative": "Accepted",
    },
}
RESULTS_TABLE = (
    ("", "{called_positive}", "{called_negative}"),
    ("{is_positive}", "{tp}", "{fn}"),
    ("{is_negative}", "{fp}", "{tn}"),
)


def results(random: Random) -> Numbers:
    """The true and false positives and negatives of a test set."""
    positives, negatives = random.choice([20, 25, 30, 40, 50]), random.choice([50, 60, 80, 100])
    fn, fp = random.randint(2, positives // 2 - 1), random.randint(2, negatives // 2 - 1)
    return {"tp": positives - fn, "fn": fn, "fp": fp, "tn": negatives - fp}
