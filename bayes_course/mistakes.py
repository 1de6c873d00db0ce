"""The kinds of mistake, and where the course explains each one.

Homework keys and learners' records store these ids, so an id is never renamed or removed.
"""

from collections import UserDict
from collections.abc import Iterator
from typing import NamedTuple

from nbutils.language import _, pgettext


class Mistake(NamedTuple):
    title: str
    advice: str
    lesson: str
    section: str  # a heading in that lesson
    controls: tuple[tuple[str, str], ...] = ()  # of that section's view: a label, and a readout

    @property
    def setting(self) -> str:
        """The setting to show again, as in "Prevalence: 1%". Empty if no view is needed."""
        one, between = pgettext("setting", "{label}: {readout}"), pgettext("setting", "; ")
        return between.join(one.format(label=label, readout=at) for label, at in self.controls)


class _Translating(UserDict[str, Mistake]):
    """Gives each mistake in the language that is current when it is looked up."""

    def __getitem__(self, name: str) -> Mistake:
        title, advice, lesson, section, controls = self.data[name]
        place = _place(lesson)
        shown = tuple((pgettext(place, label), pgettext(place, at)) for label, at in controls)
        return Mistake(_(title), _(advice), lesson, pgettext(place, section), shown)


def messages() -> Iterator[str | tuple[str, str]]:
    """What there is to translate: a text, or a context and a text."""
    for title, advice, lesson, section, controls in _IN_ENGLISH.values():
        yield from (title, advice)
        quoted = [section, *(text for control in controls for text in control)]
        yield from ((_place(lesson), text) for text in quoted if any(map(str.isalpha, text)))


def _place(lesson: str) -> str:
    """The context of words that must be translated just as that lesson translates them."""
    return f"as in lesson {lesson}"


