"""Tell a lesson's guesses, exercises and practice from the code of their cells."""

import ast
import re
from typing import NamedTuple


class Call(NamedTuple):
    subject: str  # the first argument: an id, or for practice some lessons
    rest: list[str]
    before: str  # the code above the call


class Starter(NamedTuple):
    exercise: str
    name: str  # what the lesson calls the answer
    code: str
    is_code: bool  # or else it is only `name = ...`
    examples: str  # the comment beside that


def call_in(source: str, function: str) -> Call | None:
    """The call of this function with which a cell ends, if it does."""
    match ast.parse(source).body[-1:]:
        case [ast.Expr(ast.Call(ast.Name(name), [ast.Constant(str(subject)), *rest])) as last] if (
            name == function
        ):
            before = "\n".join(source.splitlines()[: last.lineno - 1]).strip()
            return Call(subject, [ast.unparse(argument) for argument in rest], before)
    return None


def starter_in(source: str) -> Starter | None:
    if (call := call_in(source, "check")) is None:
        return None
    [name] = call.rest
    blank = re.fullmatch(rf"{name} = \.\.\.(?: +# (.*))?", call.before)
    return Starter(call.subject, name, call.before, not blank, blank and blank[1] or "")
