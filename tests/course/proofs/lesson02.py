from fractions import Fraction

import numpy as np

from tests.course.proofs import Proof, fractions

PROOFS = {
    "02.code": Proof(
        lambda rng: tuple(fractions(rng, 3)),
        [
            lambda p, yes, no: Fraction(p * yes, p * yes + no - p * no),
            lambda p, yes, no: round(1 / (1 + (1 - p) / p * no / yes), 5),
            lambda p, yes, no: p * yes / np.dot([p, 1 - p], [yes, no]),
        ],
    ),
}
