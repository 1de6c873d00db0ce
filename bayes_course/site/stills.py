"""A cell's stored outputs as HTML, with its pictures in files."""

import base64
import io
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from bs4 import BeautifulSoup
from nbformat import NotebookNode
from PIL import Image

from bayes_course.site.formulas import working_html
from bayes_course.site.keeping import digest
from bayes_course.site.prose import from_markdown, parsed, wrap_tables
from nbutils.saving import STILL_MARK
from nbutils.worked.showing import Explanation

# The screens that get stacked figures. On a phone's side, one would be taller than the screen.
UPRIGHT = "(max-width: 480px), (max-width: 760px) and (orientation: portrait)"


class Picture(NamedTuple):
    address: str
    width: int
    height: int


def still_of(
    cell: NotebookNode, folder: Path, address: str, stacked: Sequence[Picture], shown: Any = None
) -> str:
    """stacked has the other form of each of its pictures, and shown is the cell's value."""
    pictures = list(zip(pictures_in(cell.outputs, folder, address), stacked, strict=True))
    return "\n".join(_pieces(cell.outputs, iter(pictures), shown))


def pictures_in(outputs: Sequence[Any], folder: Path, address: str) -> list[Picture]:
    """Write each to a file."""
    found = []
    for output in outputs:
        if encoded := getattr(output, "data", {}).get("image/png"):
            png = encoded if isinstance(encoded, bytes) else base64.b64decode(encoded)
            name, picture = f"{digest(png)}.png", Image.open(io.BytesIO(png))
            (folder / name).write_bytes(png)
            width = output.metadata.get("image/png", {}).get("width", picture.width)
            height = round(width * picture.height / picture.width)
            found.append(Picture(address + name, width, height))
    return found


def picture_html(wide: Picture, stacked: Picture, alt: str, classes: str = "") -> str:
    return (
        f'<picture><source media="{UPRIGHT}" srcset="{stacked.address}" width="{stacked.width}" '
        f'height="{stacked.height}"><img class="{classes}" src="{wide.address}" loading="lazy" '
        f'width="{wide.width}" height="{wide.height}" alt="{escape(alt)}"></picture>'
    )


def is_live(cell: NotebookNode) -> bool:
    """Does it show something that answers to the reader, when it has a kernel?"""
    return any(_page(output).select(".bayes-stored") for output in cell.outputs)


def _pieces(
    outputs: list[NotebookNode], pictures: Iterator[tuple[Picture, Picture]], shown: Any
) -> Iterator[str]:
    for output, following in zip(outputs, [*outputs[1:], NotebookNode()], strict=False):
        data, beneath = output.get("data", {}), _page(following)
        if output.get("metadata", {}).get(STILL_MARK) and not beneath.select(".bayes-stored"):
            continue  # a bar that showed how far the cell had got
        if "image/png" in data:
            yield _figure(output, beneath, *next(pictures))
        elif "text/latex" in data and isinstance(shown, Explanation):
            yield working_html(shown.working)
        elif "text/html" in data or "text/markdown" in data:
            yield _tidied(_page(output))
        else:
            yield _printed(output.get("text") or data["text/plain"])


def _printed(text: str) -> str:
    """Sentences wrap on a narrow screen. What is lined up with spaces scrolls, as a table does."""
    classes = "bayes-printed" if "  " in text else "bayes-printed bayes-sentences"
    return f'<pre class="{classes}">{escape(text)}</pre>'


def _page(output: NotebookNode) -> BeautifulSoup:
    data = output.get("data", {})
    html = data.get("text/html")
    return parsed(html) if html else from_markdown(data.get("text/markdown", ""))


def _tidied(page: BeautifulSoup) -> str:
    # The advice says how to run a stored notebook. The style is pandas', for a notebook too.
    for unwanted in page.select(".bayes-advice, style"):
        unwanted.decompose()
    for empty in page.select(".bayes-stored:empty"):
        empty.decompose()
    wrap_tables(page)
    return str(page)


def _figure(output: NotebookNode, beneath: BeautifulSoup, wide: Picture, stacked: Picture) -> str:
    heading = beneath.select_one(".bayes-words > summary")
    words = "".join(piece.get_text() for piece in heading.next_siblings) if heading else ""
    picture = picture_html(wide, stacked, words or output.data["text/plain"])
    return f'<a class="bayes-figure" href="{wide.address}">{picture}</a>'
