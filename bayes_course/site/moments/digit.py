"""Lesson 08's pad as tables: the priors and templates that the lesson trained, and its words."""

import inspect
from typing import Any

import numpy as np

from bayes_course.figures.digits import draw_verdict
from bayes_course.site.moments.probing import said, template
from nbutils.plots.style import CLASSES, POSTERIOR
from nbutils.widgets.explorer import Explorer


def tables(explorer: Explorer) -> dict[str, Any]:
    lesson = explorer.view.__globals__
    paper = np.zeros(lesson["p_ink"].shape[1])
    blank = said(explorer, drawing=None)
    rising = said(explorer, {"log_joint": lambda *_: np.arange(10.0)}, drawing=paper)
    ruled_out = said(explorer, {"log_joint": lambda *_: np.full(10, -np.inf)}, drawing=paper)
    return {
        "prior": lesson["prior"].tolist(),
        "templates": lesson["p_ink"].tolist(),
        "strongest": inspect.signature(draw_verdict).parameters["strongest"].default,
        "colours": {"favours": CLASSES[:2], "posterior": POSTERIOR},
        "pad": explorer.controls["drawing"].words,
        "words": {
            "blankTitle": blank.titles[0],
            "blank": blank.caption,
            "ruledOut": ruled_out.caption,
            "caption": template(rising.caption, read=9, second=8),
            "read": template(rising.titles[0], digit=9),
            "favours": template(rising.titles[1], digit=9),
            "posterior": rising.titles[3],
        },
    }
