"""Typeset formulas with KaTeX while building, so that they need no script in the page."""

import json
import re
import subprocess
from html import escape

from bs4 import BeautifulSoup, NavigableString, Tag

from bayes_course.site.prose import parsed
from bayes_course.site.supplies import npm_package, program
from nbutils.probability.working import Working

# A line may break after a sign. These two stand inside the brackets of a P(…), where it must not.
OPTIONS = {"macros": {r"\mid": r"∣\nobreak", r"\cap": r"∩\nobreak"}, "strict": False}
_TYPESET = r"""
const katex = require(process.argv[1]);
const { formulas, options } = JSON.parse(require("fs").readFileSync(0, "utf8"));
const typeset = ([tex, displayMode]) => katex.renderToString(tex, { ...options, displayMode });
console.log(JSON.stringify(formulas.map(typeset)));
"""


def working_html(working: Working) -> str:
    """As static/problem-result.js writes one."""
    apart = r"\qquad "
    lines = (
        f"<p>{escape(line['remark'])}</p>"
        if "remark" in line
        else f'<div class="math">{escape(apart.join(line["sides"]))}</div>'
        for line in working.loose
    )
    return f'<div class="bayes-working">{"".join(lines)}</div>'


def typeset(page: BeautifulSoup, name: str) -> None:
    """A formula in a div stands on a line of its own."""
    marked = [
        (tag, _side_by_side(tag.text) if tag.name == "div" else [tag.text])
        for tag in page.select(".math")
    ]
    results = iter(_katex([(tex, tag.name == "div") for tag, texs in marked for tex in texs], name))
    for tag, texs in marked:
        html = "".join(next(results) for _ in texs)
        if tag.name == "div":
            html = f'<span class="bayes-formula"><span>{html}</span></span>'
        elif stop := _take_stop_after(tag):
            html = f'<span class="bayes-stopped">{html}{stop}</span>'
        tag.replace_with(parsed(html))


def _take_stop_after(formula: Tag) -> str:
    """Remove the punctuation that follows. Left outside, it could start the next line."""
    text = formula.next_sibling
    if not isinstance(text, NavigableString) or not text.startswith(tuple(".,:;。，：；、")):
        return ""
    text.replace_with(text[1:])
    return text[0]


def _side_by_side(tex: str) -> list[str]:
    """The formulas that share a line. On a narrow screen, each gets a line of its own."""
    pieces = re.split(r"(?:\\qquad\s*)+", tex)
    are_whole = "\\begin" not in tex and all(p.count("{") == p.count("}") for p in pieces)
    return pieces if are_whole else [tex]


def _katex(formulas: list[tuple[str, bool]], page: str) -> list[str]:
    command = [program("node"), "-e", _TYPESET, str(npm_package("katex"))]
    job = json.dumps({"formulas": formulas, "options": OPTIONS})
    done = subprocess.run(command, input=job.encode(), capture_output=True)
    if done.returncode:
        raise ValueError(f"KaTeX cannot read a formula in {page}:\n{done.stderr.decode()[-2000:]}")
    return json.loads(done.stdout)
