import math
from collections import Counter
from fractions import Fraction

import numpy as np

from tests.course.proofs import Proof, counted


def by_pseudo_counts(value, seen, possible, alpha):
    counts = {one: Counter(seen)[one] + alpha for one in possible}
    return Fraction(counts[value], sum(counts.values()))


def by_arrays(value, seen, possible, alpha):
    counts = (np.array(seen)[:, None] == np.array(possible)).sum(axis=0) + alpha
    return (counts / counts.sum())[possible.index(value)]


def in_place(prior, likelihoods):
    for row in likelihoods:
        prior *= row
    return np.argsort(prior)[-1]


def table(rng):
    classes = rng.integers(2, 8)
    return rng.dirichlet(np.ones(classes)), rng.random((rng.integers(1, 12), classes))


PROOFS = {
    "06.bug": Proof(counted, [by_pseudo_counts, by_arrays]),
    "06.map": Proof(
        table,
        [
            in_place,
            lambda prior, rows: np.argmax(np.log(prior) + np.log(rows).sum(axis=0)),
            lambda p, rows: max(range(len(p)), key=lambda y: p[y] * math.prod(rows[:, y])),
        ],
    ),
}
