"""From the text in an exercise's box to the value that check marks, and on to the reply."""

import re
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypedDict

from bayes_course.site.kernel import cell
from bayes_course.site.kernel.names import Names, read_by, unpack
from nbutils.language import _
from nbutils.questions.checking import check
from nbutils.questions.marking.cells import advice_on_sign
from nbutils.questions.marking.reading import in_plain_signs, read_number
from nbutils.questions.marking.verdicts import Unreadable, Verdict

WORDS = {
    "failed": "Your code stopped with an error, so there is no answer to check.",
    "unnamed": "Your code must give its answer the name {name}.",
    "left-out": "These names are only in the notebook, and not on this page: {names}.",
    "no-library": "This page has only NumPy and Python's standard library.",
}
_AS_PYTHON = str.maketrans({"·": "*", "^": "**"})
_OBELUS = re.compile(r"÷(?![^-+*÷()]*/)")  # as a slash, it would misread prior ÷ 7/12
_PERCENTAGE = re.compile(r"""(?<![\w.])(\d*\.?\d+)\s*%(?!\s*[\w.("'])""")


class Reply(TypedDict):
    status: str  # as a Verdict's
    heading: str
    message: str
    mistake: str | None
    printed: str
    error: str
    note: str  # of a sign that Python cannot read, or of what only a notebook has


def try_answer(
    exercise: str, name: str, is_code: bool, text: str, names: Names, earlier: Sequence[Any] = ()
) -> Reply:
    """name is what the lesson calls the answer. Without is_code, a bare value will do as well.

    earlier has the name and the text of each one-line box above this one.
    """
    is_plain = not is_code and "\n" not in text.strip()
    if not text.strip():
        return _reply(check(exercise))
    if is_plain and _is_calculation(text):
        return _reply(check(exercise, text))

    code = _as_python(text) if is_plain else textwrap.dedent(text)
    namespace, printed, failure = unpack(names, code) | {"check": check}, cell.Printed(), None
    for other, typed in earlier:
        with suppress(Unreadable):
            namespace[other] = read_number(typed)
    with cell.undone_afterwards():
        try:
            last = cell.run(code, namespace, printed)
            if last is not None and not is_plain and not isinstance(last, Verdict):
                print(repr(last), file=printed)
        except BaseException as error:  # exit() too
            failure = error
    if failure is not None:
        found = check(exercise, text) if is_plain else None
        if found is None or found.reason != "not-a-number" or not _is_junk(code, failure):
            found = Verdict("failed", _(WORDS["failed"]))
        elif not isinstance(failure, NameError):  # of "1 of 4", Python's report would only puzzle
            return _reply(found)
    elif name in namespace or (last is not None and not is_code):
        with cell.undone_afterwards():
            found = check(exercise, namespace.get(name, last))
    else:
        found = Verdict("unnamed", _(WORDS["unnamed"]).format(name=name))
    return _reply(
        found,
        printed=printed.getvalue().rstrip(),
        error="" if failure is None else cell.report(failure, with_lines=not is_plain),
        note="" if found else _note_on(code, failure, set(names["left_out"]) - namespace.keys()),
    )


def _is_calculation(text: str) -> bool:
    """Or is it meant as one, as 1,000 and 1/0 are? check has words for those."""
    try:
        read_number(text)
    except Unreadable as error:
        return error.verdict.reason != "not-a-number"
    return True


def _as_python(calculation: str) -> str:
    """Read 30% × prior^2 as it is meant, from any keyboard."""
    plain = in_plain_signs(calculation).strip().translate(_AS_PYTHON)
    return _PERCENTAGE.sub(r"(\1 / 100)", _OBELUS.sub("/", plain))


def _is_junk(code: str, failure: BaseException) -> bool:
    if isinstance(failure, TypeError):
        return not re.search(r"[^\W\d]\w*\(", code)  # a function may have been called wrongly
    return isinstance(failure, SyntaxError | NameError)


def _note_on(code: str, failure: BaseException | None, left_out: set[str]) -> str:
    if isinstance(failure, SyntaxError):
        return advice_on_sign(failure) or ""
    if isinstance(failure, ModuleNotFoundError):
        return _(WORDS["no-library"])
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):  # the code is no Python
        if wanted := read_by(code) & left_out:
            return _(WORDS["left-out"]).format(names=", ".join(sorted(wanted)))
    return ""


def _reply(found: Verdict, printed: str = "", error: str = "", note: str = "") -> Reply:
    return Reply(
        status=found.status,
        heading=found.heading,
        message=found.message,
        mistake=found.mistake,
        printed=printed,
        error=error,
        note=note,
    )
