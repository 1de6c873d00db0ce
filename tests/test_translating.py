"""The tools that keep a translation in step, tried on made-up text."""

import ast

import pytest
from babel.messages import Catalog

from bayes_course.language import speaking, use_language
from nbutils.language import _
from tools.translating import catalogues, editions
from tools.translating.agreement import disagreements
from tools.translating.code import translated_code
from tools.translating.prose import translated_prose


def by_table(table):
    return lambda english, line="": table.get(english, english)


@pytest.mark.parametrize(
    ("english", "translation", "kind"),
    [
        ("It is 10/109, or 9.2%.", "即 10/109，约 9.1%。", "numbers"),
        ("It is 9.2%.", "约 9.2。", "numbers"),
        ("The class is −1.", "类别为 1。", "numbers"),
        ("Of 1,000 people", "10,000 人中", "numbers"),
        ("About 10⁻⁵⁰", "约 10⁻⁵", "numbers"),
        ("It is 10/109.", "即 109/10。", "fractions"),
        ("3 of 3", "3 个", "numbers"),
        (r"So $P(A \mid B)$.", r"即 $P(B \mid A)$。", "formulas"),
        ("{ill} of {all} are ill", "{ill} 人患病", "placeholders"),
        ("{share:.0%} are ill", "{part:.0%} 患病", "placeholders"),
        ("See [this](a.ipynb).", "见[这里](b.ipynb)。", "links"),
        ("Use `odds`.", "用 `几率`。", "code"),
        ("<b>Right.</b>", "<b>正确。", "tags"),
        ("| one | two |", "| 一，二 |", "table cells"),
    ],
)
def test_a_changed_fact_is_found(english, translation, kind):
    assert [fault.partition(" differ")[0] for fault in disagreements(english, translation)] == [
        kind
    ]


def test_words_may_change_and_facts_may_move():
    english = r'Of {all}, 5% have $P(\text{ill}) = p$: see `odds["ill"]` in [lesson 4](04.ipynb).'
    chinese = r'[第 4 课](04.ipynb)的 `odds["患病"]`：$P(\text{患病})=p$，占 {all} 的 5%。'
    assert disagreements(english, chinese) == []


def test_code_keeps_all_but_its_strings_and_comments():
    source = (
        'odds = {"ill": 2, "α": "left"}  # the odds\n'
        "# A comment of\n# two lines\n"
        'ax.text(0, 0, "left", ha="left")\n'
        "said = (f\"{odds['ill']:.1f} are \"\n        f'ill of {1 + 2}')\n"
        'check("05.ill", odds)'
    )
    table = {
        "ill": "患病",
        "left": "左",
        "the odds": "几率",
        "A comment of two lines": "注释",
        "{odds['ill']:.1f} are ill of {1 + 2}": "{1 + 2} 人中\n{odds['ill']:.1f} 人\"患病\"",
        "05.ill": "never",
    }
    assert translated_code(source, by_table(table)) == (
        'odds = {"患病": 2, "α": "左"}  # 几率\n'
        "# 注释\n"
        'ax.text(0, 0, "左", ha="left")\n'
        'said = (f"{1 + 2} 人中\\n{odds[\'患病\']:.1f} 人\\"患病\\"")\n'
        'check("05.ill", odds)'
    )


def test_a_long_string_is_wrapped_and_keeps_its_value():
    long = "这是一句很长的话，{flip}" * 12
    code = translated_code('show("some "\n     "words")', by_table({"some words": long}))
    assert code.count("\n") > 1 and ast.parse(code).body[0].value.args[0].value == long


def test_prose_is_taken_by_paragraph_however_it_is_wrapped():
    markdown = (
        "## Title\n\nOne\nparagraph.\n\n- first\n  item\n- second\n\n$$x^2$$\n\n"
        "<details><summary>Hint</summary>\n\n~~~python\nx = 1  # one\n~~~\n\n</details>"
    )
    assert translated_prose(markdown, lambda text: f"[{text}]", by_table({"one": "一"})) == (
        "## [Title]\n\n[One paragraph.]\n\n- [first item]\n- [second]\n\n$$x^2$$\n\n"
        "<details><summary>[Hint]</summary>\n\n~~~python\nx = 1  # 一\n~~~\n\n</details>"
    )


@pytest.fixture
def page(tmp_path, monkeypatch):
    """A page of one paragraph, which has been translated."""
    page = tmp_path / "page.md"
    page.write_text("Two people in a hundred are ill.", encoding="utf-8")
    monkeypatch.setitem(editions.PAGES, "page", page)
    monkeypatch.setattr(editions, "ROOT", tmp_path)
    for module in (editions, catalogues):
        monkeypatch.setattr(module, "LOCALE", tmp_path)
    catalogue = Catalog(locale="zh")
    catalogue.add(page.read_text(encoding="utf-8"), "每百人中有两人患病。", context="prose")
    catalogues.write("pages/page", "zh", catalogue)
    return page


def faults_of(name):
    found = catalogues.faults(catalogues.stored(name, "zh"), catalogues.template(name, "zh"))
    return [fault.partition(":")[0] for fault in found]


def test_an_edited_paragraph_never_shows_its_old_translation(page):
    assert faults_of("pages/page") == []
    assert editions.page_in("zh", "page") == "每百人中有两人患病。"

    page.write_text("Three people in a hundred are ill.", encoding="utf-8")
    assert faults_of("pages/page") == ["missing", "no longer in the English"]
    catalogues.update("pages/page", "zh")
    assert faults_of("pages/page") == ["outdated"]
    with pytest.raises(editions.Untranslated, match="Three people"):
        editions.page_in("zh", "page")


def test_someone_with_no_chinese_marks_a_paragraph_and_goes_on(page):
    page.write_text("Three people in a hundred are ill.\n\nA new one.", encoding="utf-8")
    catalogues.keep_english("pages/page", "zh")
    catalogues.update("pages/page", "zh")
    assert faults_of("pages/page") == []
    assert editions.page_in("zh", "page") == (
        "（尚未翻译） Three people in a hundred are ill.\n\n（尚未翻译） A new one."
    )
    kept = catalogues.path_of("pages/page", "zh").read_text(encoding="utf-8")
    assert "两人患病" in kept and "# Translated from: Two people" in kept


def test_a_language_is_spoken_for_a_while():
    with speaking("zh"):
        assert (_("undefined"), _(""), _("no such message")) == ("无定义", "", "no such message")
    assert _("undefined") == "undefined"
    with pytest.raises(ValueError, match="no language 'fr'"):
        use_language("fr")
