"""Find the events and the counts in the facts of a Venn diagram, as they were typed."""

import re
from collections.abc import Collection, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import chain, combinations, permutations
from typing import Any, NoReturn

from nbutils.language import _
from nbutils.probability.events import CERTAIN, Question, names_in, some_of
from nbutils.probability.notation import NOT_ZH, from_algebra, tidy
from nbutils.probability.reading import is_decimal, read_number, typed_number

_NUMBERED = re.compile(r"(\d|\b\w)$")  # as in "test 2" or "paper B"
_ONLY = re.compile(r"(?i)\bonly\b")


def as_count(question: Question, value: Any) -> int | None:
    """A whole number is a count, unless it follows a "given" or is written as "100%"."""
    if question.given is not CERTAIN or (
        isinstance(value, str) and (is_event(value) or is_decimal(value))
    ):
        return None
    size = read_number(value, _("The fact {text!r}").format(text=str(question.event.written)))
    return int(size) if size == int(size) else None


def misspelt(events: Sequence[str]) -> str:
    """A slip of the keys makes a new event, so a refusal points out two that look alike."""
    for one, other in permutations(events, 2):
        if re.fullmatch(f"non[- ]?{re.escape(one)}", other, re.IGNORECASE):
            return " " + _("Is {other!r} meant to be {one!r}?").format(
                one=f"not {one}", other=other
            )
    for one, other in combinations(events, 2):
        likeness = SequenceMatcher(None, one.casefold(), other.casefold()).ratio()
        if likeness == 1 or (likeness >= 0.8 and not _NUMBERED.search(other)):
            return " " + _("Is {other!r} meant to be {one!r}?").format(one=one, other=other)
    return ""


def is_event(value: Any) -> bool:
    return isinstance(value, str) and typed_number(value) is None and bool(value.strip())


def read_groups(independent: Any) -> list[Sequence[Any]]:
    groups: Sequence[Any] = independent if isinstance(independent, list | tuple) else [None]
    if groups and all(isinstance(event, str) for event in groups):  # one group, with no list
        groups = [groups]
    if not all(isinstance(group, list | tuple) and 2 <= len(group) <= 3 for group in groups):
        refusal = _('Name two or three events that are independent: independent=[("A", "B")].')
        raise ValueError(refusal)
    return list(groups)


def find_events(facts: Mapping[str, Any], groups: list[Sequence[Any]]) -> list[str]:
    """The names that the facts mention, in order."""
    texts = [tidy(text) for group in [facts.keys(), *groups] for text in group]
    names = {text: names_in(text) for text in texts}
    found = dict.fromkeys(chain(*names.values()))
    events = [name for name in found if not _is_made_of(name, found)]
    without_only = {name for text in texts if not _ONLY.search(text) for name in names[text]}
    for name in events:
        if any(f'"{name}"' in text for text in texts):
            continue
        if re.fullmatch("[A-Z]{2,3}", name) and set(name) & set(events):
            _refuse_reading(name, " ∩ ".join(name))
        if name not in without_only:  # as in "only child"
            others = [f"not {other}" for other in events if other != name]
            _refuse_reading(f"“only {name}”", " and ".join([name, *others]))
    if not 2 <= len(events) <= 3:
        refusal = _(
            "A Venn diagram has two or three events, but these facts name {count}: {names}. Check "
            "the spelling, or use a tree."
        )
        raise ValueError(
            refusal.format(count=len(events), names=some_of(events)) + misspelt(events[:12])
        )
    return events


def _refuse_reading(name: str, meant: str) -> NoReturn:
    refusal = _("Write {name} as “{meant}”. If it is an event of its own, put it in quotes.")
    raise ValueError(refusal.format(name=name, meant=meant))


def _is_made_of(name: str, names: Collection[str]) -> bool:
    """As 非A, A+B and ĀB are, and the 非 before a bracket. AB may be a blood group."""
    is_algebra = from_algebra(name, names) != name and not re.fullmatch("[A-Z]+", name)
    rest = re.sub(f"^({NOT_ZH})", "", name)
    return is_algebra or (name != rest and (not rest or rest in names))
