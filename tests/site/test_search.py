"""Search, from the menu to the phrase."""

import pytest
from playwright.sync_api import expect

from bayes_course.language import speaking
from bayes_course.lesson import LESSONS
from bayes_course.site.articles import article_of
from bayes_course.site.search import sections_in
from tests.site.learning import PAGE
from tools.translating.editions import lesson_in


def sections_of(lesson, language):
    with speaking(language):
        cells = [one for one in lesson_in(language, lesson).cells if one.cell_type == "markdown"]
        return list(sections_in(lesson.stem, article_of(cells, lesson.cells, {}, []), lesson))


@pytest.mark.parametrize(
    ("language", "phrase"), [("en", "Laplace smoothing"), ("zh", "拉普拉斯平滑")]
)
def test_a_term_belongs_to_the_section_that_teaches_it(language, phrase):
    [(anchor, term)] = [
        (section["anchor"], term)
        for lesson in LESSONS
        for section in sections_of(lesson, language)
        for term in section["terms"]
        if "Laplace smoothing" in term["names"]
    ]
    assert (anchor, term["phrase"]) == ("smoothing", phrase)
    assert "拉普拉斯平滑" in term["names"]


@pytest.mark.parametrize(
    ("folder", "query", "section", "phrase"),
    [
        ("", "Likelihood ratios", "odds", "likelihood ratio"),
        ("", "似然比", "odds", "likelihood ratio"),
        ("", "What is a likelihood ratio?", "odds", "likelihood ratio"),
        ("zh/", "似然比是什么？", "odds", "似然比"),
        ("zh/", "likelihood ratio", "odds", "似然比"),
        ("", "Gigernzer", "count-the-people", "Gigerenzer"),
    ],
)
def test_the_teaching_section_is_first_and_its_link_lands_on_the_phrase(
    open_page, folder, query, section, phrase
):
    page = open_page(f"{folder}index.html", "phone")
    page.locator(".menu summary").tap()
    page.get_by_role("searchbox").fill(query)
    page.keyboard.press("Enter")
    page.locator("#search-results a").first.tap()
    page.wait_for_url(f"**/{folder}{PAGE}?*")
    found = page.locator("section", has=page.locator(f"#{section}")).locator("mark")
    expect(found).to_have_text(phrase)
    expect(found).to_be_in_viewport()


def test_a_query_stays_text_and_a_solution_is_not_given_away(open_page):
    page = open_page("search.html?q=病")
    expect(page.locator("#search-results a").first).to_be_visible()
    for query in ["<img src=x onerror=alert(1)> (", "Of 1,000 parts made"]:
        page.get_by_role("searchbox").last.fill(query)
        expect(page.locator(".search-summary")).to_contain_text("Nothing was found")
