"""Make the formula sheet's notebook and its PDF: python -m tools.build_formula_sheet.

The PDF is made only when it is out of date, as that needs Chromium on PATH.
"""

import re
import shutil
import sys
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import matplotlib
import mistune
from matplotlib.font_manager import FontProperties
from matplotlib.mathtext import math_to_image
from playwright.sync_api import sync_playwright

from tools.build_notebooks import NOTEBOOKS, text_version
from tools.reference_pages import write_page

SOURCE = NOTEBOOKS / "source/reference/formula_sheet.md"
SHEET = NOTEBOOKS / "formula_sheet.ipynb"
PDF = NOTEBOOKS.parent / "docs/formula_sheet.pdf"
_FORMULA = re.compile(r"\$([^$]+)\$")
_STYLE = Path(__file__).with_name("formula_sheet.css")
_CHINESE_FONT = NOTEBOOKS.parent / "nbutils/plots/fonts/NotoSansSC-subset.otf"


def notebook_text() -> str:
    """The source with braces round each formula, or MathJax would break lines inside it."""
    return _FORMULA.sub(r"${\1}$", SOURCE.read_text(encoding="utf-8"))


def pdf_title() -> str:
    """It names the version, so that a stale PDF can be told from a fresh one."""
    text = SOURCE.read_text(encoding="utf-8") + _STYLE.read_text(encoding="utf-8")
    return f"Formula sheet, version {text_version(text)}"


def pdf_is_fresh() -> bool:
    return PDF.exists() and pdf_title().encode() in PDF.read_bytes()


def printable_page() -> str:
    markdown = _FORMULA.sub(_typeset, SOURCE.read_text(encoding="utf-8"))
    font = b64encode(_CHINESE_FONT.read_bytes()).decode()
    return f"""<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>{pdf_title()}</title>
        <style>@font-face {{ font-family: Chinese; src: url(data:font/otf;base64,{font}); }}
        {_STYLE.read_text(encoding="utf-8")}</style>{mistune.html(markdown)}</html>"""


def _typeset(formula: re.Match[str]) -> str:
    picture, font = BytesIO(), FontProperties(size=10.5, math_fontfamily="stix")
    with matplotlib.rc_context({"savefig.transparent": True}):
        depth = math_to_image(formula[0], picture, font, format="svg")
    address = f"data:image/svg+xml;base64,{b64encode(picture.getvalue()).decode()}"
    return f'<img src="{address}" style="vertical-align: {-depth}pt">'


def write_pdf() -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        sys.exit(f"{PDF.name} is out of date. Making it needs chromium on PATH.")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.set_content(printable_page())
        page.evaluate("document.fonts.ready")
        page.pdf(path=PDF, prefer_css_page_size=True)


if __name__ == "__main__":
    write_page(SHEET, notebook_text())
    if not pdf_is_fresh():
        write_pdf()
