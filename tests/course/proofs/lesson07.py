import math
from statistics import NormalDist

import numpy as np

from tests.course.proofs import Proof


def within(sigmas):
    def inputs(rng):
        mean, sigma = rng.normal(0, 10), 10 ** rng.uniform(-2, 1)
        return mean + sigma * rng.uniform(-1, 1) * rng.choice(sigmas), mean, sigma**2

    return inputs


PROOFS = {
    "07.bell": Proof(
        within([4]),
        [
            lambda x, mean, variance: round(NormalDist(mean, math.sqrt(variance)).pdf(x), 5),
            lambda x, m, v: math.e ** (-0.5 * (x - m) ** 2 / v) * (2 * 3.14159 * v) ** -0.5,
        ],
    ),
    "07.log": Proof(
        within([4, 1000]),
        [
            lambda x, m, v: round(-((x - m) ** 2 / v + math.log(math.tau) + math.log(v)) / 2, 5),
            lambda x, m, v: np.log(1 / np.sqrt(2 * 3.1416 * v)) - np.square(x - m) / v / 2,
        ],
    ),
}