_IN_ENGLISH = {
    "percent-not-fraction": Mistake(
        "A percentage without its sign",
        "A probability lies between 0 and 1. Write 25% or 0.25, not 25.",
        "01",
        "One hundred students",
    ),
    "count-not-probability": Mistake(
        "A count in place of a probability",
        "Divide the count by the size of the group that it is counted in.",
        "01",
        "One hundred students",
    ),
    "overlap-counted-twice": Mistake(
        "The overlap is counted twice",
        "What lies in both events is in each of the two counts. Take it away once.",
        "01",
        "And, or, not",
    ),
    "wrong-event": Mistake(
        "A different event",
        "Read again which event is asked for, and which event each of your numbers describes.",
        "01",
        "And, or, not",
    ),
    "wrong-denominator": Mistake(
        "The wrong denominator",
        "Ask which group is left once the condition is known, and divide by that group.",
        "01",
        "A condition",
        (("Given", "choir"),),
    ),
    "disjoint-for-independent": Mistake(
        "Disjoint in place of independent",
        "Disjoint events never happen together. Independent events do: P(A ∩ B) = P(A) × P(B).",
        "01",
        "Independent events",
        (("Students in both", "0"),),
    ),
    "conditional-for-joint": Mistake(
        "A conditional probability in place of a joint one",
        "Both events must happen, so multiply by the probability of the first one too.",
        "02",
        "From counts to probabilities",
        (("Show", "counts"),),
    ),
    "probability-for-count": Mistake(
        "A probability in place of a count",
        "The question asks how many. Multiply the probability by the size of the group.",
        "02",
        "From counts to probabilities",
        (("Show", "counts"),),
    ),
    "added-not-multiplied": Mistake(
        "Added instead of multiplied",
        "When one thing and another must both happen, multiply. Add only for separate paths.",
        "02",
        "From counts to probabilities",
        (("Show", "probabilities"),),
    ),
    "assumed-independent": Mistake(
        "Independence is assumed",
        "Knowing one of these events changes the probability of the other. Use the probability "
        "given what is already known.",
        "02",
        "The chain rule",
    ),
    "likelihood-left-out": Mistake(
        "The likelihood is left out",
        "That uses the prior alone. Take account of what was observed too.",
        "03",
        "The Bayes table",
    ),
    "joint-not-posterior": Mistake(
        "The joint probability in place of the posterior",
        "One step is left: divide by the sum of all the joint probabilities.",
        "04",
        "The flipped tree",
        (("Sort the nights", "result first"), ("Show", "counts")),
    ),
    "host-ignored": Mistake(
        "How the choice was made is left out",
        "Someone who knows the truth is not always free to choose. For each hypothesis, ask how "
        "probable their choice was.",
        "03",
        "A host with a habit",
        (("Probability q that he chooses C", "0"),),
    ),
    "path-left-out": Mistake(
        "A path is left out",
        "The event can happen in more than one way. Add every path that leads to it.",
        "04",
        "The law of total probability",
        (("P(Fox)", "1/2 = 0.5"),),
    ),
    "unweighted-average": Mistake(
        "A plain average in place of a weighted one",
        "The groups are not equally probable. Weight each rate by the probability of its group.",
        "04",
        "The law of total probability",
        (("P(Fox)", "1"),),
    ),
    "reversed-conditional": Mistake(
        "The condition is reversed",
        "P(A | B) is not P(B | A). Check which event is known, and which is asked about.",
        "05",
        "The same test, in another group",
        (("Prevalence", "1%"), ("Sensitivity", "90%")),
    ),
    "prior-left-out": Mistake(
        "The prior is left out",
        "Use what was known at the start too: the prior, or how common each group is.",
        "05",
        "The same test, in another group",
        (("Prevalence", "0.1%"),),
    ),
    "evidence-not-posterior": Mistake(
        "The evidence in place of the posterior",
        "That is the probability of the observation. Divide the joint probability by it.",
        "05",
        "The formula",
    ),
    "odds-for-probability": Mistake(
        "Odds in place of a probability",
        "Odds compare one side with the other. A probability compares one side with the total.",
        "05",
        "Odds",
    ),
    "probability-for-odds": Mistake(
        "A probability in place of odds",
        "The odds of a probability p are p/(1 − p).",
        "05",
        "Odds",
    ),
    "ratio-upside-down": Mistake(
        "The ratio is upside down",
        "The hypothesis that is asked about goes on top, and its opposite goes below.",
        "05",
        "Odds",
    ),
    "feature-left-out": Mistake(
        "An observation is left out",
        "Each observation or feature brings its own factor to the product.",
        "05",
        "A second test",
        (("First test", "positive"), ("Second test", "positive")),
    ),
    "not-smoothed": Mistake(
        "No smoothing",
        "Add α to every count, and not only to the zeros.",
        "06",
        "Smoothing",
        (("Pseudo-count α", "0"),),
    ),
    "total-not-smoothed": Mistake(
        "The count is smoothed, but not the total",
        "Each of the K counts grows by α, so the total grows by αK.",
        "06",
        "Smoothing",
        (("Pseudo-count α", "100"),),
    ),
    "wrong-k": Mistake(
        "The wrong K in the smoothed total",
        "K is the number of values that this feature can take, whether or not they were seen.",
        "06",
        "Smoothing",
        (("Pseudo-count α", "1"),),
    ),
    "n-minus-one": Mistake(
        "Divided by N − 1",
        "Maximum likelihood divides by the number of values, N.",
        "07",
        "Find the maximum likelihood yourself",
    ),
    "sigma-for-variance": Mistake(
        "σ and the variance are mixed up",
        "The variance is σ². The standard deviation, σ, is its square root.",
        "07",
        "Find the maximum likelihood yourself",
        (("Standard deviation σ (cm)", "0.5"),),
    ),
    "constant-left-out": Mistake(
        "The curve is not scaled to an area of 1",
        "Divide by σ√(2π), so that a wider curve is lower.",
        "07",
        "Find the maximum likelihood yourself",
        (("Standard deviation σ (cm)", "0.2"),),
    ),
    "absent-left-out": Mistake(
        "An absent feature is left out",
        "In the Bernoulli model, a feature that is absent brings the factor 1 − p.",
        "08",
        "784 likelihoods for each digit",
    ),
    "logs-multiplied": Mistake(
        "Logarithms are multiplied",
        "Where probabilities are multiplied, their logarithms are added.",
        "08",
        "784 likelihoods for each digit",
    ),
    "logs-not-undone": Mistake(
        "Logarithms are used as probabilities",
        "Apply exp to each log joint before you divide by the sum.",
        "08",
        "784 likelihoods for each digit",
    ),
    "repeat-left-out": Mistake(
        "A repeated word is counted once",
        "In the multinomial model, a word brings its factor each time that it appears.",
        "09",
        "A bag of words",
    ),
    "precision-for-recall": Mistake(
        "Precision and recall are swapped",
        "Precision is a share of what was called positive. Recall, or sensitivity, is a share of "
        "what really is positive.",
        "09",
        "The decision threshold",
        (("Decision threshold", "0.99"),),
    ),
    "copies-counted": Mistake(
        "A copy is counted as a new observation",
        "Naive Bayes does that, but a copy tells us nothing new. Use the result once.",
        "10",
        "One more feature",
        (("Copies", "2"),),
    ),
    "order-ignored": Mistake(
        "Every order is counted",
        "The question is about one sequence, so do not multiply by the number of orders.",
        "05",
        "Likelihoods need not sum to 1",
        (("Heads seen", "6"),),
    ),
    "mode-for-mean": Mistake(
        "The posterior's peak and its mean are swapped",
        "Beta(a, b) has the mean a/(a + b). Its peak, the MAP estimate, is (a − 1)/(a + b − 2).",
        "13",
        "Three estimates",
    ),
    "costs-swapped": Mistake(
        "The two costs are swapped",
        "Each decision can be wrong in only one way. Use the cost of that error.",
        "14",
        "Two mistakes, two costs",
        (("Loss for blocking ham", "20"),),
    ),
    "cost-not-weighted": Mistake(
        "A cost in place of an expected loss",
        "The cost is paid only if the decision is wrong. Multiply it by the probability of that.",
        "14",
        "Two mistakes, two costs",
        (("Loss for blocking ham", "20"), ("P(spam)", "0.9")),
    ),
    "costs-left-out": Mistake(
        "The costs are left out",
        "A threshold of 1/2 is best only when the two errors cost the same.",
        "14",
        "Two mistakes, two costs",
        (("Loss for blocking ham", "20"), ("P(spam)", "0.9")),
    ),
    "mean-for-f1": Mistake(
        "A plain average in place of F1",
        "F1 is 2 × precision × recall ÷ (precision + recall). It lies nearer to the smaller one.",
        "14",
        "Measuring a filter without the costs",
    ),
}
MISTAKES = _Translating(_IN_ENGLISH)
