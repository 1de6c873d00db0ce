import math

import numpy as np

from tests.course.proofs import Proof


def by_loop(ink, template, prior):
    total = math.log(prior)
    for inked, p in zip(ink, template, strict=True):
        total += math.log(p if inked else 1 - p)
    return round(total, 5)


def image(rng):
    pixels = rng.choice([2, 30, 784])
    return rng.random(pixels) < rng.random(), rng.uniform(0.001, 0.999, pixels), rng.random()


PROOFS = {
    "08.score": Proof(
        image,
        [by_loop, lambda ink, p, prior: np.log(prior) + ink @ np.log(p) + ~ink @ np.log1p(-p)],
    ),
}
