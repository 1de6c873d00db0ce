"""Events, read from text such as "ill given positive". The text is parsed, and never run.

An outcome is a tuple of the names that happened: a path through a tree, or the circles that a
region of a Venn diagram lies in. An event is a test that each outcome passes or fails.
"""

import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NoReturn

from nbutils.language import _
from nbutils.probability.notation import (
    COUNTS_ZH,
    DIGITS_ZH,
    NOT_ZH,
    NUMBERS,
    from_algebra,
    from_chinese,
    tidy,
    unwrapped,
    whole,
)
from nbutils.probability.spelling import meant
from nbutils.probability.working import Maths, P, at_step, both, bracketed, joined, words

Outcome = tuple[Any, ...]

LONGEST_EVENT, MOST_BRACKETS = 2000, 30
_WORD = "(?<![A-Za-z0-9_])(?i:{})(?![A-Za-z0-9_])".format
_SIGNS = {
    "given": _WORD("given") + r"|\|",
    "but": _WORD("but"),
    "only": _WORD("only"),
    "none": _WORD("none"),
    "pair": _WORD("(both|either|neither)"),
    "nor": _WORD("nor"),
    "or": _WORD("or") + "|[∪或]",
    "and": _WORD("and") + "|[∩&,且]",
    "not": _WORD("not") + "|[¬~]",
    "count": _WORD(rf"(exactly|at least|at most) ([0-9]{{1,6}}|{'|'.join(NUMBERS)})"),
    "at": _WORD("at ([0-9]{1,6}|last)"),
    "(": r"\(",
    ")": r"\)",
}
_ANY_SIGN = re.compile("|".join(_SIGNS.values()))
_END = rf"$|\)|{_SIGNS['given']}"  # of a clause
_PARTNERS = {"both": "and", "either": "or", "neither": "nor"}
# These are no signs, since in a Venn diagram "no rain" and "more than 2 hours" are names.
_NUMBER_ZH = f" ?([0-9]{{1,6}}|[两{DIGITS_ZH}])"
_MEASURE_ZH = "[个件次只张枚颗名位]"
_STRICT = _WORD(rf"(more|fewer|less) than ([0-9]{{1,6}}|{'|'.join(NUMBERS)})")
_COMPARISONS = {"exactly": operator.eq, "at least": operator.ge, "at most": operator.le}
_COUNT_WORDS = {
    "exactly": "exactly {count} {name}",
    "at least": "at least {count} {name}",
    "at most": "at most {count} {name}",
}
_CIRCLE_COUNT_WORDS = {
    "exactly": "exactly {count} of the events",
    "at least": "at least {count} of the events",
    "at most": "at most {count} of the events",
}


@dataclass(frozen=True)
class Event:
    holds: Callable[[Outcome], Any]
    written: Maths
    joint: str = ""  # "and" or "or", if that is what holds it together
    place: tuple[Any, int | None] | None = None  # if it is just a name: that, and its step

    def __invert__(self) -> "Event":
        text = _("not {name}").format(name=self._inside("not"))
        written = Maths(text, rf"\overline{{{self.written.latex}}}")
        return Event(lambda outcome: not self.holds(outcome), written)

    def __and__(self, other: "Event") -> "Event":
        return _all_of([self, other])

    def __or__(self, other: "Event") -> "Event":
        return _any_of([self, other])

    def _inside(self, joint: str) -> Maths:
        return self.written if self.joint in ("", joint) else bracketed(self.written)


def _all_of(events: Sequence[Event]) -> Event:
    written = both([event._inside("and") for event in events])
    return Event(lambda outcome: all(event.holds(outcome) for event in events), written, "and")


def _any_of(events: Sequence[Event]) -> Event:
    written = joined(" ∪ ", r" \cup ", [event._inside("or") for event in events])
    return Event(lambda outcome: any(event.holds(outcome) for event in events), written, "or")


def named(name: Any) -> Event:
    return Event(lambda outcome: name in outcome, words(name), place=(name, None))


def named_at(name: Any, step: int) -> Event:
    written = at_step(words(name), step)
    return Event(lambda path: path[step - 1 : step] == (name,), written, place=(name, step))


CERTAIN = Event(lambda _outcome: True, Maths("Ω", r"\Omega"))


