"""The lessons, and which of them each one needs. Lesson 00 shows this map."""

from typing import NamedTuple

from IPython.display import Markdown


class Lesson(NamedTuple):
    stem: str  # its notebook's name, less the suffix
    title: str
    question: str
    needs: tuple[int, ...]  # the lessons that it builds on directly

    @property
    def number(self) -> int:
        return int(self.stem[:2])


LESSONS = (
    Lesson("00_start_here", "Start here", "How do the lessons work?", ()),
    Lesson("01_venn_diagrams", "Venn diagrams", "How does a condition change a probability?", (0,)),
    Lesson("02_probability_trees", "Probability trees", "How do probabilities combine?", (1,)),
    Lesson("03_three_bowls", "Three bowls", "One bowl is empty. Where is the egg?", (2,)),
    Lesson("04_village_thieves", "The village thieves", "A hen was stolen. Who took it?", (3,)),
    Lesson("05_bayes_formula", "Bayes' formula", "The test is positive. Are you ill?", (4,)),
    Lesson(
        "06_categorical_naive_bayes",
        "Naive Bayes",
        "Will this order be sent back?",
        (5,),
    ),
    Lesson(
        "07_gaussian_naive_bayes", "Gaussian naive Bayes", "Which kind of flower is this?", (6,)
    ),
    Lesson("08_mnist", "Reading handwriting", "Can counting read handwriting?", (7,)),
    Lesson("09_spam_filter", "A spam filter", "Is this message spam?", (5, 6, 8)),
    Lesson("10_when_naive_fails", "When naive fails", "How can it be sure, and wrong?", (6, 8, 9)),
    Lesson("11_beyond_naive", "Beyond naive Bayes", "How much better can it get?", (8, 10)),
    Lesson("12_your_own_data", "Your own data", "What can it find in your own table?", (7, 9)),
    Lesson("13_learning_a_probability", "Learning a probability", "Is this coin fair?", (5, 6)),
    Lesson("14_making_decisions", "Making decisions", "Should this message be blocked?", (9,)),
)


def show_map() -> Markdown:
    """A table with a row for each lesson: a link to it, its question, and what it needs."""
    rows = [
        f"| [{lesson.number}. {lesson.title}]({lesson.stem}.ipynb) | {lesson.question} "
        f"| {', '.join(map(str, lesson.needs))} |"
        for lesson in LESSONS
    ]
    return Markdown("\n".join(["| Lesson | Its question | It needs |", "|:--|:--|:--|", *rows]))
