"""Decisions: expected loss, the rates of a classifier, and the prosecutor's fallacy."""

from fractions import Fraction
from random import Random

from bayes_course.problems.bank.two_classes import RESULTS_TABLE, TESTED, results
from bayes_course.problems.kind import Ask, Kind, Numbers, percent

COSTS = {
    "inbox": {
        "costs": "Blocking a real email costs {needless} points, and letting spam through costs "
        "{missed} points. A right decision costs nothing. A new email is spam with probability "
        "{p}.",
        "ask_act": "What is the expected loss of blocking this email?",
        "ask_wait": "What is the expected loss of letting it through?",
        "ask_choice": "Should the filter block it?",
        "ask_threshold": "Above what probability of spam should the filter block an email?",
    },
    "clinic": {
        "costs": "A clinic counts a loss of {needless} points for treating a healthy patient, and "
        "{missed} points for sending an ill patient home. A right decision costs nothing. A new "
        "patient is ill with probability {p}.",
        "ask_act": "What is the expected loss of treating this patient?",
        "ask_wait": "What is the expected loss of sending the patient home?",
        "ask_choice": "Should the clinic treat the patient?",
        "ask_threshold": "Above what probability of illness should the clinic treat a patient?",
    },
    "factory": {
        "costs": "Throwing away a good battery costs a factory {needless} yuan, and selling a "
        "faulty one costs it {missed} yuan. A right decision costs nothing. A new battery is "
        "faulty with probability {p}.",
        "ask_act": "What is the expected loss of throwing this battery away?",
        "ask_wait": "What is the expected loss of selling it?",
        "ask_choice": "Should the factory throw it away?",
        "ask_threshold": "Above what probability of a fault should the factory throw a battery "
        "away?",
    },
}

MATCHES = {
    "court": {
        "search": "A thief has left a trace of blood. The thief is one of the people of a town, "
        "all equally probable, and {others} of them are innocent. The thief's blood matches the "
        "trace. An innocent person's blood matches it with probability 1/{one_in}. One person is "
        "picked at random, and their blood matches.",
        "count_false": "How many innocent people in the town would you expect to match?",
        "ask_false": "What is the probability that the person who was picked is innocent?",
    },
    "factory": {
        "search": "Exactly one can in a warehouse holds a piece of metal. The other {others} cans "
        "are clean. A detector always rings for the can with metal, and rings for a clean can "
        "with probability 1/{one_in}. One can is picked at random, and the detector rings.",
        "count_false": "For how many clean cans in the warehouse would you expect it to ring?",
        "ask_false": "What is the probability that the can that was picked is clean?",
    },
    "inbox": {
        "search": "Exactly one email in an archive brought a virus into a company. The other "
        "{others} emails are clean. A scan always flags the email with the virus, and flags a "
        "clean email with probability 1/{one_in}. One email is picked at random, and the scan "
        "flags it.",
        "count_false": "How many clean emails in the archive would you expect the scan to flag?",
        "ask_false": "What is the probability that the email that was picked is clean?",
    },
}


def _costs(random: Random) -> Numbers:
    needless, missed = random.sample([2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30], 2)
    return {"needless": needless, "missed": missed, "p": percent(random, *range(10, 95, 5))}


def _search(random: Random) -> Numbers:
    one_in = random.choice([100, 200, 250, 400, 500, 1000, 2000, 5000])
    return {"one_in": one_in, "others": one_in * Fraction(random.randint(3, 40), 2)}


KINDS = (
    Kind(
        "14.costs",
        COSTS,
        "{costs}",
        _costs,
        (
            Ask(
                "act",
                "{ask_act}",
                "(1 - p) * needless",
                "Multiply the probability that this decision is wrong by the cost of that error.",
                {
                    "wrong-event": "p * needless",
                    "costs-swapped": "(1 - p) * missed",
                    "cost-not-weighted": "needless",
                },
            ),
            Ask(
                "wait",
                "{ask_wait}",
                "p * missed",
                "Multiply the probability that this decision is wrong by the cost of that error.",
                {
                    "wrong-event": "(1 - p) * missed",
                    "costs-swapped": "p * needless",
                    "cost-not-weighted": "missed",
                },
            ),
            Ask("choice", "{ask_choice}", "act < wait", "Choose the smaller expected loss."),
            Ask(
                "threshold",
                "{ask_threshold}",
                "needless/(needless + missed)",
                "Find the p at which (1 − p) × {needless} and p × {missed} are equal.",
                {
                    "costs-swapped": "missed/(needless + missed)",
                    "odds-for-probability": "needless/missed",
                    "costs-left-out": "1/2",
                },
            ),
        ),
    ),
    Kind(
        "14.rates",
        TESTED,
        "{tested}",
        results,
        (
            Ask(
                "sensitivity",
                "What is the sensitivity?",
                "tp/(tp + fn)",
                "Divide the true positives by all the examples that really are positive.",
                {"precision-for-recall": "tp/(tp + fp)"},
            ),
            Ask(
                "specificity",
                "What is the specificity?",
                "tn/(tn + fp)",
                "Divide the true negatives by all the examples that really are negative.",
                {"reversed-conditional": "tn/(tn + fn)", "wrong-event": "fp/(tn + fp)"},
            ),
            Ask(
                "precision",
                "What is the precision?",
                "tp/(tp + fp)",
                "Divide the true positives by all the examples that were called positive.",
                {"precision-for-recall": "tp/(tp + fn)"},
            ),
            Ask(
                "f1",
                "What is the F1 score?",
                "2 * precision * sensitivity / (precision + sensitivity)",
                "F1 is the harmonic mean of the precision and the recall (the sensitivity).",
                {"mean-for-f1": "(precision + sensitivity) / 2"},
            ),
        ),
        RESULTS_TABLE,
    ),
    Kind(
        "14.match",
        MATCHES,
        "{search}",
        _search,
        (
            Ask(
                "false_matches",
                "{count_false}",
                "others * 1/one_in",
                "Multiply their number by the probability of a false positive.",
                {"wrong-event": "others * (1 - 1/one_in)"},
            ),
            Ask(
                "posterior",
                "{ask_false}",
                "false_matches / (false_matches + 1)",
                "Besides the false positives there is one true positive. Find the false share.",
                {"reversed-conditional": "1/one_in", "wrong-event": "1 / (false_matches + 1)"},
            ),
        ),
    ),
)
