"""Gaussian naive Bayes: fit a curve to one class, and put densities in a Bayes table."""

import math
from random import Random

from bayes_course.problems.kind import Ask, Kind, Numbers, percent

STORIES = {
    "orchard": {
        "sample": "Five ripe plums weigh {x1}, {x2}, {x3}, {x4} and {x5} grams.",
        "model": "A farm sorts plums by their weight in grams, which follows a Gaussian curve in "
        "each class. A new plum weighs {x} grams.",
        "first": "unripe",
        "second": "ripe",
    },
    "factory": {
        "sample": "Five nails from one machine are {x1}, {x2}, {x3}, {x4} and {x5} mm long.",
        "model": "A factory has two machines that make nails. For each, the length in mm follows "
        "a Gaussian curve. A new nail is {x} mm long.",
        "first": "old machine",
        "second": "new machine",
    },
    "clinic": {
        "sample": "Five patients with a sore knee took {x1}, {x2}, {x3}, {x4} and {x5} seconds to "
        "climb the stairs of a clinic.",
        "model": "A clinic times its patients on the stairs. In each class, the time in seconds "
        "follows a Gaussian curve. A new patient takes {x} seconds.",
        "first": "healthy knee",
        "second": "sore knee",
    },
}

_ASK_DENSITY = {
    1: "Find the density at {x} for the class “{first}”.",
    2: "Find the density at {x} for the class “{second}”.",
}
_SQUARES = " + ".join(f"(x{i} - mean)**2" for i in range(1, 6))


def _sample(random: Random) -> Numbers:
    """Five whole numbers whose mean and standard deviation are whole too."""
    while True:
        gaps = [random.randint(-8, 8) for _ in range(4)]
        gaps.append(-sum(gaps))
        if math.sqrt(sum(gap**2 for gap in gaps) / 5) in (2, 3, 4, 5, 6):
            mean = random.randint(20, 45)
            return {f"x{i}": mean + gap for i, gap in enumerate(gaps, 1)}


def _two_curves(random: Random) -> Numbers:
    """The new value lies between the means, one or two standard deviations from each."""
    x, sigma1, sigma2 = random.randint(22, 45), *random.sample([2, 3, 4, 5], 2)
    prior = percent(random, 10, 20, 25, 30, 40, 60, 70, 75, 80, 90)
    return {
        "x": x,
        "mean1": x - random.choice([1, 2]) * sigma1,
        "mean2": x + random.choice([1, 2]) * sigma2,
        "sigma1": sigma1,
        "sigma2": sigma2,
        "prior1": prior,
        "prior2": 1 - prior,
    }


def _density(y: int) -> Ask:
    height = f"exp(-(x - mean{y})**2 / (2 * sigma{y}**2))"
    return Ask(
        f"density{y}",
        _ASK_DENSITY[y],
        f"{height} / (sigma{y} * sqrt(2 * pi))",
        "Put the value, the mean and σ into the Gaussian formula.",
        {
            "sigma-for-variance": f"{height} / (sigma{y}**2 * sqrt(2 * pi))",
            "constant-left-out": (height, f"{height} / sqrt(2 * pi)"),
        },
    )


KINDS = (
    Kind(
        "07.fit",
        STORIES,
        "{sample} Fit a Gaussian curve to these values by maximum likelihood.",
        _sample,
        (
            Ask(
                "mean",
                "What is the mean, μ?",
                "(x1 + x2 + x3 + x4 + x5) / 5",
                "Add the values, and divide by their number.",
                {"n-minus-one": "(x1 + x2 + x3 + x4 + x5) / 4"},
            ),
            Ask(
                "variance",
                "What is the variance, σ²?",
                f"({_SQUARES}) / 5",
                "Take the average of the squared distances from the mean.",
                {
                    "n-minus-one": f"({_SQUARES}) / 4",
                    "sigma-for-variance": f"sqrt(({_SQUARES}) / 5)",
                },
            ),
            Ask(
                "sigma",
                "What is the standard deviation, σ?",
                "sqrt(variance)",
                "Take the square root of the variance.",
                {"sigma-for-variance": "variance"},
            ),
        ),
    ),
    Kind(
        "07.classify",
        STORIES,
        "{model} You may use exp(−0.5) ≈ 0.60653, exp(−2) ≈ 0.13534 and √(2π) ≈ 2.50663.",
        _two_curves,
        (
            _density(1),
            _density(2),
            Ask(
                "posterior",
                "What is the posterior probability of the class “{first}”?",
                "prior1 * density1 / (prior1 * density1 + prior2 * density2)",
                "The densities are the likelihoods. Multiply each by its prior, and divide by "
                "the sum.",
                {
                    "prior-left-out": "density1 / (density1 + density2)",
                    "joint-not-posterior": "prior1 * density1",
                },
            ),
        ),
        (
            ("", "{first}", "{second}"),
            ("Prior", "{prior1}", "{prior2}"),
            ("Mean, μ", "{mean1}", "{mean2}"),
            ("Standard deviation, σ", "{sigma1}", "{sigma2}"),
        ),
    ),
)
