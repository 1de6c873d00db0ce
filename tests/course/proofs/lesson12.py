from collections import Counter
from fractions import Fraction

import pandas as pd

from tests.course.proofs import Proof, counted


def by_counter(labels):
    counts = Counter(labels)
    del counts[None]
    return Fraction(counts.most_common(1)[0][1], counts.total())


def by_removing(value, cells, possible, alpha):
    while None in cells:
        cells.remove(None)
    return Fraction(cells.count(value) + alpha, len(cells) + alpha * len(possible))


def by_series(value, cells, possible, alpha):
    column = pd.Series(cells)
    return ((column == value).sum() + alpha) / (column.count() + alpha * len(possible))


PROOFS = {
    "12.baseline": Proof(
        lambda rng: (counted(rng, gaps=3)[1],),
        [by_counter, lambda labels: pd.Series(labels).value_counts(normalize=True).max()],
    ),
    "12.bug": Proof(lambda rng: counted(rng, gaps=3), [by_removing, by_series]),
}
