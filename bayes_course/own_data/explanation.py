"""Why one row, from the table or typed in, gets the class that it does."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pandas.api.types import is_numeric_dtype

from bayes_course.own_data.study import Study, Trial
from bayes_course.own_data.tables.grid import MISSING, tidy
from bayes_course.own_data.tables.numbers import readings
from bayes_course.own_data.wording import as_text, quoted, some


class Row(NamedTuple):
    """A row of the table, counted from 1, and what the learner has typed over it, by column."""

    number: int
    typed: dict[str, str]


@dataclass(frozen=True)
class Explanation:
    """The winner against its rival: the true class if that lost, or else the runner-up.

    `pair` holds their class numbers, in order. `start` (the prior log odds) and `log_ratios` favour
    the second of the pair when positive. A skipped feature's log likelihood ratio is None.
    """

    edited: bool
    truth: int | None
    winner: int
    posterior: NDArray
    pair: tuple[int, int]
    start: float
    log_ratios: list[tuple[str, float | None]]
    never_seen: list[str]


def row_texts(study: Study, number: int) -> dict[str, str]:
    return {name: as_text(study.table[name].iloc[number - 1]) for name in study.kinds}


def explain_row(trial: Trial, chosen: Row) -> Explanation:
    """Explain a row's features. A ValueError says what stands in the way.

    While they are those of the table's row, the model is the one that was tested on
    that row, so the answer is the one in the confusion matrix. Otherwise it has seen every row.
    """
    study, position = trial.study, chosen.number - 1
    written = row_texts(study, chosen.number)
    texts = {name: chosen.typed.get(name, text) for name, text in written.items()}
    edited = texts != written
    counts, truth = study.whole, None
    if edited:
        row = {name: _typed(study, name, text) for name, text in texts.items()}
    else:
        row = {name: study.table[name].iloc[position] for name in study.kinds}
        for place in np.flatnonzero(study.rows == position):
            counts, truth = study.folds[study.fold[place]][0], int(study.truth[place])
    model = study.adjusted(counts, trial.settings)

    logs = model.explain(row)
    prior, terms = logs.to_numpy()[0], logs.to_numpy()[1:]
    joint = prior + terms.sum(axis=0)
    if joint.max() == -np.inf:
        zeros = [name for name, term in zip(row, terms, strict=True) if term.min() == -np.inf]
        raise ValueError(
            f"Every class is ruled out for this row: each has a count of zero in {some(zeros)}. "
            "Raise α above 0 in step 3."
        )
    posterior = model.predict_proba([row])[0]
    winner = int(posterior.argmax())
    runner_up = next(int(c) for c in np.argsort(-joint, kind="stable") if c != winner)
    left, right = sorted([winner, runner_up if truth in (None, winner) else truth])

    log_ratios: list[tuple[str, float | None]] = []
    never_seen = []
    for (name, value), term, heading in zip(row.items(), terms, logs.index[1:], strict=True):
        skipped = heading != name  # explain adds the reason to a skipped feature's name
        log_ratios.append((name, None if skipped else float(term[right] - term[left])))
        if skipped and as_text(value) and study.kinds[name] == "categorical":
            never_seen.append(as_text(value))
    start = float(prior[right] - prior[left])
    return Explanation(
        edited, truth, winner, posterior, (left, right), start, log_ratios, never_seen
    )


def _typed(study: Study, name: str, typed: str) -> Any:
    text = tidy(typed)
    if text in MISSING:
        return None
    if not is_numeric_dtype(study.table[name]):
        return text
    numbers = list(readings(text).values())
    if not numbers or not math.isfinite(numbers[0]):
        raise ValueError(
            f"{quoted(name)} holds numbers, and {quoted(text)} is not one. Type a number, or "
            "empty the box to skip this feature."
        )
    if "," in text and len(set(numbers)) > 1:
        raise ValueError(
            f"The comma in {quoted(text)} could mark thousands or decimals. Type "
            f"{as_text(numbers[0])} or {as_text(numbers[1])} for {quoted(name)}."
        )
    return numbers[0]
