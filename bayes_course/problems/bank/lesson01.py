"""Two events, counted."""

from random import Random

from bayes_course.problems.kind import Ask, Kind, Numbers

STORIES = {
    "clinic": {
        "counts": "A clinic saw {total} patients today. Of these, {a} had a fever (event A), {b} "
        "had a cough (event B), and {both} had both. One patient is picked at random.",
        "ask_both": "What is the probability that the patient had a fever and a cough?",
        "ask_a_if_b": "Given that the patient had a cough, what is the probability that they had "
        "a fever?",
        "ask_b_if_a": "Given that the patient had a fever, what is the probability that they had "
        "a cough?",
        "count_either": "How many patients had a fever or a cough, or both?",
        "ask_neither": "What is the probability that the patient had neither?",
        "ask_a_if_not_b": "Given that the patient had no cough, what is the probability that they "
        "had a fever?",
    },
    "factory": {
        "counts": "A factory has set aside {total} cups. Of these, {a} are scratched (event A), "
        "{b} are stained (event B), and {both} are both. One cup is picked at random.",
        "ask_both": "What is the probability that the cup is scratched and stained?",
        "ask_a_if_b": "Given that the cup is stained, what is the probability that it is "
        "scratched?",
        "ask_b_if_a": "Given that the cup is scratched, what is the probability that it is "
        "stained?",
        "count_either": "How many cups are scratched or stained, or both?",
        "ask_neither": "What is the probability that the cup is neither scratched nor stained?",
        "ask_a_if_not_b": "Given that the cup is not stained, what is the probability that it is "
        "scratched?",
    },
    "inbox": {
        "counts": "An inbox holds {total} emails. Of these, {a} have a link (event A), {b} have a "
        "picture (event B), and {both} have both. One email is picked at random.",
        "ask_both": "What is the probability that the email has a link and a picture?",
        "ask_a_if_b": "Given that the email has a picture, what is the probability that it has a "
        "link?",
        "ask_b_if_a": "Given that the email has a link, what is the probability that it has a "
        "picture?",
        "count_either": "How many emails have a link or a picture, or both?",
        "ask_neither": "What is the probability that the email has neither?",
        "ask_a_if_not_b": "Given that the email has no picture, what is the probability that it "
        "has a link?",
    },
    "court": {
        "counts": "A court heard {total} cases last month. Of these, {a} had a witness (event A), "
        "{b} had a video (event B), and {both} had both. One case is picked at random.",
        "ask_both": "What is the probability that the case had a witness and a video?",
        "ask_a_if_b": "Given that the case had a video, what is the probability that it had a "
        "witness?",
        "ask_b_if_a": "Given that the case had a witness, what is the probability that it had a "
        "video?",
        "count_either": "How many cases had a witness or a video, or both?",
        "ask_neither": "What is the probability that the case had neither?",
        "ask_a_if_not_b": "Given that the case had no video, what is the probability that it had "
        "a witness?",
    },
}


def _overlapping(random: Random) -> Numbers:
    total = random.choice([20, 25, 30, 40, 50, 60, 80])
    only_a, both, only_b = (random.randint(2, total // 3 - 1) for _ in range(3))
    return {"total": total, "a": only_a + both, "b": only_b + both, "both": both}


def maybe_independent(random: Random) -> Numbers:
    """Two events that are independent about half of the time."""
    while True:
        total = random.choice([20, 40, 50, 60, 80, 100, 200])
        a, b = (total * random.randint(2, 8) // 10 for _ in range(2))
        both = a * b // total + random.choice([0, 0, -1, 1]) * max(2, total // 20)
        if a * b % total == 0 and a != b and max(1, a + b - total) < both < min(a, b):
            return {"total": total, "a": a, "b": b, "both": both}


KINDS = (
    Kind(
        "01.conditional",
        STORIES,
        "{counts}",
        _overlapping,
        (
            Ask(
                "p_both",
                "{ask_both}",
                "both/total",
                "Divide the number in both events by the total.",
                {
                    "count-not-probability": "both",
                    "conditional-for-joint": ("both/a", "both/b"),
                    "assumed-independent": "a/total * b/total",
                },
            ),
            Ask(
                "a_if_b",
                "{ask_a_if_b}",
                "p_both / (b/total)",
                "Divide P(A ∩ B) by the probability of the condition, P(B).",
                {"reversed-conditional": "both/a", "wrong-denominator": "both/total"},
            ),
            Ask(
                "b_if_a",
                "{ask_b_if_a}",
                "p_both / (a/total)",
                "The numerator is the same, but now the condition is A.",
                {"reversed-conditional": "both/b", "wrong-denominator": "both/total"},
            ),
        ),
    ),
    Kind(
        "01.either",
        STORIES,
        "{counts}",
        _overlapping,
        (
            Ask(
                "either",
                "{count_either}",
                "a + b - both",
                "Add the two events. That counts the overlap twice, so take it away once.",
                {
                    "overlap-counted-twice": "a + b",
                    "wrong-event": "a + b - 2 * both",
                    "probability-for-count": "(a + b - both)/total",
                },
            ),
            Ask(
                "neither",
                "{ask_neither}",
                "(total - either)/total",
                "Count what lies outside both events, and divide by the total.",
                {
                    "count-not-probability": "total - either",
                    "wrong-event": ("either/total", "1 - both/total"),
                },
            ),
            Ask(
                "a_if_not_b",
                "{ask_a_if_not_b}",
                "(a - both)/(total - b)",
                "Keep only what lies outside B. Within that group, count what lies in A.",
                {
                    "wrong-denominator": "(a - both)/total",
                    "reversed-conditional": "(a - both)/a",
                    "wrong-event": ("both/b", "1 - both/b"),
                },
            ),
        ),
    ),
    Kind(
        "01.independent",
        STORIES,
        "{counts}",
        maybe_independent,
        (
            Ask(
                "p_both",
                "Find P(A ∩ B).",
                "both/total",
                "Divide the number in both events by the total.",
                {"count-not-probability": "both", "conditional-for-joint": ("both/a", "both/b")},
            ),
            Ask(
                "product",
                "What would P(A ∩ B) be if A and B were independent?",
                "a/total * b/total",
                "For independent events, P(A ∩ B) = P(A) × P(B).",
                {"added-not-multiplied": "a/total + b/total", "disjoint-for-independent": "0"},
            ),
            Ask(
                "independent",
                "Are A and B independent?",
                "p_both == product",
                "They are independent only if the two answers above are equal.",
            ),
        ),
    ),
)
