"""The four ways to model P(value | class). Each object covers all the columns of its kind."""

from typing import Protocol

from numpy.typing import NDArray

from nbutils.model.columns import Columns
from nbutils.model.likelihoods.bernoulli import Bernoulli
from nbutils.model.likelihoods.categorical import Categorical
from nbutils.model.likelihoods.common import Smoothing
from nbutils.model.likelihoods.gaussian import Gaussian
from nbutils.model.likelihoods.multinomial import Multinomial

__all__ = ["Bernoulli", "Categorical", "Gaussian", "Likelihood", "Multinomial", "Smoothing"]


class Likelihood(Protocol):
    """What the four have in common. Making one counts the training data, once."""

    def smooth(self, smoothing: Smoothing) -> None:
        """Turn the counts into probabilities. Arrays are replaced, so copies can share them."""

    def terms(self, row: Columns) -> tuple[NDArray, NDArray]:
        """The formula, for one row: log P(value | class) as (columns, classes).

        Also, for each column, why it was skipped ("" if it was not). A skipped column's term is 0.
        """

    def log_likelihood(self, columns: Columns) -> NDArray:
        """The fast path: the sum of those terms for many rows at once, as (rows, classes)."""
