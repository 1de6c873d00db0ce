"""Naive Bayes for one row, by counting exactly. It follows the rules of NaiveBayes,
except that a column of 0s and 1s is counted, as in a textbook.
"""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from nbutils.language import _, listed
from nbutils.numerals import as_fraction
from nbutils.probability.events import refuse_name, some_of
from nbutils.probability.naive_columns import counted, measured, repeated, skipped
from nbutils.probability.notation import tidy
from nbutils.probability.reading import in_order, read_number, read_priors, typed_number
from nbutils.probability.rows import is_number, read_columns, read_row
from nbutils.probability.tables import BayesTable, Column

KINDS = ("auto", "categorical", "gaussian", "bernoulli", "multinomial")
_LARGEST = 1e150  # that can be squared
_FAULT_WORDS = {
    "not-binary": "{name!r} holds {value!r}, but a Bernoulli column takes only 0 and 1. Set "
    "threshold, and values above it will count as on.",
    "not-a-number": "{name!r} holds {value!r}, which is no usable number. Correct it, or make the "
    "kind 'categorical'.",
    "not-a-count": "{name!r} holds {value!r}, but a multinomial column takes counts, from 0 up.",
}


class NaiveCounts:
    """What a table says about one row. Counting is done once, and smoothing for each table()."""

    def __init__(
        self,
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
    ) -> None:
        columns, categories = read_columns(table)
        if label not in list(columns):
            refuse_name(label, columns)
        self.label, self.labels = label, columns.pop(label)
        if None in self.labels:
            refusal = _("Row {row} has no {label!r}. Label it, or leave it out.")
            raise ValueError(refusal.format(row=self.labels.index(None), label=label))
        sizes = Counter(self.labels)
        self.sizes = {name: sizes[name] for name in in_order(sizes)}
        self.alpha = as_fraction(read_number(alpha, "alpha"))
        self.prior_alpha = as_fraction(read_number(prior_alpha, "prior_alpha"))
        self.priors = None if priors is None else self._read_priors(priors)
        self.ddof = read_number(ddof, "ddof")
        self.var_smoothing = read_number(var_smoothing, "var_smoothing")
        if threshold is not None and not is_number(threshold):
            raise ValueError(
                _("threshold must be a number, not {value!r}.").format(value=threshold)
            )
        self.threshold = threshold

        row = read_row(row, list(columns), label)
        row = {name: _like_column(value, columns[name]) for name, value in row.items()}
        kinds = _read_kinds(kind, columns, categories)
        self._count_words({n: cells for n, cells in columns.items() if kinds[n] == "multinomial"})
        self.left_out = [n for n in columns if n not in row and kinds[n] != "multinomial"]
        self.smoothed = any(kinds[name] != "gaussian" for name in row)
        if self.alpha:
            self.require_counts()
        # Each is a column, or what makes one from α.
        self.features = [
            getattr(self, f"_{kinds[name]}")(name, value, columns[name])
            if value is not None
            else self._skipped(name, "?", _("{name} is skipped: the row has no value for it."))
            for name, value in row.items()
        ]

    def table(
        self, alpha: Fraction | None = None, prior_alpha: Fraction | None = None
    ) -> BayesTable:
        alpha = self.alpha if alpha is None else alpha
        prior_alpha = self.prior_alpha if prior_alpha is None else prior_alpha
        if self.priors:
            prior = Column("prior", self.priors)
        else:
            counts = {name: (size, len(self.labels)) for name, size in self.sizes.items()}
            prior = counted("prior", "", counts, len(counts), prior_alpha)
        remark = _("Left out, as the row does not name them: {names}.")
        remark = remark.format(names=some_of(self.left_out)) if self.left_out else ""
        columns = [feature(alpha) if callable(feature) else feature for feature in self.features]
        return BayesTable(
            replace(prior, title=_("prior"), remark=remark), columns, label=self.label
        )

    def require_counts(self) -> None:
        """Refuse an α that would change nothing."""
        if not self.smoothed:
            refusal = _(
                "alpha smooths counts, but every feature of this row is Gaussian. To count their "
                'values, set kind="categorical". Otherwise leave alpha out.'
            )
            raise ValueError(refusal)

    def _read_priors(self, priors: Mapping[Any, Any]) -> dict[Any, Fraction]:
        numbers = read_priors(priors)
        if set(numbers) != set(self.sizes):
            refusal = _("Give one prior for each class: {names}.")
            raise ValueError(refusal.format(names=some_of(list(self.sizes))))
        return {name: as_fraction(numbers[name]) for name in self.sizes}

    def _by_class(self, cells: list[Any]) -> dict[Any, list[Any]]:
        """The values that are not missing."""
        groups: dict[Any, list[Any]] = {name: [] for name in self.sizes}
        for label, cell in zip(self.labels, cells, strict=True):
            if cell is not None:
                groups[label].append(cell)
        return groups

    def _skipped(self, name: Any, value: Any, reason: str, **slots: Any) -> Column:
        return skipped(
            name, value, list(self.sizes), reason.format(name=name, value=value, **slots)
        )

    def _categorical(self, name: Any, value: Any, cells: list[Any]) -> Any:
        possible = [cell for cell in dict.fromkeys(cells) if cell is not None]
        if value not in possible:
            if alike := [x for x in possible if tidy(x).casefold() == tidy(value).casefold()]:
                refuse_name(value, alike)
            reason = _("{name} is skipped: no row has {value!r}. Its values are {values}.")
            return self._skipped(name, value, reason, values=some_of(possible))
        counts = {c: (seen.count(value), len(seen)) for c, seen in self._by_class(cells).items()}
        return lambda alpha: counted(name, value, counts, len(possible), alpha)

    def _bernoulli(self, name: Any, value: Any, cells: list[Any]) -> Any:
        if self.threshold is None:
            _require(name, [*cells, value], lambda x: x in (0, 1), "not-binary")
        else:
            _require(name, [*cells, value], _is_finite, "not-a-number")
        limit = self.threshold or 0
        counts = {
            label: (sum((cell > limit) == (value > limit) for cell in seen), len(seen))
            for label, seen in self._by_class(cells).items()
        }
        return lambda alpha: counted(name, value, counts, 2, alpha)

    def _count_words(self, columns: Mapping[Any, list[Any]]) -> None:
        self.words = {}
        for name, cells in columns.items():
            _require(name, cells, _is_count, "not-a-count")
            groups = self._by_class(cells).items()
            self.words[name] = {c: as_fraction(math.fsum(seen)) for c, seen in groups}
        self.lengths = {c: sum(word[c] for word in self.words.values()) for c in self.sizes}

    def _multinomial(self, name: Any, value: Any, _cells: list[Any]) -> Any:
        _require(name, [value], _is_count, "not-a-count")
        counts = {label: (count, self.lengths[label]) for label, count in self.words[name].items()}
        times, possible = as_fraction(value), len(self.words)
        return lambda alpha: repeated(counted(name, value, counts, possible, alpha), times)

    def _gaussian(self, name: Any, value: Any, cells: list[Any]) -> Column:
        _require(name, [*cells, value], _is_finite, "not-a-number")
        everyone = [cell for cell in cells if cell is not None]
        if len(set(everyone)) < 2:
            return self._skipped(name, value, _("{name} is skipped: it is the same in every row."))
        overall, bells, flat = _bell(everyone, 0), {}, []
        for label, seen in self._by_class(cells).items():
            mean, variance = _bell(seen, self.ddof) if seen else overall
            bells[label] = mean, variance + self.var_smoothing * overall[1]
            flat += [repr(label)] * (len(set(seen)) < 2)
        lack = _("{name} has too few different values in {classes} to measure a spread.")
        lack = lack.format(name=name, classes=listed(flat))
        if not all(variance for _mean, variance in bells.values()):
            raise ValueError(_("{refusal} Raise var_smoothing.").format(refusal=lack))
        return replace(measured(name, value, bells), remark=lack if flat else "")


