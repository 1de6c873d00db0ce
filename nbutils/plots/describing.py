"""Say in words what a figure shows. JupyterLab ignores a picture's alt text, so it goes beneath."""

import matplotlib.pyplot as plt
from IPython.display import display

from nbutils.language import _
from nbutils.markup import as_html


def show(description: str) -> None:
    """plt.show(), and then the figure's description."""
    plt.show()
    display({"text/html": described(description)}, raw=True)


def described(description: str) -> str:
    """The description as folded HTML, or nothing if there is none."""
    heading, words = _("The figure in words"), as_html(" ".join(description.split()))
    return words and f'<details class="bayes-words"><summary>{heading}</summary>{words}</details>'
