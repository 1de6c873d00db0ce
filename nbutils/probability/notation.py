"""Turn an event as a book writes it into the plain words that events.py reads."""

import re
import unicodedata
from collections.abc import Collection
from typing import Any

NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
DIGITS_ZH = "零一二三四五六七八九十"
NOT_ZH = "非|不是"
COUNTS_ZH = {
    "恰好": "exactly",
    "恰": "exactly",
    "至少": "at least",
    "至多": "at most",
    "最多": "at most",
}
_HOW_MANY_ZH = f"({'|'.join(COUNTS_ZH)})有? ?([0-3一两二三]) ?个(?:事件)?发生"
_NAME_ZH, _COMMA_ZH = "[^|()且或是∩∪与和、, ]{1,40}?", " ?[与和、,] ?"
_LISTED_ZH = f"({_NAME_ZH}(?:{_COMMA_ZH}{_NAME_ZH}){{1,2}}) ?中?"
_JOINED_ZH = {"都不发生": "not ({or})", "(?:都|同时)发生": "({and})", "至少有?一个发生": "({or})"}
_BAR = "[\u0304\u0305]"  # over the letter before it


def tidy(text: Any) -> str:
    """One spelling, whatever the keyboard: （ is (, A^c is A', and one space is as good as two."""
    text = re.sub(r"ᶜ|\^[cC]\b|\^\{[cC]\}", "'", str(text))
    return " ".join(unicodedata.normalize("NFKC", text).split())


def whole(number: str) -> int:
    """The number in 2, two, 二 or 两."""
    number = number.lower().replace("两", "二")
    if number in NUMBERS:
        return NUMBERS.index(number)
    return DIGITS_ZH.index(number) if number in DIGITS_ZH else int(number)


def unwrapped(text: str) -> str:
    """The event in P(...) = ?, in 已知 B，求 A 的概率, or in 在 B 的条件下 A 的概率."""
    text = re.sub(r"(?<=\)) ?=[ ?]*$", "", text)
    for condition in ("已知 ?(.+?) ?, ?求", "在 ?(.+?) ?的条件下 ?,? ?求?"):
        if found := re.fullmatch(condition + " ?(.+?) ?(?:的概率)?", text):
            return f"{found[2]} | {found[1]}"
    return found[1].strip() if (found := re.fullmatch(r"[Pp] ?\((.*)\)", text)) else text


def from_chinese(text: str) -> str:
    """How many of a Venn diagram's events happen, as in A与B都不发生 or 恰有一个发生."""
    if "发生" not in text:
        return text
    for ending, plain in _JOINED_ZH.items():
        while found := re.search(_LISTED_ZH + ending, text):
            names = re.split(_COMMA_ZH, found[1])
            joined = {joint: f" {joint} ".join(names) for joint in ("and", "or")}
            text = text.replace(found[0], plain.format_map(joined))
    text = re.sub(_HOW_MANY_ZH, lambda m: f" {COUNTS_ZH[m[1]]} {whole(m[2])}", text)
    return text.replace("都不发生", " exactly 0").strip()


def from_algebra(text: str, events: Collection[str]) -> str:
    """AB, A + B, A − B and Ā, where each letter is one of the events. Other text is unchanged."""
    signs = re.sub(_BAR, "'", unicodedata.normalize("NFD", text)).replace(" ", "")
    is_prose = re.search(r"\w \w|[-−+](?! ?[\w(])", text)  # as in A OR B, or the grade A+
    letters = set(signs) - set("'+-−∪∩|()")
    if is_prose or not all(letter.isupper() and letter in events for letter in letters):
        return text
    signs = re.sub(r"(?<=[\w')])(?=[\w(])", " and ", signs)
    return re.sub("[-−]", " but not ", signs).replace("+", " or ")
