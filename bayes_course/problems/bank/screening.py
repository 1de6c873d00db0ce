"""Stories about a test for something rare. Lessons 05, 09 and 10 share them."""

from fractions import Fraction
from random import Random

from bayes_course.problems.kind import Numbers, percent

STORIES = {
    "clinic": {
        "rates": "Of the patients at a clinic, {prior:%} have a certain illness. A test is "
        "positive for {if_so:%} of the patients who are ill, and for {if_not:%} of those who are "
        "healthy.",
        "ask_true_positive": "What is the probability that a patient is ill and tests positive?",
        "ask_positive": "What is the probability that a patient tests positive?",
        "ask_if_positive": "A patient tests positive. What is the probability that they are ill?",
        "ask_false_negative": "What is the probability that a patient is ill and tests negative?",
        "ask_negative": "What is the probability that a patient tests negative?",
        "ask_if_negative": "A patient tests negative. What is the probability that they are ill?",
        "ask_prior_odds": "What are the prior odds that a patient is ill?",
        "ask_odds": "A patient tests positive. What are the posterior odds that they are ill?",
        "twice": "One patient is tested twice, and both results are positive. The two results "
        "are independent among ill patients, and also among healthy patients.",
        "ask_now": "What is the probability that this patient is ill?",
        "copied": "One patient tests positive. By mistake, this one result is copied into "
        "{copies} columns of a table, and naive Bayes treats each column as a feature.",
        "ask_naive": "According to naive Bayes, how probable is it that this patient is ill?",
        "group": "Think of {total} patients who follow these rates exactly.",
    },
    "factory": {
        "rates": "In a factory, {prior:%} of the wheels are cracked. A test for cracks is "
        "positive for {if_so:%} of the cracked wheels, and for {if_not:%} of the good wheels.",
        "ask_true_positive": "What is the probability that a wheel is cracked and tests positive?",
        "ask_positive": "What is the probability that a wheel tests positive?",
        "ask_if_positive": "A wheel tests positive. What is the probability that it is cracked?",
        "ask_false_negative": "What is the probability that a wheel is cracked and tests negative?",
        "ask_negative": "What is the probability that a wheel tests negative?",
        "ask_if_negative": "A wheel tests negative. What is the probability that it is cracked?",
        "ask_prior_odds": "What are the prior odds that a wheel is cracked?",
        "ask_odds": "A wheel tests positive. What are the posterior odds that it is cracked?",
        "twice": "One wheel is tested twice, and both results are positive. The two results are "
        "independent among cracked wheels, and also among good wheels.",
        "ask_now": "What is the probability that this wheel is cracked?",
        "copied": "One wheel tests positive. By mistake, this one result is copied into {copies} "
        "columns of a table, and naive Bayes treats each column as a feature.",
        "ask_naive": "According to naive Bayes, how probable is it that this wheel is cracked?",
        "group": "Think of {total} wheels that follow these rates exactly.",
    },
    "inbox": {
        "rates": "Of the emails that reach an office, {prior:%} carry a virus. A scan is positive "
        "for {if_so:%} of the emails with a virus, and for {if_not:%} of the clean emails.",
        "ask_true_positive": "What is the probability that an email has a virus and its scan is "
        "positive?",
        "ask_positive": "What is the probability that an email's scan is positive?",
        "ask_if_positive": "An email's scan is positive. What is the probability that it has a "
        "virus?",
        "ask_false_negative": "What is the probability that an email has a virus and its scan is "
        "negative?",
        "ask_negative": "What is the probability that an email's scan is negative?",
        "ask_if_negative": "An email's scan is negative. What is the probability that it has a "
        "virus?",
        "ask_prior_odds": "What are the prior odds that an email has a virus?",
        "ask_odds": "An email's scan is positive. What are the posterior odds that it has a virus?",
        "twice": "One email is scanned by two programs with these rates, and both scans are "
        "positive. The two results are independent among emails with a virus, and also among "
        "clean emails.",
        "ask_now": "What is the probability that this email has a virus?",
        "copied": "One email's scan is positive. By mistake, this one result is copied into "
        "{copies} columns of a table, and naive Bayes treats each column as a feature.",
        "ask_naive": "According to naive Bayes, how probable is it that this email has a virus?",
        "group": "Think of {total} emails that follow these rates exactly.",
    },
    "court": {
        "rates": "Of the documents that a court has tested, {prior:%} are fake. The test is "
        "positive for {if_so:%} of the fake documents, and for {if_not:%} of the real ones.",
        "ask_true_positive": "What is the probability that a document is fake and tests positive?",
        "ask_positive": "What is the probability that a document tests positive?",
        "ask_if_positive": "A document tests positive. What is the probability that it is fake?",
        "ask_false_negative": "What is the probability that a document is fake and tests negative?",
        "ask_negative": "What is the probability that a document tests negative?",
        "ask_if_negative": "A document tests negative. What is the probability that it is fake?",
        "ask_prior_odds": "What are the prior odds that a document is fake?",
        "ask_odds": "A document tests positive. What are the posterior odds that it is fake?",
        "twice": "One document is tested twice, and both results are positive. The two results "
        "are independent among fake documents, and also among real ones.",
        "ask_now": "What is the probability that this document is fake?",
        "copied": "One document tests positive. By mistake, this one result is copied into "
        "{copies} columns of a table, and naive Bayes treats each column as a feature.",
        "ask_naive": "According to naive Bayes, how probable is it that this document is fake?",
        "group": "Think of {total} documents that follow these rates exactly.",
    },
}


def rates(random: Random) -> Numbers:
    return {
        "prior": percent(random, 1, 2, 4, 5, 8, 10, 15, 20, 25, 30, 40),
        "if_so": percent(random, 60, 70, 75, 80, 85, 90, 95),
        "if_not": percent(random, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30),
    }


def rates_with_whole_ratio(random: Random) -> Numbers:
    """Rates whose likelihood ratio is a whole number, small enough to square in one's head."""
    if_so = random.choice([60, 64, 70, 72, 75, 80, 84, 90, 96])
    if_not = random.choice([if_so // ratio for ratio in range(2, 13) if if_so % ratio == 0])
    return {**rates(random), "if_so": Fraction(if_so, 100), "if_not": Fraction(if_not, 100)}
