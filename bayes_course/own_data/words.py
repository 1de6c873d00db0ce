"""Naive Bayes for a table in which some columns hold text."""

import copy
import re
import unicodedata
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.feature_extraction.text import CountVectorizer

from nbutils.language import _
from nbutils.model import NaiveBayes

TEXT = "text"
MOST_WORDS = 50_000  # in a vocabulary; every fold keeps two numbers for each word and class

_UNSPACED = "\u0e01-\u0e4e\u3041-\u30fa\u30fc\u3400-\u9fff\U00020000-\U000323af"  # Thai, kana, Han
_VOWEL_SIGNS = "\u0900-\u0963\u0970-\u0dff"  # in Indic scripts, which \w would cut words at
_RUNS = re.compile(rf"([{_UNSPACED}]+)|((?:[^\W{_UNSPACED}]|[{_VOWEL_SIGNS}]){{2,}})")


def words(text: str) -> list[str]:
    """Runs of two or more letters or digits, in lower case, as in lesson 9.

    Chinese has no spaces between words, so there each pair of neighbouring characters is a word.
    """
    found = []
    for unspaced, word in _RUNS.findall(unicodedata.normalize("NFKC", text).lower()):
        found += [word] if word else [unspaced[i : i + 2] for i in range(len(unspaced) - 1 or 1)]
    return found


class Term(NamedTuple):
    """The log likelihood, by class, of a feature or of a word in it. None if it was skipped."""

    column: str
    logs: NDArray | None
    word: str = ""
    times: int = 1


class Parts(list[Any]):
    """Rows with their words counted: a sparse matrix for each text column, then the rest."""

    def rows(self, chosen: NDArray) -> "Parts":
        return Parts(part[chosen] for part in self)


class TextNaiveBayes(NaiveBayes):
    """NaiveBayes for a DataFrame, whose `kind` maps each column to a kind that may be "text".

    A text column has its own vocabulary, learnt by fit, and its own multinomial model. Given the
    class, the columns are independent, so these models' log likelihoods add up.
    """

    kind: Mapping[Any, str]

    def fit(self, X: Any, y: Any) -> Self:
        others = {name: kind for name, kind in self.kind.items() if kind != TEXT}
        counters = {
            name: CountVectorizer(analyzer=words, max_features=MOST_WORDS)
            for name in self.kind
            if name not in others
        }
        parts = [_learn_words(counter, X[name]) for name, counter in counters.items()]
        kinds: list[Any] = ["multinomial"] * len(parts)
        if others:
            parts.append(X[list(others)])
            kinds.append(others)
        self.models_ = [
            NaiveBayes(**self.get_params() | {"kind": kind}).fit(part, y)
            for kind, part in zip(kinds, parts, strict=True)
        ]
        self.counters_, self.others_, first = counters, list(others), self.models_[0]
        self.classes_, self.class_count_ = first.classes_, first.class_count_
        self.log_prior_ = first.log_prior_
        return self

    def with_params(self, **params: Any) -> Self:
        model = copy.copy(self).set_params(**params)
        model.models_ = [part.with_params(**params) for part in self.models_]
        model.log_prior_ = model.models_[0].log_prior_
        return model

    def parts(self, X: Any) -> Parts:
        """X with its words counted. Predicting from this is quicker, if it is done many times."""
        if isinstance(X, Parts):
            return X
        counts = (counter.transform(_texts(X[name])) for name, counter in self.counters_.items())
        return Parts([*counts, X[self.others_]] if self.others_ else counts)

    def predict_joint_log_proba(self, X: Any) -> NDArray:
        pairs = zip(self.models_, self.parts(X), strict=True)
        joint, *more = (model.predict_joint_log_proba(part) for model, part in pairs)
        once = np.nan_to_num(self.log_prior_, neginf=0)  # each model includes the prior
        return joint + sum(other - once for other in more)

    def terms(self, row: Mapping[str, Any]) -> list[Term]:
        """What is added to the log prior: a term for each word, and for each other feature."""
        terms = []
        for (name, counter), model in zip(self.counters_.items(), self.models_, strict=False):
            (text,) = _texts(pd.Series([row[name]]))
            logs = model.explain(counter.transform([text])).to_numpy()[1:]
            for word, times in pd.Series(words(text)).value_counts(sort=False).items():
                place = counter.vocabulary_.get(word)
                terms.append(Term(name, None if place is None else logs[place], word, times))
            if not words(text):
                terms.append(Term(name, None))
        if self.others_:
            table = self.models_[-1].explain({name: row[name] for name in self.others_})
            for name, (heading, logs) in zip(self.others_, table[1:].iterrows(), strict=True):
                # explain adds the reason to a skipped feature's name
                terms.append(Term(name, logs.to_numpy() if heading == name else None))
        return terms

    def explain(self, row: Any) -> pd.DataFrame:
        """As NaiveBayes.explain, with a row for each word. What was skipped is left out."""
        used = [term for term in self.terms(row) if term.logs is not None]
        names = [f"{term.column}: {term.word}" if term.word else term.column for term in used]
        logs = [self.log_prior_, *(term.logs for term in used)]
        return pd.DataFrame(logs, index=["prior", *names], columns=self.classes_)

    def telling_words(self, X: Any, y: Any, most: int = 8) -> dict[str, list[pd.Series]]:
        """For each text column and each class, the words with the largest likelihood ratios.

        A ratio compares the class with all the others together, at α = 1.
        """
        found: dict[str, list[pd.Series]] = {}
        for (name, counter), counts in zip(self.counters_.items(), self.parts(X), strict=False):
            found[name], total, vocabulary = [], _sums(counts), counter.get_feature_names_out()
            for label in self.classes_:
                own = _sums(counts[np.asarray(y) == label])
                inside, outside = own + 1, total - own + 1
                ratios = pd.Series(inside / inside.sum() / (outside / outside.sum()), vocabulary)
                found[name].append(ratios[(own > 0) & (ratios > 1)].nlargest(most))
        return found


def _sums(counts: Any) -> NDArray:
    return np.asarray(counts.sum(axis=0)).ravel()


def _texts(column: pd.Series) -> list[str]:
    return ["" if pd.isna(text) else str(text) for text in column.tolist()]


def _learn_words(counter: CountVectorizer, column: pd.Series) -> Any:
    if not any(map(words, texts := _texts(column))):
        refusal = _(
            "The column {column!r} has too few words to be text. A word has at least two letters "
            "or digits. Choose another kind for it."
        )
        raise ValueError(refusal.format(column=column.name))
    return counter.fit_transform(texts)
