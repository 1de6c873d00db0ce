from fractions import Fraction

from scipy import stats

from tests.course.proofs import Proof


def toss_by_toss(a, b, tosses):
    for toss in tosses:
        a, b = (a + 1, b) if toss == "H" else (a, b + 1)
    return Fraction(a, a + b)


def prior_and_tosses(rng):
    a, b = map(int, rng.integers(1, 30, 2))
    return a, b, "".join(rng.choice(["H", "T"], rng.integers(0, 40)))


PROOFS = {
    "13.predict": Proof(
        prior_and_tosses,
        [toss_by_toss, lambda a, b, s: stats.beta.mean(a + s.count("H"), b + s.count("T"))],
    ),
}
