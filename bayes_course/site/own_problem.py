"""The page "Work your own problem": its examples, and the words that its scripts use."""

from typing import Any

from bayes_course.site.formulas import OPTIONS
from bayes_course.site.kernel.problem import work
from bayes_course.site.stills import UPRIGHT
from nbutils.language import _, translated

WORDS = {
    "name": "What happens",
    "chance": "Probability",
    "count": "How many",
    "event": "Event",
    "chance-or-count": "Probability or count",
    "hypothesis": "Hypothesis",
    "prior": "Prior",
    "likelihood": "Likelihood {column}",
    "cell": "{heading}, row {row}",
    "rest": "the rest",
    "follow": "Add a branch after row {row}",
    "remove": "Remove row {row}",
    "fixed": "The other facts leave this number no room to move.",
    "no-question": "Type a question to get its answer and the working.",
    "copied": "Copied.",
    "not-copied": "The browser would not copy it. Select it, and copy it by hand.",
    "link-not-copied": "The link is in the address bar. Copy it from there.",
    "bad-link": "This link is damaged, or was cut short. The problem below is another one.",
    "newer-link": "This link is from a newer version of the website. Reload the page. The problem "
    "below is another one.",
}


def problem_facts() -> dict[str, Any]:
    """The first example is worked now, so that the page has a picture before it has Python."""
    examples = _examples()
    first = examples["tree"]
    worked = [work(first, first["event"], is_upright, "") for is_upright in (False, True)]
    facts = {"examples": examples, "worked": worked, "upright": UPRIGHT, "katex": OPTIONS}
    return {"problem": facts | {"words": translated(WORDS)}}


def _examples() -> dict[str, Any]:
    ill, well, positive, negative = _("ill"), _("well"), _("positive"), _("negative")
    choir, piano = _("choir"), _("piano")
    tree = [["0", ill, "1%"], ["1", positive, "90%"], ["1", negative, ""]]
    tree += [["0", well, ""], ["1", positive, "9%"], ["1", negative, ""]]
    examples = {
        "tree": {
            "story": _("A test is positive. How probable is the illness?"),
            "rows": tree,
            "fields": {"repeat": "", "times": "2"},
            "event": f"{ill} | {positive}",
        },
        "venn": {
            "story": _("A pupil plays the piano. How probable is it that they are in the choir?"),
            "rows": [[choir, "0.2"], [piano, "0.3"], [f"{piano} | {choir}", "0.75"]],
            "fields": {"total": "", "independent": ""},
            "event": f"{choir} | {piano}",
        },
        "table": {
            "story": _("A coin lands heads. Is it a fair one, or a bent one?"),
            "rows": [[_("fair"), "2/3", "1/2"], [_("bent"), "", "9/10"]],
            "fields": {},
            "event": "",
        },
    }
    return {kind: {"kind": kind} | example for kind, example in examples.items()}
