import pandas as pd

from tests.course.proofs import Proof, counted
from tests.course.proofs.lesson06 import by_arrays, by_pseudo_counts


def inbox(rng):
    flagged, really_spam = rng.random((2, rng.integers(1, 50))) < rng.random((2, 1))
    really_spam[rng.integers(len(really_spam))] = True
    return flagged, really_spam


PROOFS = {
    "09.bug": Proof(counted, [by_pseudo_counts, by_arrays]),
    "09.recall": Proof(
        inbox,
        [
            lambda flagged, spam: pd.Series(flagged)[spam].mean(),
            lambda flagged, spam: (
                sum(f and s for f, s in zip(flagged, spam, strict=True)) / sum(spam)
            ),
        ],
    ),
}
