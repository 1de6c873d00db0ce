"""The little of pandas and SciPy that exercises lean on. A page has neither library."""

from collections.abc import Callable, Iterator
from typing import Any

from nbutils.language import _
from nbutils.probability import BayesTable
from nbutils.probability.naive import NaiveCounts

WORDS = {
    "only-in-pandas": "This page has no pandas, so a Bayes table has no {name} here. Read it like "
    'this: table.posterior["A"].',
}


def logsumexp(a: Any, axis: int | None = None, b: Any = 1, keepdims: Any = False) -> Any:
    import numpy as np  # a page fetches it only when it is imported

    with np.errstate(divide="ignore"):  # a weight may be 0
        terms = np.asarray(a, dtype=float) + np.log(b)
    return np.logaddexp.reduce(terms, axis=axis, keepdims=keepdims)


class Column:
    """Numbers by name. Like a pandas Series, and unlike a dict, a loop gives its numbers."""

    def __init__(self, numbers: dict[Any, Any]) -> None:
        self._numbers = numbers
        self.keys, self.items, self.to_dict = numbers.keys, numbers.items, numbers.copy

    @property
    def values(self) -> Any:
        import numpy as np

        return np.array(list(self))

    @property
    def array(self) -> list[Any]:
        return list(self)

    def __getitem__(self, name: Any) -> Any:
        return self._numbers[name]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._numbers.values())

    def __len__(self) -> int:
        return len(self._numbers)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(_(WORDS["only-in-pandas"]).format(name=name))

    def __repr__(self) -> str:
        return "\n".join(f"{name}    {number}" for name, number in self.items())

    def sum(self) -> Any:
        return sum(self)

    def max(self) -> Any:
        return max(self)

    def idxmax(self) -> Any:
        return max(self._numbers, key=self.__getitem__)


class Table:
    """What bayes_table makes in place of a DataFrame."""

    def __init__(self, table: BayesTable) -> None:
        numbers = table.by_heading()
        self.index, self.columns, self.p = list(table.joint), list(numbers), table.p
        self.loc: dict[Any, Any] = {}
        for name in self.index:
            self.loc[name] = Column({column: numbers[column][name] for column in numbers})
            self.loc |= {(name, column): number for column, number in self.loc[name].items()}

    def __getitem__(self, column: str) -> Column:
        return Column({name: self.loc[name][column] for name in self.index})

    def __getattr__(self, name: str) -> Column:
        if name not in vars(self).get("columns", ()):
            raise AttributeError(_(WORDS["only-in-pandas"]).format(name=name))
        return self[name]

    def __repr__(self) -> str:
        lines = [["", *self.columns], *([name, *self.loc[name]] for name in self.index)]
        widths = [max(len(str(cell)) for cell in column) for column in zip(*lines, strict=True)]
        return "\n".join("  ".join(map(str.rjust, map(str, line), widths)) for line in lines)


def bayes_table(priors: Any, likelihoods: Any, *more: Any) -> Table:
    """The helper's own maths, with its own refusals. Only the table that it fills is ours."""
    return Table(BayesTable.read(priors, likelihoods, *more))


def naive_bayes_table(table: Any, label: Any, row: Any, **options: Any) -> Table:
    return Table(NaiveCounts(table, label, row, **options).table())


# By the package and the name of the function that each one replaces.
STAND_INS: dict[tuple[str, str], Callable[..., Any]] = {
    ("nbutils", "bayes_table"): bayes_table,
    ("nbutils", "naive_bayes_table"): naive_bayes_table,
    ("scipy", "logsumexp"): logsumexp,
}