@dataclass(frozen=True)
class Question:
    """P(event | given)."""

    event: Event
    given: Event = CERTAIN

    @property
    def wanted(self) -> Event:
        """Where both hold."""
        return self.event if self.given is CERTAIN else self.event & self.given

    @property
    def written(self) -> Maths:
        return P(self.event.written, None if self.given is CERTAIN else self.given.written)

    def refuse_condition(self) -> NoReturn:
        refusal = _(
            "{question} is undefined: “{condition}” has probability 0, so nobody is left to count."
        )
        raise ValueError(refusal.format(question=self.written, condition=self.given.written))


class Names:
    """The names in a problem, and the events that can be made of them.

    In a tree, places has the steps at which each name comes, and the repeated names can come twice
    on one path. In a Venn diagram, the names are circles.
    """

    def __init__(
        self,
        names: Iterable[Any],
        places: Mapping[Any, set[int]] | None = None,
        repeated: Iterable[Any] = (),
        circles: bool = False,
    ) -> None:
        self.places, self.repeated, self.circles = dict(places or {}), set(repeated), circles
        self.steps = max(map(max, self.places.values()), default=0)
        self.by_text: dict[str, Any] = {}
        for name in names:
            if (other := self.by_text.setdefault(tidy(name), name)) != name:
                refusal = _("The names {one!r} and {other!r} read alike. Change one of them.")
                raise ValueError(refusal.format(one=other, other=name))

    def question(self, event: Any, given: Any = None) -> Question:
        """Each of these is text, a name, or a function of an outcome."""
        question = self._read(event, "A")
        if given is None:
            return question
        condition = self._read(given, "B")
        if question.given is not CERTAIN or condition.given is not CERTAIN:
            _refuse_second_given()
        return Question(question.event, condition.event)

    def one(self, name: Any) -> Any:
        """The name itself, however it was typed."""
        if tidy(name) not in self.by_text:
            refuse_name(name, self.by_text.values())
        return self.by_text[tidy(name)]

    def as_known(self, text: str) -> str:
        """A word may gain or lose its first capital. Aa and aa, which are no words, may not."""
        other = text[:1].swapcase() + text[1:]
        is_word = len(text) > 2 and text[1:3].islower()
        return other if is_word and text not in self.by_text and other in self.by_text else text

    def forms(self) -> str:
        """The ways to write an event in this kind of problem."""
        if self.steps:
            return _(
                "Join names with not, and, or, given and brackets. In a tree, “red at 2” and "
                "“exactly 2 red” work too."
            )
        if self.circles:
            return _(
                "Join names with not, and, or, given and brackets. “only A”, “neither A nor B” and "
                "“exactly 1” work too."
            )
        return _(
            "Name only hypotheses, joined with not and or. What was observed is in the "
            "likelihoods already."
        )

    def _read(self, event: Any, letter: str) -> Question:
        if callable(event):
            name = getattr(event, "__name__", "")
            return Question(Event(event, words(name if name.isidentifier() else letter)))
        return _Parser(tidy(event), self).question()


def names_in(text: str) -> list[str]:
    """The names that an event's text mentions: what lies between its signs, or in "quotes"."""
    names = []
    for index, run in enumerate(from_chinese(unwrapped(tidy(text))).split('"')):
        names += [run] if index % 2 else _ANY_SIGN.sub("\n", run).split("\n")
    return [name for run in names if (name := run.strip().rstrip("'’"))]


def refuse_name(name: Any, known: Iterable[Any], advice: str = "") -> NoReturn:
    """Say that there is no such name, and which was misspelt, or else what there is."""
    known = list(known)
    spellings = {tidy(other): other for other in known}
    if (nearest := meant(tidy(name), spellings)) is not None:
        refusal = _("There is no {name!r}. Did you mean {nearest!r}?")
        raise ValueError(refusal.format(name=name, nearest=spellings[nearest]))
    refusal = _("There is no {name!r}. Choose from {names}.")
    raise ValueError(f"{refusal.format(name=name, names=some_of(known))} {advice}".rstrip())


def some_of(names: Sequence[Any]) -> str:
    return ", ".join([*map(repr, names[:12]), *["…"] * (len(names) > 12)])


def _refuse_second_given() -> NoReturn:
    refusal = _(
        "An event has at most one “given”, outside any brackets. Join the conditions with “and”: "
        "“A given B and C”."
    )
    raise ValueError(refusal)


