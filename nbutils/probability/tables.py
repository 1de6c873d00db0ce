"""The Bayes table: prior × likelihood = joint, and each joint's share of the sum is a posterior."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import localcontext
from fractions import Fraction
from typing import Any, Self

from nbutils.language import _
from nbutils.numerals import as_fraction
from nbutils.probability.events import Names
from nbutils.probability.reading import (
    is_decimal,
    is_percentage,
    named_values,
    read_numbers,
    read_priors,
    read_probability,
)
from nbutils.probability.working import WIDE_RANGE, Maths, as_decimal, equation, words

MOST_COLUMNS = 1000


@dataclass(frozen=True)
class Column:
    """A number for each hypothesis: the priors, or the likelihoods of one observation."""

    heading: Any
    values: Mapping[Any, Any]
    title: str = ""  # the heading as it is shown, in the learner's language
    observed: Maths | None = None  # if it has a name of its own
    behind: Mapping[Any, Maths] = field(default_factory=dict)  # how each value was found
    remark: str = ""
    skipped: bool = False  # and so all 1, for the reason in the remark


class BayesTable:
    """Fractions give exact joints and posteriors. With any float, they are Decimals."""

    def __init__(
        self,
        prior: Column,
        likelihoods: Sequence[Column],
        decimals: bool = False,
        label: Any = None,
    ) -> None:
        self.label = label  # what the hypotheses are values of, if anything
        if not 1 <= len(likelihoods) <= MOST_COLUMNS:
            refusal = _("A table needs from 1 to {most:,} columns of likelihoods.")
            raise ValueError(refusal.format(most=MOST_COLUMNS))
        self.prior, self.likelihoods, self.decimals = prior, likelihoods, decimals
        self.columns = [prior, *likelihoods]
        rows = {name: [column.values[name] for column in self.columns] for name in prior.values}
        self.exact = all(isinstance(value, Fraction) for row in rows.values() for value in row)
        with localcontext(WIDE_RANGE):
            self.joint: dict[Any, Any] = {
                name: math.prod(row if self.exact else map(as_decimal, row))
                for name, row in rows.items()
            }
            self.evidence = sum(self.joint.values())
            if self.evidence == 0:
                refusal = _(
                    "The evidence is impossible under every hypothesis: each prior × likelihood is "
                    "0, so the posterior is undefined. Check the likelihoods, add a hypothesis "
                    "that allows it, or smooth the counts with alpha."
                )
                raise ValueError(refusal)
            self.posterior: dict[Any, Any] = {
                name: joint / self.evidence for name, joint in self.joint.items()
            }

    @classmethod
    def read(cls, priors: Mapping[Any, Any], *observations: Mapping[Any, Any]) -> Self:
        """The table for bayes_table's arguments."""
        prior, columns = Column("prior", read_priors(priors), _("prior")), []
        for place, likelihoods in enumerate(observations[: MOST_COLUMNS + 1], 1):
            column = Column("likelihood", read_likelihoods(likelihoods, prior), _("likelihood"))
            if len(observations) > 1:
                title = f"{column.title} {place}"
                column = Column(f"likelihood {place}", column.values, title)
            columns.append(column)
        typed = (named_values(column, "").values() for column in (priors, *observations))
        return cls(prior, columns, any(is_decimal(value) for values in typed for value in values))

    def p(self, event: Any, given: Any = None) -> Any:
        """The posterior probability of an event such as "A or B".

        Given the likelihoods of one more observation instead, the probability that it comes next.
        """
        table = self.as_typed()
        posterior: Mapping[Any, Any] = table.posterior if table.exact else _floats(table.posterior)
        if hasattr(event, "keys"):
            likelihood = read_likelihoods(event, self.prior)
            _require_probabilities(likelihood)
            return sum(share * as_fraction(likelihood[name]) for name, share in posterior.items())
        question = Names(posterior).question(event, given)
        wanted, possible = (
            sum(share for name, share in posterior.items() if side.holds((name,)))
            for side in (question.wanted, question.given)
        )
        if possible == 0:
            question.refuse_condition()
        return wanted / possible

    @property
    def data(self) -> str:
        """The letter for all that was observed: one that no hypothesis has taken."""
        taken = {str(name).rstrip("0123456789") for name in self.joint}
        return next((letter for letter in "DEOXYZ" if letter not in taken), "Obs")

    def written(self, name: Any) -> Maths:
        """A hypothesis as an event: "ill", or "Y = 1"."""
        return words(name) if self.label is None else equation(self.label, name)

    def best(self) -> list[Any]:
        """The most probable hypothesis, or all that tie."""
        most = max(self.posterior.values())
        return [name for name, share in self.posterior.items() if share == most]

    def as_typed(self) -> "BayesTable":
        """The same table, with each float read as the Fraction that was typed."""
        prior, *likelihoods = (
            replace(column, values=dict(_as_typed(column.values))) for column in self.columns
        )
        return self if self.exact else BayesTable(prior, likelihoods, self.decimals, self.label)

    def with_priors(self, priors: Mapping[Any, Any]) -> "BayesTable":
        return BayesTable(
            Column("prior", priors, _("prior")), self.likelihoods, self.decimals, self.label
        )

    def by_heading(self) -> dict[Any, Mapping[Any, Any]]:
        """All the columns, as Fractions and floats."""
        columns = {column.heading: column.values for column in self.columns}
        columns |= {"joint": self.joint, "posterior": self.posterior}
        return {heading: _floats(values) for heading, values in columns.items()}


def read_likelihoods(likelihoods: Mapping[Any, Any], prior: Column) -> dict[Any, Any]:
    """A likelihood for each hypothesis. It may exceed 1, as a density does."""
    numbers, priors = read_numbers(likelihoods, _("likelihood")), prior.values
    gaps = [_("{name!r} has no likelihood").format(name=n) for n in priors if n not in numbers]
    gaps += [_("{name!r} has no prior").format(name=n) for n in numbers if n not in priors]
    if gaps:
        refusal = _("The names do not match: {gaps}. Use the same names in both.")
        raise ValueError(refusal.format(gaps=", ".join(gaps)))
    typed = named_values(likelihoods, "")
    if any(map(is_percentage, typed.values())):  # no density is one, so a 5 has lost its sign
        _require_probabilities(typed)
    return {name: numbers[name] for name in priors}


def _require_probabilities(likelihoods: Mapping[Any, Any]) -> None:
    what = _("The {noun} of {name!r}")
    for name, chance in likelihoods.items():
        read_probability(chance, what.format(noun=_("likelihood"), name=name))


def _as_typed(values: Mapping[Any, Any]) -> Iterator[tuple[Any, Any]]:
    for name, value in values.items():
        yield name, as_fraction(value) if isinstance(value, float) else value


def _floats(values: Mapping[Any, Any]) -> dict[Any, Any]:
    return {name: x if isinstance(x, Fraction) else float(x) for name, x in values.items()}
