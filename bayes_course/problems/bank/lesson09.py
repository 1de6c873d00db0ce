"""The multinomial model of words, and precision and recall."""

from random import Random

from bayes_course.problems.bank import screening
from bayes_course.problems.bank.two_classes import RESULTS_TABLE, TESTED, results
from bayes_course.problems.kind import Ask, Kind, Numbers, split

VOCABULARIES = {
    "inbox": {
        "training": "A spam filter knows only four words. The table counts them in its training "
        "messages of the class “spam”.",
        "new": "A new message says “win win today”.",
        "first": "spam",
        "word1": "win",
        "word2": "today",
        "word3": "cash",
        "word4": "lunch",
    },
    "reviews": {
        "training": "A program that sorts film reviews knows only four words. The table counts "
        "them in its training reviews of the class “praise”.",
        "new": "A new review says “very very slow”.",
        "first": "praise",
        "word1": "very",
        "word2": "slow",
        "word3": "funny",
        "word4": "long",
    },
    "factory": {
        "training": "A program that sorts repair notes knows only four words. The table counts "
        "them in its training notes of the class “urgent”.",
        "new": "A new note says “hot hot pipe”.",
        "first": "urgent",
        "word1": "hot",
        "word2": "pipe",
        "word3": "leak",
        "word4": "paint",
    },
}

_TOTAL = "c1 + c2 + c3 + c4"
_ASK_WORD = {
    1: "What is the smoothed likelihood of the word “{word1}”, given the class “{first}”?",
    2: "What is the smoothed likelihood of the word “{word2}”, given the class “{first}”?",
}


def _word_counts(random: Random) -> Numbers:
    counts = split(random, random.choice([6, 8, 10, 11, 12, 14, 16]), 3)
    counts.insert(random.randint(1, 3), 0)  # the word that is repeated has always been seen
    return {f"c{i}": count for i, count in enumerate(counts, 1)}


def _rates_and_group(random: Random) -> Numbers:
    """Every count is whole, and below 1,000, where a typed comma would be in doubt."""
    while True:
        rates, total = screening.rates(random), random.choice([200, 400, 500, 1000, 2000])
        positives = total * rates["prior"]
        counts = positives * rates["if_so"], (total - positives) * rates["if_not"]
        if all(count.denominator == 1 for count in counts):
            return {**rates, "total": total}


def _word(i: int) -> Ask:
    return Ask(
        f"p{i}",
        _ASK_WORD[i],
        f"(c{i} + 1)/({_TOTAL} + 4)",
        "Add 1 to the word's count. The vocabulary has 4 words, so the total grows by 4.",
        {
            "not-smoothed": f"c{i}/({_TOTAL})",
            "total-not-smoothed": f"(c{i} + 1)/({_TOTAL})",
        },
    )


KINDS = (
    Kind(
        "09.words",
        VOCABULARIES,
        "{training} {new} Use the multinomial model. Smooth the likelihoods with α = 1.",
        _word_counts,
        (
            _word(1),
            _word(2),
            Ask(
                "likelihood",
                "What is the likelihood of the three new words, in this order, given that class?",
                "p1 * p1 * p2",
                "Multiply by a word's likelihood each time that the word appears.",
                {"repeat-left-out": "p1 * p2", "added-not-multiplied": "p1 + p1 + p2"},
            ),
        ),
        (
            ("Word", "{word1}", "{word2}", "{word3}", "{word4}"),
            ("Count", "{c1}", "{c2}", "{c3}", "{c4}"),
        ),
    ),
    Kind(
        "09.precision",
        TESTED,
        "{tested}",
        results,
        (
            Ask(
                "precision",
                "What is the precision?",
                "tp/(tp + fp)",
                "Divide the true positives by all the examples that were called positive.",
                {
                    "precision-for-recall": "tp/(tp + fn)",
                    "wrong-denominator": "tp/(tp + fn + fp + tn)",
                },
            ),
            Ask(
                "recall",
                "What is the recall?",
                "tp/(tp + fn)",
                "Divide the true positives by all the examples that really are positive.",
                {
                    "precision-for-recall": "tp/(tp + fp)",
                    "wrong-denominator": "tp/(tp + fn + fp + tn)",
                },
            ),
            Ask(
                "accuracy",
                "What is the accuracy?",
                "(tp + tn)/(tp + fn + fp + tn)",
                "Divide the right decisions, of both kinds, by all the examples.",
                {"wrong-event": ("(fn + fp)/(tp + fn + fp + tn)", "tp/(tp + fn + fp + tn)")},
            ),
        ),
        RESULTS_TABLE,
    ),
    Kind(
        "09.base-rate",
        screening.STORIES,
        "{rates} {group}",
        _rates_and_group,
        (
            Ask(
                "tp",
                "How many true positives are there?",
                "total * prior * if_so",
                "Multiply the size of the group by the base rate, and then by the recall.",
                {"prior-left-out": "total * if_so", "likelihood-left-out": "total * prior"},
            ),
            Ask(
                "fp",
                "How many false positives are there?",
                "total * (1 - prior) * if_not",
                "Count the rest of the group, and multiply by the false-positive rate.",
                {"prior-left-out": "total * if_not", "wrong-event": "total * prior * (1 - if_so)"},
            ),
            Ask(
                "precision",
                "What is the precision in this group?",
                "tp / (tp + fp)",
                "Divide the true positives by all the positives.",
                {"precision-for-recall": "if_so", "wrong-denominator": "tp / total"},
            ),
        ),
    ),
)
