from fractions import Fraction
from functools import reduce
from operator import mul

import numpy as np

from tests.course.proofs import Proof, fractions


def one_update_at_a_time(prior, ratios):
    while ratios:
        joint = prior * ratios.pop()
        prior = joint / (joint + 1 - prior)
    return prior


PROOFS = {
    "05.bug": Proof(
        lambda rng: tuple(fractions(rng, 3)),
        [
            lambda prior, hit, false: Fraction(prior * hit, false + prior * (hit - false)),
            lambda prior, hit, false: 1 / (1 + np.exp(np.log((1 - prior) * false / prior / hit))),
        ],
    ),
    "05.clues": Proof(
        lambda rng: (*fractions(rng, 1), [3 * r for r in fractions(rng, rng.integers(1, 12))]),
        [
            one_update_at_a_time,
            lambda prior, ratios: round(1 / (1 + (1 - prior) / prior / reduce(mul, ratios)), 5),
            lambda prior, ratios: prior / (prior + (1 - prior) / np.exp(np.log(ratios).sum())),
        ],
    ),
}
