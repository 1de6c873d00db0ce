"""The mark on a sweep stands where the decision flips."""

import pytest

from bayes_course.figures.sweep import draw_sweep, sweep_axes
from nbutils import plots
from nbutils.widgets import odds_steps


def axes(setting):
    return sweep_axes(plots.panels(), setting, "setting", "yes", "no")


@pytest.mark.parametrize(
    ("ratio", "words"), [(10, "0.0909"), (2 / 9, "0.818"), (1, "0.5"), (1 / 249, "0.996")]
)
def test_a_prior_flips_where_its_odds_cancel_the_likelihood_ratio(ratio, words):
    ax, priors = axes("prior"), odds_steps()
    curve = [p * ratio / (p * ratio + 1 - p) for p in priors]
    assert draw_sweep(ax, priors, curve, (priors[0], curve[0])) == pytest.approx(1 / (1 + ratio))
    assert ax.texts[-1].get_text() == f"flips at {words}"


@pytest.mark.parametrize(
    ("curve", "flip"),
    [([0.3, 0.4, 0.8], 1.25), ([0.6, 0.2, 0.1], 0.25), ([0.4, 0.5, 0.4], None), ([0, 0, 0], None)],
)
def test_a_flip_is_a_crossing_of_one_half(curve, flip):
    assert draw_sweep(axes("alpha"), [0, 1, 2], curve, (0, curve[0])) == pytest.approx(flip)


def test_a_prevalence_is_written_as_a_percentage_and_may_be_very_rare():
    ax = sweep_axes(plots.panels(), "prevalence", "prevalence", "ill", "healthy", reach=0.00002)
    draw_sweep(ax, [0.01, 0.5], [10 / 109, 10 / 11], (0.01, 10 / 109), "half at {flip}")
    assert ax.texts[-1].get_text() == "half at 9.09%"
    assert ax.get_xlim() == (0.00002, 0.999)
