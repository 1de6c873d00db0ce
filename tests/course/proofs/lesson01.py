import math

import numpy as np

from tests.course.proofs import Proof, subset


def emptying(event, given):
    size = len(given)
    given -= event
    print("outside the event:", given)
    return 1 - len(given) / size


def by_conditioning(a, b, space):
    if not b:
        return True
    return len(a & b) / len(b) == len(a) / len(space)


def events(rng):
    size = int(rng.integers(1, 25))
    return subset(rng, size), subset(rng, size), set(range(size))


PROOFS = {
    "01.bug": Proof(
        lambda rng: (subset(rng, 20), subset(rng, 20) | {3}),
        [
            emptying,
            lambda event, given: np.isin(list(given), list(event)).mean(),
            lambda event, given: round(sum(one in event for one in given) / len(given), 5),
        ],
    ),
    "01.test": Proof(
        events,
        [
            by_conditioning,
            lambda a, b, s: len(a & b) / len(s) == len(a) / len(s) * len(b) / len(s),
            lambda a, b, s: np.isclose(len(a & b) / len(s), len(a) * len(b) / len(s) ** 2),
            lambda a, b, s: math.isclose(len(a & b) * len(s - a - b), len(a - b) * len(b - a)),
        ],
    ),
}
