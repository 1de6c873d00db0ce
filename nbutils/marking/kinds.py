"""What a lesson's file of exercises is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Question:
    """For guess. Each option maps to the reason that it is right or wrong."""

    text: str
    options: Mapping[str, str]
    answer: str


@dataclass(frozen=True)
class Exercise:
    """For check. The answer is a number, a word, a list or dict of them, or a function.

    why follows a right answer. Each mistake pairs a wrong answer with what to say about it, and
    nudge is said of any other. A function is judged by its results on each tuple of arguments in
    cases. starter is the faulty function that a find-the-bug exercise hands out.
    """

    answer: Any
    why: str
    mistakes: Sequence[tuple[Any, str]]
    nudge: str = "The hint below may help."
    cases: Sequence[tuple[Any, ...]] = ()
    starter: Callable[..., Any] | None = None
