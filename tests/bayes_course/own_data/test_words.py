"""Text columns, alone and beside others."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from bayes_course.own_data.words import TextNaiveBayes, words

X = pd.DataFrame(
    {
        "text": [
            "See you at lunch",
            "Free at lunch?",
            "See you!",
            "FREE, FREE prize",
            "Win a prize",
        ],
        "sender": ["friend", "friend", "stranger", "stranger", "stranger"],
    }
)
Y = ["ham", "ham", "ham", "spam", "spam"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("FREE lunch? I am ＦＲＥＥ at 12!", ["free", "lunch", "am", "free", "at", "12"]),
        ("免费领iPhone，好", ["免费", "费领", "iphone", "好"]),
        ("नमस्ते café", ["नमस्ते", "café"]),
        ("🙂 a", []),
    ],
)
def test_words(text, expected):
    assert words(text) == expected


def test_text_and_a_category_multiply_into_one_joint():
    model = TextNaiveBayes({"text": "text", "sender": "categorical"}).fit(X, Y)
    row = {"text": "Free lunch, zeppelin", "sender": "friend"}
    joints = [3 / 5 * 2 / 16 * 3 / 16 * 3 / 5, 2 / 5 * 3 / 12 * 1 / 12 * 1 / 4]
    assert np.exp(model.predict_joint_log_proba(pd.DataFrame([row]))[0]) == pytest.approx(joints)
    logs = model.explain(row)
    assert list(logs.index) == ["prior", "text: free", "text: lunch", "sender"]
    assert np.exp(logs.sum()).tolist() == pytest.approx(joints)
    sure = model.with_params(priors={"ham": 0, "spam": 1})
    assert sure.predict_proba(pd.DataFrame([row])).tolist() == [[0, 1]]


def test_only_the_training_rows_give_words_and_their_counts_are_sparse():
    model = TextNaiveBayes({"text": "text"}).fit(X[:4], Y[:4])
    (counts,) = model.parts(X[4:])
    assert sparse.issparse(counts) and counts.shape == (1, 6) and counts.sum() == 1


def test_telling_words():
    model = TextNaiveBayes({"text": "text"}).fit(X, Y)
    _, spam = model.telling_words(X, Y)["text"]
    assert spam.to_dict() == pytest.approx({"prize": 4, "win": 8 / 3, "free": 2})


def test_a_column_with_no_words_is_refused():
    with pytest.raises(ValueError, match="'text' has too few words"):
        TextNaiveBayes({"text": "text"}).fit(X.assign(text="x"), Y)
