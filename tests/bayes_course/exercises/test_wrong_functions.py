"""Wrong functions that are right on most inputs, so that only an edge shows them up."""

from fractions import Fraction
from math import prod

import numpy as np
import pytest

from nbutils import check


def normalised(weights):
    return weights / weights.sum()


def bell(x, mean, variance):
    return np.exp(-((x - mean) ** 2) / (2 * variance)) / np.sqrt(2 * np.pi * variance)


def from_odds(prior, ratio):
    return prior * ratio / (prior * ratio + 1 - prior)


def gaps(a, b, space):
    return len(a & b) / len(space) - len(a) * len(b) / len(space) ** 2


# The exercise, the function, and the mistake to be named. None: no named mistake fits.
WRONG = [
    ("01.bug", lambda event, given: len(event & given) / len(given) if event else 1, None),
    ("01.bug", lambda event, given: min(len(event), len(given)) / len(given), "symptom-hidden"),
    (
        "01.test",
        lambda a, b, s: Fraction(len(a and b), len(s)) == Fraction(len(a) * len(b), len(s) ** 2),
        "and-for-overlap",
    ),
    ("01.test", lambda a, b, s: len(a & b) == len(a) * len(b) // len(s), None),
    ("01.test", lambda a, b, s: len(a & b) == round(len(a) * len(b) / len(s)), None),
    ("01.test", lambda *events: abs(gaps(*events)) < 0.001, None),
    ("01.test", lambda *events: gaps(*events) < 1e-9 and gaps(*events) > -0.01, None),
    ("01.test", lambda a, b, s: not b or len(a & b) / len(a) == len(b) / len(s), None),
    ("02.code", lambda p, yes, no: round(from_odds(p, yes / no), 4), None),
    ("03.bug", lambda r: len({*r} & {("A", "C")}) / len({*r} & {("A", "C"), ("B", "C")}), None),
    (
        "03.update",
        lambda p, q: dict(zip(q, normalised(np.array([p[h] * q[h] for h in p])), strict=True)),
        None,
    ),
    ("04.suspect", lambda p, q: max(p, key=lambda c: p[c] + q[c]), "added-not-multiplied"),
    ("04.suspect", lambda p, q: max(p, key=lambda c: min(p[c], q[c])), None),
    ("04.suspect", lambda p, q: max(p, key=lambda c: round(p[c] * q[c], 3)), None),
    ("04.suspect", lambda p, q: max(p, key=lambda c: p[c] * q[c] / (1 - p[c])), None),
    ("04.suspect", lambda p, q: max(list(p)[:4], key=lambda c: p[c] * q[c]), None),
    ("05.clues", lambda prior, ratios: from_odds(prior, prod(set(ratios))), None),
    ("05.clues", lambda prior, ratios: from_odds(prior, prod(ratios[:5])), None),
    ("06.bug", lambda v, s, p, a: (s.count(v) + a) / (len(s) + a * (len({*s}) + 1)), None),
    ("06.bug", lambda v, s, p, a: (s.count(v) + (a or 1)) / (len(s) + (a or 1) * len(p)), None),
    ("06.map", lambda prior, rows: (prior * rows[:2].prod(axis=0)).argmax(), None),
    ("06.map", lambda prior, rows: (prior * rows[:5].prod(axis=0)).argmax(), None),
    ("06.map", lambda prior, rows: (prior * rows.min(axis=0)).argmax(), None),
    ("06.map", lambda prior, rows: (prior * rows.prod(axis=0)).round(9).argmax(), None),
    ("06.map", lambda prior, rows: (prior * rows.prod(axis=0))[:4].argmax(), None),
    ("07.bell", lambda x, mean, variance: min(bell(x, mean, variance), 3), None),
    ("07.bell", lambda x, mean, variance: bell(abs(x), abs(mean), variance), None),
    ("07.log", lambda x, mean, variance: max(np.log(bell(x, mean, variance)), -1e4), None),
    (
        "08.score",
        lambda ink, p, prior: np.log(prior) + np.log(np.where(ink, p, 1 - p) + 1e-4).sum(),
        None,
    ),
    ("09.recall", lambda flagged, spam: min(1, flagged.sum() / spam.sum()), None),
    ("10.bug", lambda logs, t: normalised(np.exp((logs - logs.max()) / max(t, 1))), None),
    ("10.bug", lambda logs, t: normalised(np.exp((logs - logs.max()) // t)), None),
    ("10.word", lambda said, right, level: right[~(said < level)].mean(), "threshold-included"),
    ("10.word", lambda said, right, level: right[said.round(2) > level].mean(), None),
    ("11.bug", lambda shares, logs: np.logaddexp.reduce((np.log(shares) + logs)[:3]), None),
    ("11.bug", lambda shares, logs: np.log(shares @ np.exp(logs + 900)) - 900, None),
    (
        "12.baseline",
        lambda labels: max(map(labels.count, labels)) / (len(labels) - labels.count(None)),
        None,
    ),
    (
        "12.bug",
        lambda v, c, p, a: (c.count(v) + a) / (len(c) - min(c.count(None), 2) + a * len(p)),
        None,
    ),
]


@pytest.mark.parametrize(("name", "function", "mistake"), WRONG, ids=[name for name, *_ in WRONG])
def test_it_is_refused_and_never_misnamed(name, function, mistake):
    verdict = check(name, function)
    assert (verdict.status, verdict.mistake) == ("wrong", mistake), verdict
