from bs4 import BeautifulSoup
from docutils import nodes

from bayes_course.site.formulas import typeset


def test_a_formula_takes_its_own_comma_and_not_an_earlier_one():
    before = [nodes.literal("", "x"), nodes.Text(", ")]
    paragraph = nodes.paragraph("", "", *before, nodes.math("", "y"), nodes.Text(", "))
    typeset(None, paragraph, "a page")
    page = BeautifulSoup(paragraph.astext(), "html.parser")
    page.select_one(".katex").replace_with("y")
    assert page.text == "x, y, "
    assert page.select_one(".bayes-stopped").text == "y,"
