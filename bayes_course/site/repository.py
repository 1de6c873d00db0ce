"""Where the course's source is published, if it is."""

import re
from typing import NamedTuple
from urllib.parse import quote


class Repository(NamedTuple):
    address: str
    branch: str = "HEAD"

    def binder_link(self, notebook: str) -> str:
        """notebook is a path within notebooks/."""
        on_github = re.fullmatch(r"https://github\.com/([^/]+/[^/]+?)(\.git)?/?", self.address)
        source = f"gh/{on_github[1]}" if on_github else f"git/{_piece(self.address)}"
        opened = _piece(f"lab/tree/notebooks/{notebook}")
        return f"https://mybinder.org/v2/{source}/{_piece(self.branch)}?urlpath={opened}"


def _piece(text: str) -> str:
    return quote(text, safe="")
