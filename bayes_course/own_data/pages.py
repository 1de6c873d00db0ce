"""The workbench's tables and notes, as HTML. A file's words enter it only through as_html."""

from collections import Counter
from collections.abc import Iterable

from bayes_course.own_data.predictions import classify
from bayes_course.own_data.state import State
from bayes_course.own_data.suggest import KIND_NAMES
from bayes_course.own_data.wording import counted, probability, quoted, short
from nbutils.markup import as_html
from nbutils.numerals import decimal

COLUMN_HEADINGS = ["Column", "Missing", "Kind", "Why"]
_PREVIEW_ROWS = 5


def preview(state: State) -> str:
    source, refusal = state.source, state.offer.refusal
    rows, columns = source.table.shape
    return (
        problem(refusal and f"{refusal} The table below is still open.")
        + _heading(f"{source.name}: {counted(rows)} and {counted(columns, 'column')}.")
        + _first_rows(list(source.table), source.table.head(_PREVIEW_ROWS).itertuples(index=False))
        + _list(source.notes)
    )


def reason(state: State, name: str) -> str:
    """Why a column is used as it is."""
    if name == state.label:
        return "the label"
    suggested = state.suggested[name]
    return suggested.reason if state.kinds[name] == suggested.kind else "your choice"


def kinds(state: State) -> str:
    missing = state.source.table.isna().sum()
    rows = [
        [short(n), missing[n] or "", "" if n == state.label else KIND_NAMES[kind], reason(state, n)]
        for n, kind in state.kinds.items()
    ]
    return _table(COLUMN_HEADINGS, rows) + notes(state)


def notes(state: State) -> str:
    labels = state.source.table[state.label]
    slips = [
        f"{quoted(rare)} (row {(labels == rare).argmax() + 1:,}) is spelt almost like "
        f"{quoted(common)}. If they are one class, correct your file and open it again."
        for rare, common in state.slips.items()
    ]
    if (study := state.study) is None:
        return problem(state.problem) + _list(slips)
    summary = (
        f"Using {counted(len(study.rows))} and {counted(len(study.kinds), 'feature')} to choose "
        f"among {len(study.classes)} classes of {quoted(study.label)}."
    )
    return _list([summary, *slips, *study.notes])


def telling_words(state: State) -> str:
    if (study := state.study) is None:
        return ""
    page = ""
    for column, by_class in study.telling_words.items():
        rows = [
            [short(name), ", ".join(f"{quoted(w)}\xa0×{decimal(r)}" for w, r in ratios.items())]
            for name, ratios in zip(study.classes, by_class, strict=True)
        ]
        page += _heading(f"The words in {quoted(column)} that favour each class most")
        headings = [
            "Class",
            "Words, and their likelihood ratios against the other classes at α = 1",
        ]
        page += f'<div class="bayes-words">{_table(headings, rows)}</div>'
    return page


def predictions(state: State) -> str:
    study, new_rows, refusal = state.study, state.new_rows, problem(state.second_offer.refusal)
    if study is None or new_rows is None:
        return refusal or "<p>No second file is open yet.</p>"
    classes, found = classify(study, state.settings, new_rows)
    top = new_rows.table.head(_PREVIEW_ROWS).itertuples(index=False)
    rows = [
        [name, "" if name is None else probability(posterior.max()), *own]
        for name, posterior, own in zip(classes, found, top, strict=False)
    ]
    sizes = Counter(classes)
    unanswered = sizes.pop(None, 0)
    totals = ", ".join(f"{quoted(name)}: {size:,}" for name, size in sizes.most_common())
    sentences = [f"Rows predicted for each class: {totals}.", *new_rows.notes]
    if unanswered:
        sentences[0:1] += [f"Every class is ruled out for {counted(unanswered)}. Raise α above 0."]
    return (
        refusal
        + _heading(f"{new_rows.name}: {counted(len(classes))} classified.")
        + _first_rows(["Predicted", "Posterior", *new_rows.table], rows)
        + _list(sentences)
    )


def problem(sentence: str) -> str:
    return sentence and f'<p class="bayes-problem">{as_html(sentence)}</p>'


def _heading(words: str) -> str:
    return f"<p><b>{as_html(words)}</b></p>"


def _first_rows(names: list[str], rows: Iterable[Iterable[object]]) -> str:
    numbered = ([number, *map(short, row)] for number, row in enumerate(rows, start=1))
    return _table(["", *map(short, names)], numbered)


def _list(sentences: Iterable[str]) -> str:
    items = "".join(f"<li>{as_html(sentence)}</li>" for sentence in sentences)
    return items and f'<ul class="bayes-notes">{items}</ul>'


def _table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    def line(tag: str, cells: Iterable[object]) -> str:
        return "<tr>" + "".join(f"<{tag}>{as_html(cell)}</{tag}>" for cell in cells) + "</tr>"

    body = "".join(line("td", row) for row in rows)
    return f'<div class="bayes-table"><table>{line("th", headings)}{body}</table></div>'
