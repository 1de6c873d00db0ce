"""What a translation must keep of the English: its numbers, formulas, slots, links and code."""

import re
from collections import Counter

from tools.translating.prose import FORMULA

NUMBER = re.compile(r"−?(?<![A-Za-z\d])\d+(?:\.\d+|,\d{3})*%?|[⁰¹²³⁴-⁹⁻]+")
_SLOT = re.compile(r"\{(?:[^{}]|\{[^{}]*\})*\}|%\(\w+\)[a-z]")
_LINK = re.compile(r"(?<=\]\()[^)]+|(?<=href=\")[^\"]+")
_CODE = re.compile(r"`[^`]+`")


def disagreements(english: str, translation: str) -> list[str]:
    ours, theirs = _facts(english), _facts(translation)
    theirs["fractions"] &= ours["fractions"]  # "1 in 50" may become 1/50
    return [
        f"{kind} differ: lacks {sorted((ours[kind] - theirs[kind]).elements())}, "
        f"adds {sorted((theirs[kind] - ours[kind]).elements())}"
        for kind in ours
        if ours[kind] != theirs[kind]
    ]


def _facts(text: str) -> dict[str, Counter[str]]:
    formulas, rest = FORMULA.findall(text), FORMULA.sub(" ", text)
    return {
        "numbers": Counter(NUMBER.findall(text)),
        "fractions": Counter(re.findall(r"\d+/\d+", text)),
        "formulas": Counter(re.sub(r"(?<=\\text)\{[^}]*\}|\s", "", found) for found in formulas),
        "placeholders": Counter(set(_SLOT.findall(rest))),
        "links": Counter(_LINK.findall(text)),
        # A lesson's strings and comments are translated, so the prose quotes them translated too.
        "code": Counter({re.sub(r'"[^"]*"|#[^`]*', "", found) for found in _CODE.findall(text)}),
        "tags": Counter(re.findall(r"</?[a-z]+(?=[ >])", rest)),
        "table cells": Counter(re.findall(r"(?<!\\)\|", rest) if text.startswith("|") else []),
    }