def _like_column(value: Any, cells: list[Any]) -> Any:
    """Text such as "145" is a number, in a column of numbers."""
    number = typed_number(value) if isinstance(value, str) else None
    if number is None or not _is_finite(number) or any(isinstance(cell, str) for cell in cells):
        return value
    if number.denominator == 1:
        return int(number)
    return number if number in cells else float(number)


def _bell(values: list[float], ddof: Any) -> tuple[float, float]:
    """The mean and the variance."""
    mean = values[0] + math.fsum(value - values[0] for value in values) / len(values)
    squares = math.fsum((value - mean) ** 2 for value in values)
    return mean, squares / (len(values) - ddof) if len(values) > ddof else 0.0


def _is_finite(value: Any) -> bool:
    return (is_number(value) or isinstance(value, bool)) and abs(value) < _LARGEST


def _is_count(value: Any) -> bool:
    return _is_finite(value) and value >= 0


def _require(name: Any, cells: list[Any], fits: Callable[[Any], bool], fault: str) -> None:
    for cell in dict.fromkeys(cells):
        if cell is not None and not fits(cell):
            raise ValueError(_(_FAULT_WORDS[fault]).format(name=name, value=cell))


def _read_kinds(
    kind: Any, columns: Mapping[Any, list[Any]], categories: list[Any]
) -> dict[Any, str]:
    kinds = dict.fromkeys(columns, "auto" if isinstance(kind, Mapping) else kind)
    for name, given in {**kinds, **(kind if isinstance(kind, Mapping) else {})}.items():
        if name not in columns:
            refuse_name(name, columns)
        if given not in KINDS:
            refuse_name(given, KINDS)
        if given == "auto":
            cells = [cell for cell in columns[name] if cell is not None]
            measures = all(map(is_number, cells)) and not set(cells) <= {0, 1}
            given = "gaussian" if measures and name not in categories else "categorical"
        kinds[name] = given
    return kinds
