"""Typeset formulas with KaTeX while building, so that they need no script in the page."""

import json
import shutil
import subprocess
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from bayes_course.site.supplies import npm_package, program

_TYPESET = """
const katex = require(process.argv[1]);
const formulas = JSON.parse(require("fs").readFileSync(0, "utf8"));
const typeset = ([tex, displayMode]) => katex.renderToString(tex, { displayMode, strict: false });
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
    found = [*page.findall(nodes.math), *page.findall(nodes.math_block)]
    if not found:
        return
    formulas = [(node.astext(), isinstance(node, nodes.math_block)) for node in found]
    command = [program("node"), "-e", _TYPESET, str(npm_package("katex"))]
    done = subprocess.run(command, input=json.dumps(formulas).encode(), capture_output=True)
    if done.returncode:
        raise ValueError(f"KaTeX cannot read a formula in {name}:\n{done.stderr.decode()[-2000:]}")
    for node, html in zip(found, json.loads(done.stdout), strict=True):
        node.replace_self(nodes.raw("", html, format="html"))
