from tests.course.proofs import Proof
from tests.course.proofs.lesson09 import inbox


def inbox_with_ham(rng):
    flagged, really_ham = inbox(rng)
    return flagged, ~really_ham


PROOFS = {
    "14.specificity": Proof(
        inbox_with_ham,
        [
            lambda flagged, spam: 1 - flagged[~spam].mean(),
            lambda flagged, spam: (
                list(zip(flagged, spam, strict=True)).count((False, False))
                / list(spam).count(False)
            ),
        ],
    ),
}
