"""Lesson 09's waterfall as tables: the word counts that the lesson trained on, and its words."""

import math
from collections.abc import Callable
from typing import Any
from unittest.mock import Mock

from bayes_course.figures.waterfall import draw_waterfall, gather
from bayes_course.site.moments.probing import said, template
from bayes_course.site.moments.words import WORDS
from nbutils.language import translated
from nbutils.plots.style import CLASSES, POSTERIOR, PRIOR
from nbutils.widgets.explorer import Explorer

_UNKNOWN = "qqzz"  # in no message, and in no sentence of the lesson
_LOG_ODDS = {  # one of each kind, with the numbers that its caption must hold
    "neither": (math.nan, {}),
    "onlySpam": (math.inf, {}),
    "onlyHam": (-math.inf, {}),
    "surelySpam": (23.4, {"logOdds": "+23.4"}),
    "surelyHam": (-23.4, {"logOdds": "-23.4"}),
    "spam": (1.7, {"logOdds": "+1.7", "p": "0.846"}),
    "ham": (-1.7, {"logOdds": "-1.7", "p": "0.154"}),
    "even": (0.0, {}),
}


def tables(explorer: Explorer) -> dict[str, Any]:
    lesson, text = explorer.view.__globals__, explorer.controls["text"]
    return {
        "counts": list(lesson["counts"][["ham", "spam"]].itertuples(name=None)),
        "text": {"label": text.description, "start": text.value},
        "sliders": {name: _slider(explorer.controls[name]) for name in ("alpha", "base_rate")},
        "room": round(explorer.stage.axes.get_ylim()[0] + 0.5) - 2,
        "colours": {"prior": PRIOR, "classes": CLASSES[:2], "posterior": POSTERIOR},
        "verdicts": _verdicts(lesson["verdict"]),
        "words": _words(explorer) | translated(WORDS),
    }


def _slider(control: Any) -> dict[str, Any]:
    stops = [{"shown": shown, "value": float(value)} for shown, value in control.options]
    return {"label": control.description, "stops": stops, "start": control.index}


def _verdicts(verdict: Callable[[float], tuple[str, str]]) -> dict[str, dict[str, str]]:
    verdicts = {}
    for kind, (log_odds, numbers) in _LOG_ODDS.items():
        title, caption = verdict(log_odds)
        verdicts[kind] = {"title": title, "caption": template(caption, **numbers)}
    return verdicts


def _words(explorer: Explorer) -> dict[str, str]:
    drawn = Mock(side_effect=lambda ax, *_rows, **_: draw_waterfall(ax, math.nan, []))
    names = {"draw_waterfall": drawn, "verdict": lambda _log_odds: ("", "VERDICT")}
    caption, [title], texts = said(explorer, names, text=f"{_UNKNOWN} " * 7)
    heading, left, right, prior, _number, posterior, _total, impossible = texts
    [(repeated, _push)], skipped = drawn.call_args.args[2], drawn.call_args.kwargs["skipped"]
    others, unknowns = gather([("", 1.0)] * 7 + [("", None)] * 2, 2, skipped)
    return {
        "heading": heading,
        "left": left,
        "right": right,
        "prior": prior,
        "posterior": posterior,
        "impossible": impossible,
        "skipped": skipped,
        "repeated": template(repeated, times=7, word=_UNKNOWN),
        "others": template(others.name, count=7),
        "unknowns": template(unknowns.name, count=2),
        "comma": unknowns.note,  # all that stands between two empty names
        "noKnownWord": title,
        "withUnknown": template(caption, caption="VERDICT", unknown=_UNKNOWN),
    }
