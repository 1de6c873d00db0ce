"""A message's words as a waterfall. The website shows the same, in the same words."""

import math
from collections import Counter
from collections.abc import Callable, Mapping

from matplotlib.axes import Axes

from bayes_course.figures.waterfall import draw_waterfall, waterfall_axes
from nbutils.language import _, translated
from nbutils.numerals import decimal
from nbutils.plots.layout import panels

ROWS = 11  # with the prior and the posterior
MOST_LISTED = 40  # characters of the unknown words
WORDS = {
    "left": "ham",
    "right": "spam",
    "skipped": "unknown",
    "repeated": "{times} × {word}",
    "noKnownWord": "No known word: the prior decides",
    "bothRuledOut": "Both classes are ruled out",
    "onlySpam": "One word is enough to rule out ham",
    "onlyHam": "One word is enough to rule out spam",
    "spam": "Prior and words together favour spam",
    "ham": "Prior and words together favour ham",
    "even": "Prior and words favour neither class",
    "noPosterior": "No posterior: both joints are 0. Raise α above 0.",
    "certain": "P(spam) is exactly {p}.",
    "probable": "Log odds {log_odds}, so P(spam) {size}.",
    "withUnknown": "{caption} Unknown: {unknown}",
}


def message_axes() -> Axes:
    """A new figure for draw_message."""
    return waterfall_axes(panels(), _(WORDS["left"]), _(WORDS["right"]), rows=ROWS)


def draw_message(
    ax: Axes,
    text: str,
    words_in: Callable[[str], list[str]],
    log_ratios: Mapping[str, float],
    prior_log_odds: float,
) -> str:
    """A bar for each word of the text, and the verdict as the title. Gives the caption."""
    words = translated(WORDS)
    # A piece with no word in it, such as an emoji, is kept so that it can be marked unknown.
    bag = Counter(word for piece in text.split() for word in words_in(piece) or [piece])
    pushes = {
        word: times * float(log_ratios[word]) for word, times in bag.items() if word in log_ratios
    }
    rows = [
        (
            words["repeated"].format(times=f"{times:,}", word=word) if times > 1 else word,
            pushes.get(word),
        )
        for word, times in bag.items()
    ]
    draw_waterfall(ax, prior_log_odds, rows, skipped=WORDS["skipped"])
    title, caption = _verdict(prior_log_odds + sum(pushes.values()), words)
    ax.set_title(title if pushes else words["noKnownWord"])
    unknown = " ".join(word for word in bag if word not in pushes)
    listed = unknown[:MOST_LISTED] + "…" * (len(unknown) > MOST_LISTED)
    return words["withUnknown"].format(caption=caption, unknown=listed) if listed else caption


def _verdict(log_odds: float, words: Mapping[str, str]) -> tuple[str, str]:
    if math.isnan(log_odds):
        return words["bothRuledOut"], words["noPosterior"]
    if math.isinf(log_odds):
        title = words["onlySpam" if log_odds > 0 else "onlyHam"]
        return title, words["certain"].format(p=int(log_odds > 0))
    odds = math.exp(min(log_odds, 700))  # much more is too large to store
    p = odds / (1 + odds)
    size = "> 0.999" if p > 0.999 else "< 0.001" if p < 0.001 else f"= {decimal(p)}"
    title = words["spam" if log_odds > 0 else "ham" if log_odds < 0 else "even"]
    return title, words["probable"].format(log_odds=f"{log_odds:+,.1f}", size=size)