class _Parser:
    """Each method reads one kind of phrase, from the loosest (given) to the tightest (a name)."""

    def __init__(self, text: str, names: Names) -> None:
        if len(text) > LONGEST_EVENT or text.count("(") > MOST_BRACKETS:
            refusal = _("An event has at most {letters} characters and {pairs} pairs of brackets.")
            raise ValueError(refusal.format(letters=LONGEST_EVENT, pairs=MOST_BRACKETS))
        self.text = self.rest = text if text in names.by_text else unwrapped(text)
        if names.circles and text not in names.by_text:
            self.rest = from_algebra(from_chinese(self.text), names.by_text)
        self.names = names
        self.anywhere: list[Any] = []  # the names that were used with no step or count

    def question(self) -> Question:
        event = self.clause()
        question = Question(event, self.clause()) if self.take("given") else Question(event)
        if self.rest:
            self.refuse()
        return question

    def clause(self) -> Event:
        """In "A or B but not C", what follows "but" holds for all that comes before it."""
        if self.names.circles and self.take("only", unless_name=True):
            name = self.name()
            others = [~named(other) for other in self.names.by_text.values() if other != name]
            return self.ended(_all_of([named(name), *others]))
        event = self.either()
        return self.ended(event & self.negated()) if self.take("but") else event

    def either(self) -> Event:
        events = [self.all()]
        while self.take("or"):
            events.append(self.all())
        return _any_of(events) if events[1:] else events[0]

    def all(self) -> Event:
        events, parts, signs = [], [], []
        while True:
            start, before = self.rest, len(self.anywhere)
            events.append(self.negated())
            parts.append((start.removesuffix(self.rest).strip(), self.anywhere[before:]))
            if not (sign := self.take("and")):
                break
            signs.append(sign[0])
        if len(events) > len({event.written for event in events}):
            self.refuse_repeat()
        if "," in signs:
            self.refuse_order(parts)
        return _all_of(events) if events[1:] else events[0]

    def negated(self) -> Event:
        nots = 0
        while self.take("not", unless_name=True) or self.take(NOT_ZH, unless_name=True):
            nots += 1
        event = self.single()
        while self.take("['’]"):
            nots += 1
        return ~event if nots % 2 else event

    def single(self) -> Event:
        if self.take("(", unless_name=True):
            event = self.clause()
            if not self.take(")"):
                self.refuse()
            return event
        if pair := self.take("pair", unless_name=True):
            return self.paired(pair[1].lower())
        if self.names.circles and self.take("none", unless_name=True):
            return self.count_of([], "exactly", 0)
        if count := self.take("count", unless_name=True):
            return self.counted(count[1].lower(), whole(count[2]))
        if self.names.steps and (phrase := self.tree_phrase()):
            return phrase
        name = self.name()
        if step := self.take("at"):
            return self.placed(name, step[1].lower())
        self.anywhere.append(name)
        if name not in self.names.repeated:
            return named(name)
        # So that the working says how it was read.
        return replace(self.count_of([name], "at least", 1), place=(name, None))

    def paired(self, word: str) -> Event:
        """The rest of "both A and B", "either A or B" or "neither A nor B".

        Two circles need not be named, and nor need two steps, as in "both red".
        """
        known = self.names.by_text
        if self.names.circles and len(known) == 2 and re.match(_END, self.rest):
            events = [named(name) for name in known.values()]
        elif self.names.steps == 2 and word != "either" and self.is_repeated_name_alone():
            return self.counted("exactly", 2 if word == "both" else 0)
        else:
            events = [self.negated()]
            while self.take(_PARTNERS[word]):
                events.append(self.negated())
        if len({event.written for event in events}) < 2:
            self.refuse()
        if word == "neither":
            events = [~event for event in events]
        return self.ended(_any_of(events) if word == "either" else _all_of(events))

    def is_repeated_name_alone(self) -> bool:
        text = self.names.as_known(re.split(_END, self.rest)[0].strip())
        return self.names.by_text.get(text) in self.names.repeated

    def ended(self, event: Event) -> Event:
        """A phrase that would leave it open how far a following "and" or "or" reaches."""
        if self.take("and") or self.take("or"):
            self.refuse()
        return event

    def tree_phrase(self) -> Event | None:
        """Other ways to say a count or a step: "no red", "more than 1 red", 至少1件次品."""
        if self.take("(?i:no) ", unless_name=True):
            event = self.counted("exactly", 0)
            if re.match(f"(?:{_SIGNS['or']})(?! no )", self.rest):  # "no red or green" is neither
                self.refuse()
            return event
        if strict := self.take(_STRICT, unless_name=True):
            if strict[1].lower() == "more":
                return self.counted("at least", whole(strict[2]) + 1)
            return self.counted("at most", whole(strict[2]) - 1)
        if count := self.take(f"({'|'.join(COUNTS_ZH)})有?{_NUMBER_ZH}", unless_name=True):
            self.take(_MEASURE_ZH, unless_name=True)
            return self.counted(COUNTS_ZH[count[1]], whole(count[2]))
        if step := self.take(f"第{_NUMBER_ZH}", unless_name=True):
            self.take(_MEASURE_ZH, unless_name=True)
            name = self.name()
            if 1 not in self.names.places.get(name, ()):  # so the second draw may not be step 2
                self.refuse()
            return self.placed(name, str(whole(step[1])))
        return None

    def counted(self, comparison: str, count: int) -> Event:
        # In a Venn diagram there is no name: "exactly 2" counts the circles.
        return self.count_of([self.name()] if self.names.steps else [], comparison, count)

    def count_of(self, name: list[Any], comparison: str, count: int) -> Event:
        wording = (_COUNT_WORDS if name else _CIRCLE_COUNT_WORDS)[comparison]
        written = words(_(wording).format(count=count, name=name[0] if name else ""))
        compare = _COMPARISONS[comparison]
        return Event(lambda got: compare(got.count(*name) if name else len(got), count), written)

    def placed(self, name: Any, step: str) -> Event:
        if not self.names.steps:
            raise ValueError(_("Only a tree has steps, so “at” has no meaning here."))
        if step == "last":
            written = words(_("{name} at last").format(name=name))
            return Event(lambda path: path[-1] == name, written)
        if not 1 <= int(step) <= self.names.steps:
            refusal = _("There is no step {step}. The steps of this tree are 1 to {steps}.")
            raise ValueError(refusal.format(step=step, steps=self.names.steps))
        return named_at(name, int(step))

    def name(self) -> Any:
        known, start = self.names.by_text, self.rest
        if quoted := self.take('"([^"]*)"', unless_name=True):
            text = quoted[1].strip()
        else:
            # All up to the next sign, unless a name such as "rock and roll" goes further.
            to_sign = _ANY_SIGN.sub("\n", start).partition("\n")[0].rstrip("'’ ")
            text = max(self.longest_name(), to_sign, key=len)
            self.rest = start[len(text) :].lstrip()
        if (text := self.names.as_known(text)) in known:
            return known[text]
        if not text or any(word in known for word in text.split()):  # as in "second red"
            self.refuse()
        refuse_name(text, known.values(), self.names.forms())

    def longest_name(self) -> str:
        for end in range(len(self.rest), 0, -1):
            mid_word = re.fullmatch("[A-Za-z0-9_]{2}", self.rest[end - 1 : end + 1])
            if not mid_word and self.rest[:end] in self.names.by_text:
                return self.rest[:end]
        return ""

    def take(self, sign: str, unless_name: bool = False) -> re.Match[str] | None:
        """Read past a sign, if it comes next. A name such as "not late" goes before a sign."""
        match = re.match(_SIGNS.get(sign, sign), self.rest)
        if not match or (unless_name and len(self.longest_name()) >= match.end()):
            return None
        self.rest = self.rest[match.end() :].lstrip()
        return match

    def refuse_repeat(self) -> None:
        for name in self.anywhere:
            if name in self.names.repeated and self.anywhere.count(name) > 1:
                refusal = _(
                    "“{name}” means at least one {name}, so saying it twice adds nothing. Write "
                    "“{name} at 1 and {name} at 2”, or “exactly 2 {name}”."
                )
                raise ValueError(refusal.format(name=name))

    def refuse_order(self, parts: list[tuple[str, list[Any]]]) -> None:
        """A comma may mean "and then". parts has each text, and its names that have no step."""
        places = self.names.places
        if all(len(places.get(name, ())) < 2 for _text, names in parts for name in names):
            return
        step, in_order = 0, []
        for text, names in parts:
            later = [at for name in names for at in places.get(name, ()) if at > step]
            step = min(later, default=step + 1)
            in_order.append(f"{text} at {step}" if len(names) == 1 else text)
        refusal = _(
            "In this tree a name can come at several steps, so a comma has two meanings. For this "
            "order, write “{in_order}”. For any order, write “{any_order}”."
        )
        any_order = " and ".join(text for text, _names in parts)
        raise ValueError(refusal.format(in_order=" and ".join(in_order), any_order=any_order))

    def refuse(self) -> NoReturn:
        if self.take("given"):
            _refuse_second_given()
        refusal = _("“{text}” cannot be read as an event. {forms} The names are {names}.")
        names = some_of(list(self.names.by_text.values()))
        raise ValueError(refusal.format(text=self.text, forms=self.names.forms(), names=names))
