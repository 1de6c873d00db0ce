"""Work the problem in a page's form, with the same maths as a notebook."""

from dataclasses import asdict
from typing import Any

from bayes_course.site.kernel.problem_form import Form, call_of, with_numbers_read
from bayes_course.site.kernel.problem_sliders import numbers_in, slider_on
from nbutils.diagrams.scene import PAGE
from nbutils.probability.tables import BayesTable
from nbutils.worked.showing import explain_table

UPRIGHT = 288.0, 0.0  # points, as wide as a stacked figure


def work(form: Form, event: str, is_upright: bool, slider: str | None = None) -> dict[str, Any]:
    """As much as can be found, and the "refusal" that stopped it, if any.

    With the key of a number, or "" for the first, it also gives that number's slider.
    """
    found: dict[str, Any] = {}
    event, room = event.strip(), UPRIGHT if is_upright else PAGE
    try:
        call = call_of(form := with_numbers_read(form))
        problem = call.made()
        found["code"] = call.code(event)
        if slider is not None and (numbers := numbers_in(form)):
            key = slider if slider in numbers else next(iter(numbers))
            found["slider"] = slider_on(form, key) | {"key": key, "numbers": list(numbers.items())}
        is_table = isinstance(problem, BayesTable)
        picture = explain_table(problem).untitled if is_table else problem
        try:
            if event or is_table:
                told = explain_table(problem, event or None) if is_table else problem.explain(event)
                picture, working = told.untitled, told.working
                found |= {"answer": working.headline, "working": working.loose}
        finally:  # a question that cannot be answered still leaves the facts to be drawn
            found["scene"] = asdict(picture.scene(room))
    except ValueError as refusal:
        found["refusal"] = str(refusal)
    return found
