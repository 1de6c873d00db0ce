"""Typeset formulas with KaTeX while building, so that they need no script in the page."""

import json
import re
import shutil
import subprocess
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from bayes_course.site.supplies import npm_package, program

_TYPESET = r"""
const katex = require(process.argv[1]);
const formulas = JSON.parse(require("fs").readFileSync(0, "utf8"));
// A line may break after a sign. These two stand inside the brackets of a P(…), where it must not.
const macros = { "\\mid": "∣\\nobreak", "\\cap": "∩\\nobreak" };
const typeset = ([tex, displayMode]) =>
    katex.renderToString(tex, { displayMode, macros, strict: false });
console.log(JSON.stringify(formulas.map(typeset)));
"""


def stylesheet() -> str:
    """Its path within the site's assets."""
    version = json.loads((npm_package("katex") / "package.json").read_bytes())["version"]
    return f"katex-{version}/katex.min.css"


def assets(folder: Path) -> None:
    package, sheet = npm_package("katex"), folder / stylesheet()
    older_formats = shutil.ignore_patterns("*.ttf", "*.woff")
    shutil.copytree(package / "dist" / "fonts", sheet.with_name("fonts"), ignore=older_formats)
    shutil.copy(package / "dist" / sheet.name, sheet)
    shutil.copy(package / "LICENSE", sheet.with_name("LICENSE.txt"))


def typeset(_app: Sphinx, page: nodes.document, name: str) -> None:
    inline = {node: [node.astext()] for node in page.findall(nodes.math)}
    blocks = {node: _side_by_side(node.astext()) for node in page.findall(nodes.math_block)}
    formulas = [(tex, node in blocks) for node, texs in (inline | blocks).items() for tex in texs]
    results = iter(_katex(formulas, name))
    for node, texs in (inline | blocks).items():
        html = "".join(next(results) for _ in texs)
        if node in blocks:
            html = f'<span class="bayes-formula"><span>{html}</span></span>'
        elif stop := _take_stop_after(node):
            html = f'<span class="bayes-stopped">{html}{stop}</span>'
        node.replace_self(nodes.raw("", html, format="html"))


def _take_stop_after(formula: nodes.Element) -> str:
    """Remove the punctuation that follows. Left outside, it could start the next line."""
    text = formula.next_node(descend=False, siblings=True)
    if not isinstance(text, nodes.Text) or not text.startswith(tuple(".,:;。，：；、")):
        return ""
    # By position, as replace() would take the first text that reads the same.
    formula.parent[formula.parent.index(formula) + 1] = nodes.Text(text[1:])
    return text[0]


def _side_by_side(tex: str) -> list[str]:
    """The formulas that share a line. On a narrow screen, each gets a line of its own."""
    pieces = re.split(r"(?:\\qquad\s*)+", tex)
    are_whole = "\\begin" not in tex and all(p.count("{") == p.count("}") for p in pieces)
    return pieces if are_whole else [tex]


def _katex(formulas: list[tuple[str, bool]], page: str) -> list[str]:
    command = [program("node"), "-e", _TYPESET, str(npm_package("katex"))]
    done = subprocess.run(command, input=json.dumps(formulas).encode(), capture_output=True)
    if done.returncode:
        raise ValueError(f"KaTeX cannot read a formula in {page}:\n{done.stderr.decode()[-2000:]}")
    return json.loads(done.stdout)
