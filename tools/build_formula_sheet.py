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

from bayes_course.language import LANGUAGES
from nbutils.plots.style import plain_text
from tools.build_notebooks import text_version
from tools.reference_pages import write_page
from tools.sources import NOTEBOOKS
from tools.translating.editions import PRINTED_SHEET, edition_of, page_in

SHEET = NOTEBOOKS / "formula_sheet.ipynb"
_FORMULA = re.compile(r"\$([^$]+)\$")
_STYLE = Path(__file__).with_name("formula_sheet.css")
_CHINESE_FONT = NOTEBOOKS.parent / "nbutils/plots/fonts/NotoSansSC-subset.otf"


def notebook_text(language: str) -> str:
    """The source with braces round each formula, or MathJax would break lines inside it."""
    return _FORMULA.sub(r"${\1}$", page_in(language, "formula_sheet"))


def pdf_title(language: str) -> str:
    """It names the version, so that a stale PDF can be told from a fresh one."""
    text = page_in(language, "formula_sheet") + _STYLE.read_text(encoding="utf-8")
    return f"Formula sheet, version {text_version(text)}"


def pdf_is_fresh(language: str) -> bool:
    pdf = edition_of(PRINTED_SHEET, language)
    return pdf.exists() and pdf_title(language).encode() in pdf.read_bytes()


def printable_page(language: str) -> str:
    markdown = _FORMULA.sub(_typeset, page_in(language, "formula_sheet"))
    font = b64encode(_CHINESE_FONT.read_bytes()).decode()
    return f"""<!DOCTYPE html><html lang="{LANGUAGES[language].tag}"><meta charset="utf-8">
        <title>{pdf_title(language)}</title>
        <style>@font-face {{ font-family: Chinese; src: url(data:font/otf;base64,{font}); }}
        {_STYLE.read_text(encoding="utf-8")}</style>{mistune.html(markdown)}</html>"""


def _typeset(formula: re.Match[str]) -> str:
    fonts = "stix" if formula[0].isascii() else "custom"
    picture, font = BytesIO(), FontProperties(size=10.5, math_fontfamily=fonts)
    custom = {  # words in Chinese, and the rest in STIX
        "mathtext.rm": plain_text()["fontfamily"][-1],
        "mathtext.it": "STIXGeneral:italic",
        "mathtext.cal": "STIXGeneral",
        "mathtext.fallback": "stix",
    }
    with matplotlib.rc_context({"savefig.transparent": True, **custom}):
        depth = math_to_image(formula[0], picture, font, format="svg")
    address = f"data:image/svg+xml;base64,{b64encode(picture.getvalue()).decode()}"
    return f'<img src="{address}" style="vertical-align: {-depth}pt">'


def write_pdf(language: str) -> None:
    pdf = edition_of(PRINTED_SHEET, language)
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        sys.exit(f"{pdf.name} is out of date. Making it needs chromium on PATH.")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.set_content(printable_page(language))
        page.evaluate("document.fonts.ready")
        page.pdf(path=pdf, prefer_css_page_size=True)


if __name__ == "__main__":
    for code in LANGUAGES:
        write_page(SHEET, notebook_text(code), code)
        if not pdf_is_fresh(code):
            write_pdf(code)
