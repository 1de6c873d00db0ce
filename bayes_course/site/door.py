"""The question on the home page. static/door.js moves its picture, and does none of its sums."""

from fractions import Fraction
from typing import Any

from nbutils.language import _
from nbutils.numerals import percent
from nbutils.worked.problems import tree

DAYS = 100
HITS, FALSE_ALARMS = 9, 2  # the warnings in ten rainy days, and in ten dry ones
_RAINY = range(10, DAYS, 10)  # whole tens, so that every count is whole. It starts at the first
_RIVALS = Fraction(2, 3), Fraction(HITS, 10)


def door() -> dict[str, Any]:
    stops = [_stop(rainy) for rainy in _RAINY]
    right = Fraction(stops[0]["hits"], stops[0]["hits"] + stops[0]["alarms"])
    wrong = _("Not {guess}, but {answer}. Dry days are so common that most warnings fall on them.")
    replies = {
        guess: _("Yes, only {answer}. Dry days are so common that most warnings fall on them.")
        if guess == right
        else wrong
        for guess in sorted([right, *_RIVALS])
    }
    options = [
        {"label": _in(guess), "reply": reply.format(guess=_in(guess), answer=_in(right))}
        for guess, reply in replies.items()
    ]
    return {"stops": stops, "options": options, "hits": HITS, "alarms": FALSE_ALARMS}


def _stop(rainy: int) -> dict[str, Any]:
    days = tree(
        {
            "rain": (Fraction(rainy, DAYS), {"warning": Fraction(HITS, 10), "silence": ...}),
            "dry": (..., {"warning": Fraction(FALSE_ALARMS, 10), "silence": ...}),
        }
    )
    hits, alarms = (int(DAYS * days.p(f"{day} and warning")) for day in ("rain", "dry"))
    posterior = days.p("rain given warning")
    result = _("It rains on {hits} of the {warnings} days with a warning.")
    return {
        "rainy": rainy,
        "hits": hits,
        "alarms": alarms,
        "prior": _("It rains on {rainy} days in {days}.").format(rainy=rainy, days=DAYS),
        "posterior": result.format(hits=hits, warnings=hits + alarms),
        "share": percent(posterior),
    }


def _in(share: Fraction) -> str:
    return _("{part} in {whole}").format(part=share.numerator, whole=share.denominator)
