"""The workbench's tables and notes, as HTML. A file's words enter it only through as_html."""

from collections import Counter
from collections.abc import Iterable

from bayes_course.own_data.predictions import classify
from bayes_course.own_data.state import State
from bayes_course.own_data.suggest import KIND_NAMES
from bayes_course.own_data.wording import counted, listed, probability, quoted, short
from nbutils.language import N_, _
from nbutils.markup import as_html
from nbutils.numerals import decimal

COLUMN_HEADINGS = [N_("Column"), N_("Missing"), N_("Kind"), N_("Why")]
_PREVIEW_ROWS = 5


def preview(state: State) -> str:
    source, refusal = state.source, state.offer.refusal
    rows, columns = source.table.shape
    still_open = _("{refusal} The table below is still open.").format(refusal=refusal)
    heading = _("{file}: {rows} and {columns}.").format(
        file=source.name, rows=counted(rows), columns=counted(columns, "column")
    )
    return (
        problem(refusal and still_open)
        + _heading(heading)
        + _first_rows(list(source.table), source.table.head(_PREVIEW_ROWS).itertuples(index=False))
        + _list(source.notes)
    )


def reason(state: State, name: str) -> str:
    """Why a column is used as it is."""
    if name == state.label:
        return _("the label")
    suggested = state.suggested[name]
    return suggested.reason if state.kinds[name] == suggested.kind else _("your choice")


def kinds(state: State) -> str:
    missing = state.source.table.isna().sum()
    rows = [
        [
            short(n),
            missing[n] or "",
            "" if n == state.label else _(KIND_NAMES[kind]),
            reason(state, n),
        ]
        for n, kind in state.kinds.items()
    ]
    return _table(map(_, COLUMN_HEADINGS), rows) + notes(state)


def notes(state: State) -> str:
    labels = state.source.table[state.label]
    slip = _(
        "{rare} (row {row:,}) is spelt almost like {common}. If they are one class, correct your "
        "file and open it again."
    )
    slips = [
        slip.format(rare=quoted(rare), row=(labels == rare).argmax() + 1, common=quoted(common))
        for rare, common in state.slips.items()
    ]
    if (study := state.study) is None:
        return problem(state.problem) + _list(slips)
    summary = _("Using {rows} and {features} to choose among {classes} classes of {label}.").format(
        rows=counted(len(study.rows)),
        features=counted(len(study.kinds), "feature"),
        classes=len(study.classes),
        label=quoted(study.label),
    )
    return _list([summary, *slips, *study.notes])


def telling_words(state: State) -> str:
    if (study := state.study) is None:
        return ""
    page = ""
    for column, by_class in study.telling_words.items():
        rows = [
            [short(name), listed(f"{quoted(w)}\xa0×{decimal(r)}" for w, r in ratios.items())]
            for name, ratios in zip(study.classes, by_class, strict=True)
        ]
        page += _heading(
            _("The words in {column} that favour each class most").format(column=quoted(column))
        )
        headings = [
            _("Class"),
            _("Words, and their likelihood ratios against the other classes at α = 1"),
        ]
        page += f'<div class="bayes-words">{_table(headings, rows)}</div>'
    return page


def predictions(state: State) -> str:
    study, new_rows, refusal = state.study, state.new_rows, problem(state.second_offer.refusal)
    if study is None or new_rows is None:
        nothing = _("No second file is open yet.")
        return refusal or f"<p>{as_html(nothing)}</p>"
    classes, found = classify(study, state.settings, new_rows)
    top = new_rows.table.head(_PREVIEW_ROWS).itertuples(index=False)
    rows = [
        [name, "" if name is None else probability(posterior.max()), *own]
        for name, posterior, own in zip(classes, found, top, strict=False)
    ]
    sizes = Counter(classes)
    unanswered = sizes.pop(None, 0)
    totals = listed(
        _("{name}: {count}").format(name=quoted(name), count=f"{size:,}")
        for name, size in sizes.most_common()
    )
    sentences = [_("Rows predicted for each class: {totals}.").format(totals=totals)]
    if unanswered:
        warning = _("Every class is ruled out for {rows}. Raise α above 0.")
        sentences.append(warning.format(rows=counted(unanswered)))
    heading = _("{file}: {rows} classified.").format(file=new_rows.name, rows=counted(len(classes)))
    return (
        refusal
        + _heading(heading)
        + _first_rows([_("Predicted"), _("Posterior"), *new_rows.table], rows)
        + _list([*sentences, *new_rows.notes])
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
