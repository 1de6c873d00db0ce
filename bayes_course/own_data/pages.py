"""The workbench's tables and notes, as HTML. A file's words enter it only through as_html."""

from collections.abc import Iterable

from bayes_course.own_data.state import State
from bayes_course.own_data.suggest import KIND_NAMES
from bayes_course.own_data.wording import counted, quoted, short
from nbutils.markup import as_html

_PREVIEW_ROWS = 5


def preview(state: State) -> str:
    source, table = state.source, state.source.table
    size = f"{counted(len(table))} and {counted(table.shape[1], 'column')}"
    top = table.head(_PREVIEW_ROWS).itertuples(index=False)
    rows = [[str(number), *map(short, row)] for number, row in enumerate(top, 1)]
    return (
        f"{problem(state.refusal)}<p><b>{as_html(source.name)}</b>: {size}.</p>"
        + _table(["", *map(short, table.columns)], rows)
        + _list(source.notes)
    )


def reason(state: State, name: str) -> str:
    """Why a column is used as it is."""
    if name == state.label:
        return "the label"
    suggested = state.suggested[name]
    return suggested.reason if state.kinds[name] == suggested.kind else "your choice"


def kinds(state: State) -> str:
    rows = [
        [short(name), "" if name == state.label else KIND_NAMES[kind], reason(state, name)]
        for name, kind in state.kinds.items()
    ]
    return _table(["Column", "Kind", "Why"], rows) + notes(state)


def notes(state: State) -> str:
    if (study := state.study) is None:
        return problem(state.problem)
    used = f"{counted(len(study.rows))} and {counted(len(study.kinds), 'feature')}"
    summary = f"Using {used} to choose among {len(study.classes)} classes of {quoted(study.label)}."
    return _list([summary, *study.notes])


def problem(sentence: str) -> str:
    return sentence and f'<p class="bayes-problem">{as_html(sentence)}</p>'


def _list(sentences: Iterable[str]) -> str:
    items = "".join(f"<li>{as_html(sentence)}</li>" for sentence in sentences)
    return items and f'<ul class="bayes-notes">{items}</ul>'


def _table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    def line(tag: str, cells: Iterable[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{as_html(cell)}</{tag}>" for cell in cells) + "</tr>"

    body = "".join(line("td", row) for row in rows)
    return f'<div class="bayes-table"><table>{line("th", headings)}{body}</table></div>'
