"""Deal rows into folds so that no row is tested by a model that was trained on a copy of it.

Equal rows need not be copies: two yes-or-no columns allow only four different rows, and to keep
each of those in one fold would hide from the model the very cases that it is there to learn. So
equal rows count as copies only where chance does not explain them.
"""

import warnings
from collections.abc import Iterator, Mapping

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import is_numeric_dtype
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from sklearn.model_selection import StratifiedKFold

from bayes_course.own_data.wording import plain
from bayes_course.own_data.words import TEXT, words
from nbutils.language import _

FOLDS, SEED = 5, 0
_MANY = 10  # so many equal rows may be a common case, and so many different ones are a fair sample


def fair_folds(
    table: pd.DataFrame, label: str, kinds: Mapping[str, str]
) -> Iterator[tuple[NDArray, NDArray]]:
    """Each fold's training and test positions: StratifiedKFold's, if no row is a copy."""
    fold = deal(table[label], originals(table, label, kinds))
    return ((np.flatnonzero(fold != n), np.flatnonzero(fold == n)) for n in range(FOLDS))


def deal(labels: pd.Series, original: NDArray) -> NDArray:
    """Each row's fold. The originals are dealt, and a copy goes where its original does."""
    firsts, classes = np.unique(original), labels.astype(str).to_numpy()
    if pd.Series(classes[firsts]).value_counts().max() < FOLDS:
        refusal = _(
            "Testing in {folds} folds needs {folds} different rows of a class, and most of these "
            "rows are copies. Add rows that differ."
        )
        raise ValueError(refusal.format(folds=FOLDS))
    fold = np.empty(len(labels), dtype=int)
    splitter = StratifiedKFold(FOLDS, shuffle=True, random_state=SEED)
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # of a small class
        for number, (_train, test) in enumerate(splitter.split(firsts, classes[firsts])):
            fold[firsts[test]] = number
    return fold[original]


def originals(table: pd.DataFrame, label: str, kinds: Mapping[str, str]) -> NDArray:
    """For each row, the position of the first row that it is a copy of, or else its own."""
    labels, own = pd.factorize(table[label])[0] + 1, np.arange(len(table))
    codes = {name: value_codes(table[name], kinds.get(name)) for name in table if name != label}
    # A column that is left out can show that rows are copies, but not that they aren't. One that
    # follows from the label shows nothing.
    first_of_class = _first_equal([labels])
    telling = [name for name, values in codes.items() if (values != values[first_of_class]).any()]
    # Exports that were pasted under each other may differ only in a column that names the export.
    mixed = [
        name for name in telling if np.count_nonzero(np.diff(codes[name])) >= codes[name].max()
    ]
    choices = dict.fromkeys(map(tuple, (kinds, telling, mixed)))
    found = [_copies([codes[name] for name in names], labels) for names in choices]
    for name in (name for name, kind in kinds.items() if kind == TEXT):
        first = _first_equal([codes[name]])
        found.append(np.where(_are_common(first) | (codes[name] == 0), own, first))
    links = np.ones(len(own) * len(found)), (np.tile(own, len(found)), np.concatenate(found))
    graph = sparse.coo_array(links, shape=(len(own), len(own)))
    first = _first_equal([connected_components(graph, directed=False)[1]])
    # Every model must have met every class, so a class cannot lie in one fold.
    dealt = np.bincount(labels[first == own], minlength=labels.max() + 1)
    return np.where(dealt[labels] < 2, own, first)


def _copies(columns: list[NDArray], labels: NDArray) -> NDArray:
    """As originals, judging by these columns of codes."""
    rows, own = len(labels), np.arange(len(labels))
    # A column that never repeats, as an ID does not, would hide every copy.
    columns = [codes for codes in columns if np.bincount(codes)[1:].max(initial=0) > 1]
    if not columns:
        return own
    first, with_label = _first_equal(columns), _first_equal([*columns, labels])

    # Chance would not be expected to give even one such row.
    log_chance = sum(np.log(np.bincount(codes)[codes] / rows) for codes in columns)
    unlikely = (rows * np.exp(log_chance) < 0.99) & ~_are_common(first)
    # Columns that go together, as a town and its postcode do, beat chance too. But then the labels
    # of equal rows often differ, and those of copies do not.
    repeated, split = (np.unique(first[unlikely & (first != other)]) for other in (own, with_label))
    if len(split) > len(repeated) / 3:
        unlikely[:] = False

    # If every row comes in threes, the table was copied three times, however likely its rows are.
    sizes = np.unique(with_label, return_counts=True)[1]
    times = np.gcd.reduce(sizes)
    turn = pd.Series(own).groupby(with_label).cumcount().to_numpy()
    copied = times < _MANY < len(sizes)
    return np.where(unlikely, first, _first_equal([with_label, turn // times]) if copied else own)


def _are_common(first: NDArray) -> NDArray:
    """Whether each row's equals would fill half a fold."""
    return np.bincount(first)[first] > max(_MANY, len(first) / FOLDS / 2)


def _first_equal(columns: list[NDArray]) -> NDArray:
    """For each row, the position of the first row that has the same codes."""
    seen: dict[bytes, int] = {}
    rows = enumerate(np.column_stack(columns))
    return np.array([seen.setdefault(row.tobytes(), position) for position, row in rows])


def value_codes(column: pd.Series, kind: str | None = None) -> NDArray:
    """A number for each different value, and 0 for none. Case and spaces make no difference."""
    codes, values = pd.factorize(column)
    if not is_numeric_dtype(column):
        keys = (" ".join(sorted(words(v))) if kind == TEXT else plain(v) for v in map(str, values))
        merged = pd.factorize(np.array([key or None for key in keys], dtype=object))[0]
        codes = np.append(merged, -1)[codes]
    return codes + 1
