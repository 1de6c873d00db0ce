"""A lesson's Python with its strings and comments translated, and nothing else touched."""

import ast
import copy
import re
import tokenize
from collections.abc import Callable, Iterator
from io import StringIO

from wcwidth import wcswidth

# Takes the English and the line that it stands on, and gives the translation.
Translate = Callable[[str, str], str]
Edit = tuple[tuple[int, int], tuple[int, int], str]  # from, to (line and column), new text

_WIDTH = 100
_TAKE_AN_ID = {"check", "guess", "practice"}
_SETTINGS = {
    *("aspect", "cmap", "color", "divide", "ec", "ha", "invalid", "kind", "loc", "method", "mfc"),
    *("solver", "svd_solver", "va", "weight", "which", "xscale"),
}


def translated_code(source: str, translate: Translate) -> str:
    lines = source.split("\n")
    strings = _Strings(lines, translate)
    edits = sorted([*strings.edits(ast.parse(source)), *_comment_edits(lines, translate)])
    for (first, start), (last, end), text in reversed(edits):
        lines[first - 1 : last] = [lines[first - 1][:start] + text + lines[last - 1][end:]]
    return "\n".join(lines)


def _comment_edits(lines: list[str], translate: Translate) -> Iterator[Edit]:
    runs: list[list[tokenize.TokenInfo]] = []  # a comment may go on over several whole lines
    for token in tokenize.generate_tokens(StringIO("\n".join(lines)).readline):
        if token.type == tokenize.COMMENT:
            above = runs and runs[-1][-1]
            if above and above.start[0] + 1 == token.start[0] and _alone(above) and _alone(token):
                runs[-1].append(token)
            else:
                runs.append([token])
    for run in runs:
        english = " ".join(token.string.lstrip("# ") for token in run)
        if _has_words(english) and (words := translate(english, run[0].line.strip())) != english:
            column = run[0].start[1]
            pieces = _wrapped(words, column) if _alone(run[0]) else [words]
            yield run[0].start, run[-1].end, f"\n{' ' * column}".join(f"# {p}" for p in pieces)


def _alone(comment: tokenize.TokenInfo) -> bool:
    return comment.line.lstrip().startswith("#")


class _Strings:
    def __init__(self, lines: list[str], translate: Translate) -> None:
        self.lines, self.translate = lines, translate

    def edits(self, tree: ast.AST) -> Iterator[Edit]:
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in _strings_in(tree):
            if (new := self._translated(node, node in docstrings)) is None:
                continue
            start = self._place(node.lineno, node.col_offset)
            end = self._place(node.end_lineno, node.end_col_offset)
            gap = "\n" + " " * start[1]
            if node in docstrings and isinstance(new, ast.Constant):
                # One line: a view shows its docstring, and a break would show as a space.
                yield start, end, f'"""{new.value}"""'
            else:  # only a string that took several lines is sure to stand inside brackets
                yield start, end, gap.join(_literals(new, start[1] if end[0] > start[0] else None))

    def _translated(self, node: ast.expr, is_docstring: bool = False) -> ast.expr | None:
        """A new node, or None if the string stays as it is."""
        line = self.lines[node.lineno - 1].strip()
        if isinstance(node, ast.Constant):
            english = " ".join(node.value.split()) if is_docstring else node.value
            words = self.translate(english, line) if _has_words(english) else english
            return None if words == english else ast.Constant(words)
        slots = {_text(part): part for part in node.values if isinstance(part, ast.FormattedValue)}
        words = "".join(map(_text, node.values))
        if any(_has_words(part.value) for part in node.values if isinstance(part, ast.Constant)):
            words = self.translate(words, line)
        pieces = re.split(f"({'|'.join(map(re.escape, slots))})", words)
        new = ast.JoinedStr(
            [self._slot(slots[p]) if p in slots else ast.Constant(p) for p in pieces if p]
        )
        return None if ast.dump(new) == ast.dump(node) else new

    def _slot(self, slot: ast.FormattedValue) -> ast.FormattedValue:
        """The slot of an f-string, with the strings inside it translated, as in {odds['ill']}."""
        slot = copy.deepcopy(slot)
        for node in _strings_in(slot.value):
            if new := self._translated(node):
                vars(node).update(vars(new))
        return slot

    def _place(self, line: int, byte: int) -> tuple[int, int]:
        return line, len(self.lines[line - 1].encode()[:byte].decode())


def _strings_in(node: ast.AST) -> Iterator[ast.expr]:
    """The outermost strings, but for ids and the settings of a library."""
    if isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str):
        yield node
    elif isinstance(node, ast.Call) and getattr(node.func, "id", None) in _TAKE_AN_ID:
        for argument in node.args[1:]:
            yield from _strings_in(argument)
    elif not (isinstance(node, ast.keyword) and node.arg in _SETTINGS):
        for child in ast.iter_child_nodes(node):
            yield from _strings_in(child)


def _has_words(text: str) -> bool:
    """Or punctuation, which differs between languages too."""
    is_colour = re.fullmatch(r"#[0-9A-Fa-f]{6}", text)
    return bool(re.search(r"[A-Za-z]{2}|[,:;] ", text)) and not is_colour


def _text(part: ast.expr) -> str:
    """A part of an f-string as the translator sees it."""
    if isinstance(part, ast.Constant):
        return part.value
    conversion = f"!{chr(part.conversion)}" if part.conversion >= 0 else ""
    layout = f":{''.join(map(_text, part.format_spec.values))}" if part.format_spec else ""
    return f"{{{ast.unparse(part.value)}{conversion}{layout}}}"


def _literals(node: ast.expr, column: int | None) -> list[str]:
    """A string as Python source. Given its column, in as many literals as fit on their lines."""
    prefix = "f" if isinstance(node, ast.JoinedStr) else ""
    pieces = []
    for part in node.values if prefix else [node]:
        if isinstance(part, ast.FormattedValue):
            pieces.append(_text(part))
            continue
        text = part.value.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
        pieces += _clauses(text.replace("{", "{{").replace("}", "}}") if prefix else text)
    lines = ["".join(pieces)] if column is None else _filled(pieces, column)
    return [f'{prefix if "{" in line or "}" in line else ""}"{line}"' for line in lines]


def _wrapped(text: str, column: int) -> list[str]:
    return [line.strip() for line in _filled(_clauses(text), column)]


def _clauses(text: str) -> list[str]:
    return re.split(r"(?<=[，。；：？])(?![”）])|(?<=[,.;:?] )", text)


def _filled(pieces: list[str], column: int) -> list[str]:
    lines = [""]
    for piece in pieces:
        if lines[-1] and piece and column + wcswidth(lines[-1] + piece) > _WIDTH - 6:
            lines.append("")
        lines[-1] += piece
    return lines
