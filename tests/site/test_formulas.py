from bayes_course.site.formulas import typeset
from bayes_course.site.prose import from_markdown


def test_a_formula_takes_its_own_comma_and_not_an_earlier_one():
    page = from_markdown("`x`, $y$, z")
    typeset(page, "a page")
    page.select_one(".katex").replace_with("y")
    assert page.text == "x, y, z\n"
    assert page.select_one(".bayes-stopped").text == "y,"
