"""Lesson 4: the village thieves."""

from fractions import Fraction

from nbutils.marking.kinds import Exercise, Question

ITEMS = {
    "04.theft": Question(
        "What is the chance that a hen is stolen tonight?",
        {
            "4%": "That multiplies the success rates, as if all three thieves had to succeed.",
            "32%": "Each thief's success rate counts as often as that thief goes out.",
            "37%": "That is the plain average of the success rates. But clumsy Fox goes out far "
            "more often than skilful Weasel.",
            "It is certain": "The success rates add up to more than 1, but they cannot be added: "
            "each is a share of a different set of nights.",
        },
        answer="32%",
    ),
    "04.culprit": Question(
        "This morning a hen is missing. Who is the likeliest culprit?",
        {
            "Fox, who goes out most": "That uses only the prior. Fox fails four times in five.",
            "Weasel, who succeeds most": "That uses only the likelihood. Weasel is seldom out.",
            "Magpie, who is in between": "A theft takes both going out and succeeding, and "
            "Magpie has the best mix of the two.",
            "All three are equally likely": "Busyness and skill do pull against each other, but "
            "they do not quite cancel.",
        },
        answer="Magpie, who is in between",
    ),
    "04.dog": Exercise(
        Fraction(4, 25),
        why="The dog has halved the thefts, from 8/25 to 4/25.",
        mistakes=[
            (Fraction(3, 5), "You added the success rates. First multiply each by its prior."),
            (Fraction(1, 5), "That is the plain average. Weight each rate by the thief's nights."),
            (Fraction(8, 25), "That is the answer without the dog. Use the new success rates."),
            (Fraction(21, 25), "That is the probability of a quiet night."),
            (Fraction(2, 25), "That is only part of the area. Add all three thieves' pieces."),
            (Fraction(1, 250), "You multiplied the rates. Only one thief goes out each night."),
            (160, "That is the count in 1,000 nights. Divide by 1,000 for a probability."),
        ],
    ),
    "04.weasel": Exercise(
        Fraction(1, 2),
        why="Weasel goes out on a fifth of the nights, but now commits half of the thefts.",
        mistakes=[
            (Fraction(2, 5), "That is P(theft | Weasel). We want it the other way round."),
            (Fraction(2, 25), "That is the joint. Divide it by the total probability of a theft."),
            (Fraction(1, 5), "That is the prior. The missing hen should change it."),
            (Fraction(2, 3), "You compared the success rates, and left out the priors."),
            (Fraction(1, 4), "You divided by 8/25. With the dog, P(theft) has changed too."),
            (Fraction(5, 16), "That is the answer without the dog. Use the new success rates."),
        ],
    ),
    "04.nobody": Exercise(
        Fraction(20, 39),
        why="A quiet morning lifts “nobody” from 2/5 to just over one half.",
        mistakes=[
            (Fraction(2, 5), "That is the prior, and also the joint. Divide by P(quiet)."),
            (1, "That is P(quiet | nobody). A thief who fails leaves a quiet morning too."),
            (Fraction(39, 50), "That is P(quiet). What share of it belongs to “nobody”?"),
            (Fraction(20, 31), "For a quiet morning, use each thief's chance of failing."),
            (Fraction(20, 19), "The total must include the joint for “nobody” as well."),
            (Fraction(10, 29), "You left out the priors: “nobody” has twice a thief's nights."),
        ],
    ),
    "04.suspect": Exercise(
        lambda priors, likelihoods: max(priors, key=lambda c: priors[c] * likelihoods[c]),
        why="The largest joint is also the largest posterior.",
        cases=[
            (
                {"Fox": 0.5, "Magpie": 0.3, "Weasel": 0.2},
                {"Fox": 0.2, "Magpie": 0.4, "Weasel": 0.5},
            ),
            ({"Owl": 0.1, "Rat": 0.9}, {"Owl": 0.9, "Rat": 0.2}),
            ({"Cat": 0.2, "Stoat": 0.8}, {"Cat": 0.5, "Stoat": 0.1}),
        ],
        mistakes=[
            (
                lambda priors, likelihoods: max(priors, key=priors.get),
                "That is the busiest thief. You left out the likelihoods.",
            ),
            (
                lambda priors, likelihoods: max(likelihoods, key=likelihoods.get),
                "That is the most skilful thief. You left out the priors.",
            ),
            (
                lambda priors, likelihoods: max(priors[c] * likelihoods[c] for c in priors),
                "That is the largest joint. Return the name that goes with it.",
            ),
            (
                lambda priors, likelihoods: max(priors),
                "max of a dict gives the name that is last in the alphabet. Give it a key.",
            ),
        ],
    ),
}
