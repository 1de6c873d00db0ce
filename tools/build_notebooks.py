"""Turn lesson sources into executed notebooks.

python -m tools.build_notebooks          those whose source has changed
python -m tools.build_notebooks 06 08    these, changed or not
"""

import hashlib
import sys
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient

from bayes_course.classroom.copies import VERSION_KEY, lesson_version
from nbutils.saving import keep_stills

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
SOURCES = sorted((NOTEBOOKS / "source").glob("*.md"))
FOLDED = "# Drawing:"  # a cell that starts so is shown as that one line, until it is clicked
_KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


def stored_path(source: Path) -> Path:
    return NOTEBOOKS / f"{source.stem}.ipynb"


def text_version(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def source_version(source: Path) -> str:
    return text_version(source.read_text(encoding="utf-8"))


def metadata_for(version: str) -> dict[str, object]:
    return {"kernelspec": _KERNEL, "language_info": {"name": "python"}, VERSION_KEY: version}


def read_source(source: Path) -> nbformat.NotebookNode:
    layout = {"extension": ".md", "split_at_heading": True}
    return jupytext.reads(source.read_text(encoding="utf-8"), fmt=layout)


def build(source: Path) -> None:
    notebook = read_source(source)
    for number, cell in enumerate(notebook.cells):
        cell.id = f"{source.stem[:2]}-{number}"  # random ids would fill every diff
        if cell.cell_type == "code" and cell.source.startswith(FOLDED):
            cell.metadata["jupyter"] = {"source_hidden": True}
    NotebookClient(
        notebook,
        kernel_name=_KERNEL["name"],
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": NOTEBOOKS}},
    ).execute()
    keep_stills(notebook)
    notebook.metadata = metadata_for(source_version(source))
    nbformat.write(nbformat.from_dict(notebook), stored_path(source))


def main(prefixes: list[str]) -> None:
    if prefixes:
        chosen = [source for source in SOURCES if source.name.startswith(tuple(prefixes))]
        if not chosen:
            sys.exit(f"No lesson in notebooks/source starts with {' or '.join(prefixes)}.")
    else:
        chosen = [s for s in SOURCES if lesson_version(stored_path(s)) != source_version(s)]
    for source in chosen:
        print(f"Running {source.stem}", flush=True)
        build(source)


if __name__ == "__main__":
    main(sys.argv[1:])
