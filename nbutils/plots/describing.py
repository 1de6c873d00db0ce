"""Say in words what a figure shows. JupyterLab ignores a picture's alt text, so it goes beneath."""

import matplotlib.pyplot as plt
from IPython.display import display

from nbutils.markup import as_html


def show(description: str) -> None:
    """plt.show(), and then the figure's description."""
    plt.show()
    describe(description)


def describe(description: str) -> None:
    words = " ".join(description.split())
    folded = f"<details><summary>The figure in words</summary>{as_html(words)}</details>"
    html = f'<div class="bayes-description">{folded}</div>'
    display({"text/html": html, "text/plain": words}, raw=True)
