"""bayes_table and naive_bayes_table: DataFrames that show and explain themselves."""

from collections.abc import Mapping
from os import PathLike
from typing import Any

import pandas as pd

from nbutils.diagrams.tables import table_scene
from nbutils.language import _
from nbutils.markup import as_html
from nbutils.probability.naive import NaiveCounts
from nbutils.probability.table_working import shown_cells
from nbutils.probability.tables import BayesTable
from nbutils.probability.what_if import Flips, table_what_if
from nbutils.worked.showing import Explanation, Picture, explain_table

_MOST_SHOWN = 2000  # cells. pandas knows how to shorten a larger table


class Table(pd.DataFrame):
    """A row for each hypothesis. Whatever is made from it is a plain DataFrame."""

    _metadata = ["_table", "_counts"]
    _table: BayesTable
    _counts: NaiveCounts | None

    def p(self, event: Any, given: Any = None) -> Any:
        """The posterior probability of an event such as "A or B".

        Given the likelihoods of one more observation instead, the probability that it comes next.
        """
        return self._table.p(event, given)

    def explain(self, event: Any = None, given: Any = None) -> Explanation:
        """The table as bars, and the working: for what p takes, or with nothing, the decision."""
        return explain_table(self._table, event, given)

    def bars(self) -> Picture:
        """The table as bars."""
        return Picture(lambda room: table_scene(self._table, room=room))

    def save(self, path: str | PathLike[str]) -> None:
        """Save the bars as .png, .svg or .pdf."""
        self.bars().save(path)

    def sliders(self, *numbers: Any) -> Any:
        """Put "alpha", "prior_alpha" or some hypotheses' priors under sliders."""
        from nbutils.worked.sliders import sliders

        def picture(table: BayesTable, room: Any) -> Any:
            return table_scene(table, lit=table.best(), room=room)

        what_if = table_what_if(self._table, self._counts, numbers)
        return sliders(what_if, picture, self._table.decimals)

    def flip_points(self, number: Any) -> Flips:
        """The values of "alpha", or of a hypothesis's prior, at which the decision flips."""
        what_if = table_what_if(self._table, self._counts, [number])
        return what_if.sweep(0, what_if.start)[1]

    def _shows_itself(self) -> bool:
        """Not once it has been changed, as its working would no longer be true of it."""
        return self.size <= _MOST_SHOWN and len(self) <= 60 and self.equals(_frame(self._table))

    def __repr__(self) -> str:
        if not self._shows_itself():
            return super().__repr__()
        headings, rows, notes = shown_cells(self._table)
        words = pd.DataFrame(list(rows.values()), index=self.index, columns=headings)
        with pd.option_context("display.unicode.east_asian_width", True):
            return "\n".join([words.to_string(), *notes])

    def _repr_html_(self) -> str | None:
        if not self._shows_itself():
            return super()._repr_html_()
        headings, rows, notes = shown_cells(self._table)
        head = "".join(f'<th scope="col">{as_html(heading)}</th>' for heading in headings)
        body = "\n".join(
            f'<tr><th scope="row">{as_html(name)}</th>'
            + "".join(f"<td>{as_html(cell)}</td>" for cell in cells)
            + "</tr>"
            for name, cells in rows.items()
        )
        table = f"<thead><tr><td></td>{head}</tr></thead>\n<tbody>\n{body}\n</tbody>"
        remarks = "".join(f"<p>{as_html(note)}</p>" for note in notes)
        return f'<div><table class="dataframe">\n{table}</table>{remarks}</div>'


def bayes_table(
    priors: Mapping[Any, Any],
    likelihoods: Mapping[Any, Any] | None = None,
    *more: Mapping[Any, Any],
) -> Table:
    """A row per hypothesis, with the columns prior, likelihood, joint and posterior.

    Each argument maps a hypothesis to a number. Several observations get the columns likelihood 1,
    likelihood 2 and so on. Fractions, whole numbers and text give exact Fractions; floats give
    floats. A likelihood may exceed 1, as a density does.
    """
    if likelihoods is None:
        refusal = _(
            "After the priors, give the likelihoods: a dict with the probability of what was "
            "observed under each hypothesis."
        )
        raise ValueError(refusal)
    return _shown(BayesTable.read(priors, likelihoods, *more), None)


def naive_bayes_table(
    table: Any,
    label: Any,
    row: Any,
    *,
    kind: Any = "auto",
    alpha: Any = 0,
    prior_alpha: Any = 0,
    priors: Mapping[Any, Any] | None = None,
    threshold: float | None = None,
    ddof: float = 0,
    var_smoothing: float = 1e-9,
) -> Table:
    """A row per class, with the columns prior, one for each feature of row, joint and posterior.

    label names the table's column of classes, and row maps features to their values. The other
    arguments are those of NaiveBayes, but as in an exam, alpha starts at 0 and a column of 0s and
    1s is categorical.
    """
    counts = NaiveCounts(
        table,
        label,
        row,
        kind=kind,
        alpha=alpha,
        prior_alpha=prior_alpha,
        priors=priors,
        threshold=threshold,
        ddof=ddof,
        var_smoothing=var_smoothing,
    )
    return _shown(counts.table(), counts)


def _frame(table: BayesTable) -> Table:
    columns = table.by_heading()
    return Table(
        [[values[name] for values in columns.values()] for name in table.joint],
        index=pd.Index(list(table.joint), tupleize_cols=False),
        columns=pd.Index(list(columns), tupleize_cols=False),
    )


def _shown(table: BayesTable, counts: NaiveCounts | None) -> Table:
    frame = _frame(table)
    frame._table, frame._counts = table, counts
    return frame
