import numpy as np
import pandas as pd

from nbutils import bayes_table
from tests.course.proofs import Proof, two_dicts


def by_masks(rounds):
    egg, lifted = np.array(rounds).T
    return np.mean(egg[(lifted == "C") & (egg != lifted)] == "A")


def in_place(priors, likelihoods):
    for name, likelihood in likelihoods.items():
        priors[name] *= likelihood
    return {name: round(priors[name] / sum(priors.values()), 5) for name in sorted(priors)}


def by_series(priors, likelihoods):
    joints = pd.Series(priors) * pd.Series(likelihoods)
    return joints / joints.sum()


def rounds(rng):
    played = [(str(rng.choice([*"ABC"])), str(rng.choice([*"BC"]))) for _ in range(30)]
    return ([*played[: rng.integers(30)], ("B", "C")],)


PROOFS = {
    "03.bug": Proof(
        rounds,
        [by_masks, lambda r: r.count(("A", "C")) / (r.count(("A", "C")) + r.count(("B", "C")))],
    ),
    "03.update": Proof(
        two_dicts, [in_place, by_series, lambda *table: bayes_table(*table).posterior]
    ),
}
