"""The standard worksheet's five problems. Each draws its numbers, and says if they are fair.

Fair numbers can be worked by hand, leave no tie, and make the usual slips give a wrong answer.
Teachers keep seeds, so what a seed gives here must never change. New problems go in the bank.
"""

from dataclasses import dataclass
from fractions import Fraction
from math import prod
from random import Random
from typing import Self

import pandas as pd

from nbutils.probability import bayes_table

TENTHS = [Fraction(tenths, 10) for tenths in range(1, 10)]


@dataclass(frozen=True)
class Venn:
    """A class of students, counted by the region they fall in: A is chess and B is choir."""

    only_a: int
    both: int
    only_b: int
    neither: int

    @classmethod
    def draw(cls, random: Random) -> Self:
        total = random.choice([20, 24, 25, 30, 36, 40])
        only_a, both, only_b = (random.randint(2, 12) for _ in range(3))
        return cls(only_a, both, only_b, total - only_a - both - only_b)

    @property
    def a(self) -> int:
        return self.only_a + self.both

    @property
    def b(self) -> int:
        return self.only_b + self.both

    @property
    def total(self) -> int:
        return self.a + self.only_b + self.neither

    def table(self) -> pd.DataFrame:
        """B is the evidence, so A's row holds P(A), P(B | A), P(A ∩ B) and P(A | B)."""
        not_a = self.total - self.a
        return bayes_table(
            {"A": Fraction(self.a, self.total), "not A": Fraction(not_a, self.total)},
            {"A": Fraction(self.both, self.a), "not A": Fraction(self.only_b, not_a)},
        )

    def is_fair(self) -> bool:
        return self.neither >= 2 and _is_telling(self.table())


@dataclass(frozen=True)
class Tree:
    """A bus that is late more often in the rain."""

    rain: Fraction
    late_in_rain: Fraction
    late_when_dry: Fraction

    @classmethod
    def draw(cls, random: Random) -> Self:
        seldom, often = sorted(random.sample(TENTHS, 2))
        return cls(random.choice(TENTHS), often, seldom)

    def table(self, late: bool = True) -> pd.DataFrame:
        chances = {"rain": self.late_in_rain, "dry": self.late_when_dry}
        return bayes_table(
            {"rain": self.rain, "dry": 1 - self.rain},
            {sky: chance if late else 1 - chance for sky, chance in chances.items()},
        )

    def is_fair(self) -> bool:
        return _is_telling(self.table())


@dataclass(frozen=True)
class Thieves:
    """Exactly one of three thieves tries each night."""

    tries: tuple[Fraction, ...]
    succeeds: tuple[Fraction, ...]
    names = ("Fox", "Magpie", "Weasel")

    @classmethod
    def draw(cls, random: Random) -> Self:
        first, second = sorted(random.sample(TENTHS, 2))  # two cuts, for three shares of 1
        return cls((first, second - first, 1 - second), tuple(random.sample(TENTHS, 3)))

    def table(self) -> pd.DataFrame:
        return bayes_table(
            dict(zip(self.names, self.tries, strict=True)),
            dict(zip(self.names, self.succeeds, strict=True)),
        )

    def is_fair(self) -> bool:
        return _is_telling(self.table())


@dataclass(frozen=True)
class MedicalTest:
    """Whole percentages of 10,000 people, so that every count is a whole number."""

    prevalence: Fraction
    sensitivity: Fraction
    false_alarms: Fraction
    people = 10_000

    @classmethod
    def draw(cls, random: Random) -> Self:
        percentages = [1, 2, 3, 4, 5, 10], [70, 75, 80, 85, 90, 95], [2, 3, 4, 5, 6, 8, 10, 20]
        return cls(*(Fraction(random.choice(choices), 100) for choices in percentages))

    def table(self) -> pd.DataFrame:
        return bayes_table(
            {"ill": self.prevalence, "healthy": 1 - self.prevalence},
            {"ill": self.sensitivity, "healthy": self.false_alarms},
        )

    def is_fair(self) -> bool:
        return _is_telling(self.table())


@dataclass(frozen=True)
class Picnics:
    """A small training table, and a new day on which one count of zero vetoes a class."""

    days: tuple[tuple[str, ...], ...]  # each is (sky, wind, plan)
    today: tuple[str, ...]  # (sky, wind)
    features = (("sunny", "cloudy", "rainy"), ("light", "strong"))
    plans = ("go", "stay")

    @classmethod
    def draw(cls, random: Random) -> Self:
        def weather() -> tuple[str, ...]:
            return tuple(random.choice(values) for values in cls.features)

        days = [(*weather(), random.choice(cls.plans)) for _ in range(random.randint(8, 10))]
        return cls(tuple(days), weather())

    def size(self, plan: str) -> int:
        return sum(day[-1] == plan for day in self.days)

    def counts(self, plan: str) -> list[int]:
        """For each feature, how many days with this plan were like today."""
        days = [day for day in self.days if day[-1] == plan]
        return [sum(day[i] == value for day in days) for i, value in enumerate(self.today)]

    def likelihood(self, plan: str, alpha: int) -> Fraction:
        factors = [
            Fraction(count + alpha, self.size(plan) + alpha * len(values))
            for count, values in zip(self.counts(plan), self.features, strict=True)
        ]
        return prod(factors, start=Fraction(1))

    def table(self, alpha: int) -> pd.DataFrame:
        return bayes_table(
            {plan: Fraction(self.size(plan), len(self.days)) for plan in self.plans},
            {plan: self.likelihood(plan, alpha) for plan in self.plans},
        )

    def is_fair(self) -> bool:
        seen = {value for day in self.days for value in day}
        if (
            not all(seen.issuperset(values) for values in self.features)  # or K would be in doubt
            or min(map(self.size, self.plans)) < 3
            or sum(self.counts(plan).count(0) for plan in self.plans) != 1
        ):
            return False
        table = self.table(alpha=1)
        small = all(number.denominator <= 200 for number in [*table.joint, *table.posterior])
        return small and _is_telling(table)


def _is_telling(table: pd.DataFrame) -> bool:
    """No column has a tie, and no posterior can be had by copying its prior or likelihood."""
    rows = table.to_numpy()
    no_ties = all(len(set(column)) == len(column) for column in rows.T)
    return no_ties and all(posterior not in given for *given, posterior in rows)
