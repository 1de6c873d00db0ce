"""How a posterior changes as one setting is turned, and where the decision flips."""

from typing import Literal

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from nbutils.plots.style import CLASSES, INK, POSTERIOR

_TICKS = {
    "alpha": [0, 0.01, 0.1, 1, 10, 100],
    "prior": [0.001, 0.01, 0.1, 0.5, 0.9, 0.99, 0.999],
}


def sweep_axes(
    ax: Axes, setting: Literal["alpha", "prior"], xlabel: str, above: str, below: str
) -> Axes:
    """Prepare ax for draw_sweep. above and below name the winner on each side of one half."""
    if setting == "alpha":
        ax.set_xscale("symlog", linthresh=0.01, linscale=0.6)  # a log scale with room for 0
    else:
        ax.set_xscale("logit")
    ticks = _TICKS[setting]
    ax.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    ax.minorticks_off()
    ax.set(xlim=(ticks[0], ticks[-1]), ylim=(0, 1), yticks=[0, 0.5, 1], xlabel=xlabel)
    for low, name, colour in [(0.5, above, CLASSES[0]), (0, below, CLASSES[1])]:
        ax.axhspan(low, low + 0.5, color=colour, alpha=0.08, lw=0)
        beside = {"transform": ax.transAxes, "rotation": 90, "va": "center", "weight": "bold"}
        ax.text(1.03, low + 0.25, name, color=colour, **beside)  # type: ignore[arg-type]
    ax.axhline(0.5, color="#999999", lw=1)
    return ax


def draw_sweep(
    ax: Axes, settings: ArrayLike, posteriors: ArrayLike, here: tuple[float, float]
) -> float | None:
    """The curve, a dot here, and a mark where the curve crosses one half, which is returned."""
    x, lead = np.asarray(settings, dtype=float), np.asarray(posteriors, dtype=float) - 0.5
    ax.plot(x, lead + 0.5, color=POSTERIOR, clip_on=False)
    ax.plot(*here, "o", color=POSTERIOR, mec=INK, ms=11, clip_on=False, zorder=5)
    decided = np.abs(lead) > 1e-12  # touching one half is a tie, not a flip
    x, lead = x[decided], lead[decided]
    crossings = np.flatnonzero(lead[:-1] * lead[1:] < 0)
    if len(crossings) == 0:
        return None
    i = crossings[0]
    flip = float(x[i] + (x[i + 1] - x[i]) * lead[i] / (lead[i] - lead[i + 1]))
    ax.axvline(flip, color=INK, ls=":", lw=1.5)
    # A rising curve leaves the top left free, and a falling one the bottom left.
    ax.annotate(
        f"flips at {flip:.2g}",
        (flip, 0.9 if lead[i] < 0 else 0.06),
        xytext=(-5, 0),
        textcoords="offset points",
        ha="right",
    )
    return flip
