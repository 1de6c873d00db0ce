"""Each part loads only what it needs, which a fresh interpreter shows."""

import ast
import subprocess
import sys

import pytest

from tools.build_notebooks import SOURCES, read_source

IMPORTS = ast.Import | ast.ImportFrom


def loaded_by(code):
    script = f"{code}\nimport sys; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    return set(run.stdout.split())


def test_the_probability_lessons_do_without_scikit_learn():
    cells = [cell for source in SOURCES[:6] for cell in read_source(source).cells]
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    imports = [ast.unparse(node) for node in ast.walk(ast.parse(code)) if isinstance(node, IMPORTS)]
    loaded = loaded_by("\n".join([*imports, "check('06.smooth')"]))
    assert "nbutils.probability" in loaded and "sklearn" not in loaded


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("from nbutils import NaiveBayes, bayes_table, read_table", {"matplotlib", "ipywidgets"}),
        ("import nbutils.plots", {"ipywidgets", "nbutils.model"}),
        ("import nbutils.saving", {"numpy"}),  # it runs inside every Jupyter server
    ],
)
def test_imports_run_one_way(code, unwanted):
    assert not loaded_by(code) & unwanted
