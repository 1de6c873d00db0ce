"""Trees: multiply along a path, add the paths, and flip the tree."""

from random import Random

from bayes_course.problems.kind import Ask, Kind, Numbers, percent, tenths

TWO_STEPS = {
    "bus": {
        "rates": "It rains on {first:%} of mornings. The bus is late on {if_so:%} of rainy "
        "mornings, and on {if_not:%} of dry mornings.",
        "ask_path": "What is the probability that a morning is rainy and the bus is late?",
        "ask_other_path": "What is the probability that a morning is dry and the bus is late?",
        "ask_opposite": "What is the probability that the bus is not late?",
        "group": "Think of {total} mornings that follow these rates exactly.",
        "count_path": "How many of the mornings are rainy and have a late bus?",
        "count_second": "How many of the mornings have a late bus?",
        "ask_flipped": "The bus is late. What is the probability that the morning is rainy?",
    },
    "clinic": {
        "rates": "At a clinic, {first:%} of the patients are children. A fever is found in "
        "{if_so:%} of the children, and in {if_not:%} of the adults.",
        "ask_path": "What is the probability that a patient is a child and has a fever?",
        "ask_other_path": "What is the probability that a patient is an adult and has a fever?",
        "ask_opposite": "What is the probability that a patient has no fever?",
        "group": "Think of {total} patients who follow these rates exactly.",
        "count_path": "How many of the patients are children with a fever?",
        "count_second": "How many of the patients have a fever?",
        "ask_flipped": "A patient has a fever. What is the probability that it is a child?",
    },
    "factory": {
        "rates": "In a factory, {first:%} of the chairs are wooden, and the rest are metal. The "
        "factory paints {if_so:%} of the wooden chairs, and {if_not:%} of the metal chairs.",
        "ask_path": "What is the probability that a chair is wooden and painted?",
        "ask_other_path": "What is the probability that a chair is metal and painted?",
        "ask_opposite": "What is the probability that a chair is not painted?",
        "group": "Think of {total} chairs that follow these rates exactly.",
        "count_path": "How many of the chairs are wooden and painted?",
        "count_second": "How many of the chairs are painted?",
        "ask_flipped": "A chair is painted. What is the probability that it is wooden?",
    },
    "inbox": {
        "rates": "Of the emails that Lin receives, {first:%} are about work. She answers "
        "{if_so:%} of the emails about work, and {if_not:%} of the others.",
        "ask_path": "What is the probability that an email is about work and gets an answer?",
        "ask_other_path": "What is the probability that an email is not about work and gets an "
        "answer?",
        "ask_opposite": "What is the probability that an email gets no answer?",
        "group": "Think of {total} emails that follow these rates exactly.",
        "count_path": "How many of the emails are about work and get an answer?",
        "count_second": "How many of the emails get an answer?",
        "ask_flipped": "Lin answers an email. What is the probability that it is about work?",
    },
}

THREE_DRAWS = {
    "factory": {
        "draws": "A box holds {total} lamps, and {marked} of them are faulty. An inspector takes "
        "out three lamps at random, one after another, and puts none back.",
        "ask_second": "Given that the first lamp is faulty, what is the probability that the "
        "second is faulty?",
        "ask_two": "What is the probability that the first two lamps are both faulty?",
        "ask_three": "What is the probability that all three lamps are faulty?",
    },
    "court": {
        "draws": "A court has {total} people waiting to join a jury, and {marked} of them are "
        "teachers. It calls three different people at random, one after another.",
        "ask_second": "Given that the first person is a teacher, what is the probability that the "
        "second is a teacher?",
        "ask_two": "What is the probability that the first two people are both teachers?",
        "ask_three": "What is the probability that all three people are teachers?",
    },
    "inbox": {
        "draws": "An inbox holds {total} new emails, and {marked} of them are spam. You open "
        "three different emails at random, one after another.",
        "ask_second": "Given that the first email is spam, what is the probability that the "
        "second is spam?",
        "ask_two": "What is the probability that the first two emails are both spam?",
        "ask_three": "What is the probability that all three emails are spam?",
    },
}


def _rates(random: Random) -> Numbers:
    if_not = tenths(random, 1, 8)
    if_so = tenths(random, int(10 * if_not) + 1, 9)
    return {"first": percent(random, *range(10, 90, 5)), "if_so": if_so, "if_not": if_not}


def _rates_and_group(random: Random) -> Numbers:
    return {**_rates(random), "total": random.choice([200, 400, 1000])}


def _box(random: Random) -> Numbers:
    total = random.randint(6, 21)
    return {"total": total, "marked": random.randint(3, total - 2)}


KINDS = (
    Kind(
        "02.paths",
        TWO_STEPS,
        "{rates}",
        _rates,
        (
            Ask(
                "path",
                "{ask_path}",
                "first * if_so",
                "Multiply along the path.",
                {"added-not-multiplied": "first + if_so", "conditional-for-joint": "if_so"},
            ),
            Ask(
                "other_path",
                "{ask_other_path}",
                "(1 - first) * if_not",
                "The branches of the first step add up to 1. Multiply along the other path.",
                {"wrong-event": "first * if_not", "conditional-for-joint": "if_not"},
            ),
            Ask(
                "opposite",
                "{ask_opposite}",
                "1 - (path + other_path)",
                "The two paths above cover the opposite event. Add them, and subtract from 1.",
                {
                    "wrong-event": "path + other_path",
                    "path-left-out": ("1 - path", "first * (1 - if_so)"),
                    "unweighted-average": "1 - (if_so + if_not) / 2",
                },
            ),
        ),
    ),
    Kind(
        "02.flip",
        TWO_STEPS,
        "{rates} {group}",
        _rates_and_group,
        (
            Ask(
                "on_path",
                "{count_path}",
                "total * first * if_so",
                "Send the whole group down the first branch, and then down the second.",
                {"conditional-for-joint": "total * if_so", "wrong-event": "total * first"},
            ),
            Ask(
                "second",
                "{count_second}",
                "on_path + total * (1 - first) * if_not",
                "Two paths end in this event. Add their counts.",
                {
                    "path-left-out": "total * (1 - first) * if_not",
                    "conditional-for-joint": "on_path + total * if_not",
                    "unweighted-average": "total * (if_so + if_not) / 2",
                },
            ),
            Ask(
                "flipped",
                "{ask_flipped}",
                "on_path / second",
                "Keep only the group that the condition names, and count within it.",
                {
                    "reversed-conditional": "if_so",
                    "wrong-denominator": "on_path / total",
                    "wrong-event": "1 - on_path / second",
                },
            ),
        ),
    ),
    Kind(
        "02.chain",
        THREE_DRAWS,
        "{draws}",
        _box,
        (
            Ask(
                "second",
                "{ask_second}",
                "(marked - 1)/(total - 1)",
                "One has gone, so both counts are smaller by 1.",
                {"assumed-independent": "marked/total", "wrong-denominator": "(marked - 1)/total"},
            ),
            Ask(
                "two",
                "{ask_two}",
                "marked/total * second",
                "Multiply along the path.",
                {
                    "assumed-independent": "(marked/total)**2",
                    "added-not-multiplied": "marked/total + second",
                },
            ),
            Ask(
                "three",
                "{ask_three}",
                "two * (marked - 2)/(total - 2)",
                "The chain rule adds one more factor, which is given both earlier steps.",
                {
                    "assumed-independent": "(marked/total)**3",
                    "conditional-for-joint": "(marked - 2)/(total - 2)",
                },
            ),
        ),
    ),
)
