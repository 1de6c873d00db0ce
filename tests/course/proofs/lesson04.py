import math

import numpy as np
import pandas as pd

from tests.course.proofs import Proof, two_dicts


def last_of_the_best(priors, likelihoods):
    best = 0
    for name in priors:
        if priors[name] * likelihoods[name] >= best:
            best, suspect = priors[name] * likelihoods[name], name
    return suspect


PROOFS = {
    "04.suspect": Proof(
        two_dicts,
        [
            last_of_the_best,
            lambda p, given: (pd.Series(p) * pd.Series(given)).idxmax(),
            lambda p, given: max(given, key=lambda c: math.log(p[c]) + math.log(given[c])),
            lambda p, given: np.array(list(p))[np.argmax([p[c] * given[c] for c in p])],
        ],
    ),
}
