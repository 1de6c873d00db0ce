"""How a posterior changes as one setting is turned, and where the decision flips."""

from collections.abc import Callable
from typing import Literal

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from nbutils.language import N_, _
from nbutils.numerals import decimal, percent, written
from nbutils.plots.style import CLASSES, INK, POSTERIOR

_PROBABILITIES = [0.001, 0.01, 0.1, 0.5, 0.9, 0.99, 0.999]
# Each scale's ticks, and how it writes a number. A flip in α is interpolated: two digits are sure.
_SCALES: dict[str, tuple[list[float], Callable[[float], str]]] = {
    "alpha": ([0, 0.01, 0.1, 1, 10, 100], lambda alpha: written(alpha, 2)),
    "prior": (_PROBABILITIES, decimal),
    "prevalence": (_PROBABILITIES, percent),
}


def sweep_axes(
    ax: Axes,
    setting: Literal["alpha", "prior", "prevalence"],
    xlabel: str,
    above: str,
    below: str,
    ylabel: str = "",
    reach: float = 0.5,
) -> Axes:
    """Prepare ax for draw_sweep. above and below name the winner on each side of one half.

    The scale is made longer if it would not reach the given setting.
    """
    if setting == "alpha":
        ax.set_xscale("symlog", linthresh=0.01, linscale=0.6)  # a log scale with room for 0
    else:
        ax.set_xscale("logit")
    ticks, write = _SCALES[setting]
    ax.set_xticks(ticks)
    ax.xaxis.set_major_formatter(lambda value, _position: write(value))
    ax.minorticks_off()
    ax.set_xlim(min(ticks[0], float(reach)), max(ticks[-1], float(reach)))
    ax.set(ylim=(0, 1), yticks=[0, 0.5, 1], xlabel=xlabel, ylabel=ylabel)
    for low, name, colour in [(0.5, above, CLASSES[0]), (0, below, CLASSES[1])]:
        ax.axhspan(low, low + 0.5, color=colour, alpha=0.08, lw=0)
        beside = {"transform": ax.transAxes, "rotation": 90, "va": "center", "weight": "bold"}
        ax.text(1.03, low + 0.25, name, color=colour, **beside)  # type: ignore[arg-type]
    ax.axhline(0.5, color="#999999", lw=1)
    return ax


def draw_sweep(
    ax: Axes,
    settings: ArrayLike,
    posteriors: ArrayLike,
    here: tuple[float, float],
    mark: str = N_("flips at {flip}"),
) -> float | None:
    """The curve, a dot here, and a mark where the curve crosses one half, which is returned."""
    x, y = np.asarray(settings, dtype=float), np.asarray(posteriors, dtype=float)
    ax.plot(x, y, color=POSTERIOR, clip_on=False)
    ax.plot(*map(float, here), "o", color=POSTERIOR, mec=INK, ms=11, clip_on=False, zorder=5)
    decided = np.abs(y - 0.5) > 1e-12  # touching one half is a tie, not a flip
    x, y = x[decided], y[decided]
    crossings = np.flatnonzero(np.diff(y > 0.5))
    if len(crossings) == 0:
        return None
    pair = slice(crossings[0], crossings[0] + 2)
    if ax.get_xscale() == "logit":
        # Prior odds × likelihood ratio = posterior odds, so any one point gives the flip exactly.
        prior, posterior = x[pair][0], y[pair][0]
        flip = float(prior * (1 - posterior) / (prior + posterior - 2 * prior * posterior))
    else:
        order = np.argsort(y[pair])
        flip = float(np.interp(0.5, y[pair][order], x[pair][order]))
    number = ax.xaxis.get_major_formatter()(flip)
    _mark_flip(ax, flip, _(mark).format(flip=number), rising=y[pair][0] < 0.5)
    return flip


def _mark_flip(ax: Axes, flip: float, words: str, rising: bool) -> None:
    """Write on the wider side of the line, in the corner that the curve leaves free."""
    ax.axvline(flip, color=INK, ls=":", lw=1.5)
    on_left = (ax.transScale + ax.transLimits).transform((flip, 0))[0] > 0.5
    ax.annotate(
        words,
        (flip, 0.9 if rising == on_left else 0.06),
        xytext=(-5 if on_left else 5, 0),
        textcoords="offset points",
        ha="right" if on_left else "left",
    )
