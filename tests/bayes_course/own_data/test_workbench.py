"""Lesson 12's workbench, driven through the messages and values that its widgets exchange."""

import html
import re
import warnings
from pathlib import Path

import ipywidgets as widgets
import matplotlib as mpl
import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import StratifiedKFold, cross_val_predict

from bayes_course.figures.confusion import most_confused
from bayes_course.own_data.suggest import suggest_kind, suggest_label
from bayes_course.own_data.workbench import Workbench
from nbutils import NaiveBayes, datasets, plots
from tests.lessons import shown_texts, text_faults

IMAGE = "<img src=x onerror=alert(1)>"
AWKWARD_NAMES = [IMAGE, "cost_$_low_$", 'it\'s "so" \\', "好瓜"]
AWKWARD_CLASSES = ["<b>$x_$", "'); raise SystemExit #\"", "是"]


@pytest.fixture(scope="module")
def shared_bench():
    with mpl.rc_context():
        plots.use_style()
        yield Workbench()
    widgets.Widget.close_all()


@pytest.fixture
def bench(shared_bench, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shared_bench


def send(bench, *buffers, **message):
    bench._files._handle_custom_msg(message, list(buffers))


def upload(bench, contents, name="mine.csv"):
    text = contents if isinstance(contents, str) else contents.to_csv(index=False)
    data = text.encode()
    for start in range(0, len(data), 500):
        send(bench, memoryview(data[start : start + 500]), start=start)
    send(bench, upload=name, size=len(data))


def choose(bench, label=None, **kinds):
    message = {"kinds": list(kinds.items())} | ({"label": label} if label else {})
    bench._kinds._handle_custom_msg(message, [])


def go_to(bench, number=1, **typed):
    bench._form.value = {"number": number, "typed": typed}


def adjust(bench, **values):
    for name, value in values.items():
        bench._scores.controls[name].value = value


def words(page):
    return html.unescape(re.sub("<[^>]*>", "", page))


def assert_code_repeats_the_result(bench, capsys):
    """Run the code as it is shown, and compare what it prints with the caption."""
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        exec(words(bench._listing.value), {})
    printed = capsys.readouterr().out.removesuffix(".\n")
    assert " of " in printed and bench._scores.summary.startswith(printed)


def noisy_table(names=("size", "colour", "shop", "label"), classes=("a", "b", "c"), rows=90):
    rng = np.random.default_rng(0)
    truth = np.arange(rows) % len(classes)
    columns = [
        (truth + rng.normal(size=rows)).round(2),
        np.array([IMAGE, "$a_$", "青绿"])[(truth + rng.integers(2, size=rows)) % 3],
        rng.choice(list("pqrstuvwxy"), size=rows),
        np.array(classes)[truth],
    ]
    return pd.DataFrame(dict(zip(names, columns, strict=True)))


def test_penguins_match_an_ordinary_cross_validation(bench, capsys):
    send(bench, example=True)
    table = datasets.penguins().astype({"year": str})
    X, y = table.drop(columns="species"), table.species
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    expected = confusion_matrix(y, cross_val_predict(NaiveBayes(), X, y, cv=folds))
    assert np.array_equal(bench._state.trial.confusion(), expected)
    assert f"{expected.trace()} of 344" in bench._scores.summary
    assert "“Adelie” gives 44.2%" in bench._scores.summary
    assert_code_repeats_the_result(bench, capsys)


def test_each_step_has_a_still(bench):
    send(bench, example=True)
    assert "344 rows and 8 columns" in bench.file.still()[0]["text/html"]
    assert "a measurement" in bench.columns.still()[0]["text/html"]
    assert "image/png" in bench.score.still()[0]
    assert "image/png" in bench.explanation.still()[0]
    assert "datasets.penguins()" in bench.code.still()[0]["text/plain"]


@pytest.mark.parametrize(
    "classes", [AWKWARD_CLASSES, (0.5, 1.5, 10), (10, 2, 1)], ids=["words", "decimals", "whole"]
)
def test_code_follows_every_choice(bench, capsys, classes):
    table = noisy_table(AWKWARD_NAMES, classes)
    table.loc[[3, 7], "好瓜"] = None
    table.loc[10, "好瓜"] = classes[0] * 7  # a class of one row
    upload(bench, table, name="it's $a_$ <b>.csv")
    choose(bench, "好瓜")
    results = set()
    for settings in [{}, {"alpha": 100}, {"favoured": 1, "weight": 3}, {"var_smoothing": 100}]:
        adjust(bench, **settings)
        results.add(re.search(r"[\d.]+%", bench._scores.summary)[0])
        assert_code_repeats_the_result(bench, capsys)
    assert len(results) >= 3


def test_rows_that_no_class_allows_count_as_wrong(bench, capsys):
    rows = ["p,u,a"] * 6 + ["q,v,b"] * 6 + ["p,v,a"]
    upload(bench, "\n".join(["one,two,label", *rows]))
    adjust(bench, alpha=0)
    assert "12 of 13" in bench._scores.summary
    assert "Every class is ruled out for 1 row." in bench._scores.summary
    assert_code_repeats_the_result(bench, capsys)
    go_to(bench, 13)
    assert "Raise α" in bench._reasons.summary


def test_awkward_names_stay_text(bench):
    upload(bench, noisy_table(AWKWARD_NAMES, AWKWARD_CLASSES), name=f"{IMAGE}.csv")
    pages = [bench._preview, bench._notes, bench._listing, bench._scores.caption]
    for page in [*(page.value for page in pages), bench.columns.still()[0]["text/html"]]:
        assert "<img" not in page and "<b>$" not in page and "$_" not in page
    assert all(name in words(bench._preview.value) for name in AWKWARD_NAMES)

    drawn = []
    for view in (bench._scores, bench._reasons):
        with warnings.catch_warnings(action="error"), view.frame():  # as a missing glyph warns
            drawn += [text.get_text() for text in shown_texts(view.stage.figure)]
            assert text_faults(view.stage.figure) == []
    assert {"是", "<b>$x_$", "cost_$_low_$"} <= set(drawn)


def test_many_classes_with_long_names_fit(bench):
    classes = [f"{number} is a class with a very long name 好" for number in range(12)]
    upload(bench, noisy_table(["W" * 90, "b", "c", "M" * 90], classes, rows=120))
    for view in (bench._scores, bench._reasons):
        with view.frame() as summary:
            assert summary and text_faults(view.stage.figure) == []


def test_gathering_classes_keeps_every_row_and_the_worst_mistake():
    counts = np.eye(14, dtype=int) * 5
    counts[13, 12] = 3
    gathered, names = most_confused(counts, list("abcdefghijklmn"))
    assert gathered.sum() == counts.sum() and names[-1] == "other 5"
    assert gathered[names.index("n"), names.index("m")] == 3


@pytest.mark.parametrize(
    ("contents", "advice"),
    [
        ("size,label\n" + "1.5,a\n2.5,a\n" * 5, "only one class, “a”.*Choose another label"),
        ("size,label\n" + "1.5,a\n2.5,a\n" * 5 + "3.5,b", "too few rows of “b”. Add rows"),
        ("size,label\n" + "".join(f"{n % 7}.5,{n}.25\n" for n in range(300)), "300 .*group the"),
        ("size,label\n" + "".join(f"{n % 7}.5,c{n}\n" for n in range(300)), "300 classes.*merge"),
        ("row,label\n" + "".join(f"{n},c{n % 2}\n" for n in range(20)), "No column is left"),
    ],
    ids=["one class", "small class", "numeric label", "many classes", "no features"],
)
def test_a_table_that_will_not_do_gets_advice_and_no_stale_result(bench, contents, advice):
    send(bench, example=True)
    upload(bench, contents)
    choose(bench, "label")
    assert re.search(advice, words(bench._notes.value))
    for panel in (bench.score, bench.explanation, bench.code):
        assert panel.results.layout.display == "none" and "step" in panel.problem
    send(bench, example=True)
    assert bench.score.results.layout.display is None


def test_rows_set_aside_are_counted_and_can_be_explained(bench):
    table = noisy_table()
    table.loc[[3, 7], "label"] = None
    table.loc[10, "label"] = "rare"
    upload(bench, table)
    notes = words(bench._notes.value)
    assert "Using 87 rows" in notes and "2 rows with no label, starting with row 4" in notes
    assert re.search("1 row[.].*too few rows of “rare”", notes)
    go_to(bench, 4)
    assert "trained on all five folds" in bench._reasons.summary


def test_notes_are_shown_and_the_header_box_acts_on_them(bench, capsys):
    Path("bare.csv").write_text(noisy_table().to_csv(index=False, header=False), encoding="utf-8")
    send(bench, path=' "bare.csv" ')
    assert re.search("89 rows.*choose no header", words(bench._preview.value))
    send(bench, header=False)
    assert "90 rows" in words(bench._preview.value)
    assert_code_repeats_the_result(bench, capsys)


def test_a_changed_kind_changes_the_result(bench, capsys):
    send(bench, example=True)
    before = bench._scores.summary
    choose(bench, bill_length_mm="unused", body_mass_g="categorical")
    assert bench._scores.summary != before
    assert_code_repeats_the_result(bench, capsys)


def test_uploads_never_overwrite_or_leave_their_folder(bench):
    tables = [noisy_table(), noisy_table(rows=60), noisy_table()]
    for table in tables:
        upload(bench, table)
    upload(bench, tables[0], name="../away.csv")
    sizes = {path.name: len(pd.read_csv(path)) for path in Path("uploads").iterdir()}
    assert sizes == {"mine.csv": 90, "mine-2.csv": 60, "_away.csv": 90}


def test_an_upload_that_is_too_large_or_cut_short_is_refused(bench):
    send(bench, upload="huge.csv", size=20_000_001)
    assert "20 MB" in bench._preview.value
    send(bench, b"a,b\n1,2\n", start=0)
    send(bench, upload="part.csv", size=100)
    assert "Upload it again" in bench._preview.value


def test_next_mistake_visits_the_confusion_matrix_s_mistakes(bench):
    send(bench, example=True)
    visited = set()
    for _ in range(8):
        bench._form._handle_custom_msg({}, [])
        assert "Wrong" in bench._reasons.summary
        visited.add(bench._form.value["number"])
    assert len(visited) == 344 - bench._state.trial.right


@pytest.mark.parametrize(
    ("island", "bill", "expected"),
    [
        ("Dream", "44", "0.68 for “Chinstrap” and 0.303 for “Adelie”"),  # the lesson's table
        (" Dream ", "44,0", "0.68 for “Chinstrap”"),
        ("", "?", f"{152 / 344:.3f} for “Adelie”"),
        ("Mars", "", "Never seen in training, and so skipped: “Mars”"),
        ("Dream", "long", "“bill_length_mm” holds numbers, and “long” is not one"),
        ("Dream", "1,234", "thousands or decimals"),
        ("Dream", "1e300", "too large"),
    ],
)
def test_a_typed_row(bench, island, bill, expected):
    send(bench, example=True)
    empty = dict.fromkeys(datasets.penguins(), "")
    go_to(bench, **empty | {"island": island, "bill_length_mm": bill})
    assert expected in bench._reasons.summary


@pytest.mark.parametrize(
    ("name", "values", "kind", "reason"),
    [
        ("编号", range(1, 18), "unused", "row number"),
        ("n", [n for n in range(60) if n % 9], "unused", "row number"),
        ("customer_id", [n * n + 1000 for n in range(40)], "unused", "ID"),
        ("ticket", [f"T{n}" for n in range(40)], "unused", "IDs"),
        ("remark", [f"The visit on day {n} went well" for n in range(40)], "unused", "text"),
        ("height", [*(f"{n}.5" for n in range(40)), "tall"], "unused", "mixed with words"),
        ("site", ["a"] * 9, "unused", "always the same"),
        ("price", [n * n + 1000 for n in range(40)], "gaussian", "measurement"),
        ("rooms", [1, 2, 3] * 9, "categorical", "3 different"),
        ("paid", ["yes", "no", None] * 9, "categorical", "2 categories"),
    ],
)
def test_suggested_kinds(name, values, kind, reason):
    suggestion = suggest_kind(pd.Series(values, name=name))
    assert suggestion.kind == kind and reason in suggestion.reason


def test_suggested_labels():
    table = pd.DataFrame({"n": range(20), "won": [0, 1] * 10, "port": ["a", "b"] * 10})
    assert suggest_label(table) == "port"
    assert suggest_label(table.rename(columns={"won": "Class"})) == "Class"
    assert suggest_label(table.assign(port=["a", "b", "a", None] * 5)) == "won"
