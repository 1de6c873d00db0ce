import math

import numpy as np

from tests.course.proofs import Proof


def by_loop(shares, log_likelihoods):
    total = -math.inf
    for share, log_likelihood in zip(shares, log_likelihoods, strict=True):
        total = np.logaddexp(total, math.log(share) + log_likelihood)
    return round(total, 5)


def styles(rng):
    count = rng.integers(1, 17)
    return rng.dirichlet(np.ones(count)), rng.normal(rng.uniform(-2000, 50), 4, count)


PROOFS = {
    "11.bug": Proof(
        styles,
        [by_loop, lambda shares, logs: logs.max() + np.log(shares @ np.exp(logs - logs.max()))],
    ),
}
