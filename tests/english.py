"""Find the English that is left in what should be a translation."""

import re
from html import unescape

# Maths, units and the names of programs. A single letter is never a word here.
KEPT = {"exp", "Beta", "MAP", "kB", "MB", "PDF", "zip", "Python", "JavaScript", "JupyterLab"}


def english_in(text, data=()):
    """Its words in Latin letters, other than file names and any in data."""
    prose = re.sub(r"[\w/-]+\.(?:html|txt|csv|json|zip|ipynb)\b", " ", text, flags=re.ASCII)
    return set(re.findall(r"[A-Za-z]{2,}", prose)) - KEPT - set(data)


def words_of(page):
    """What a page of HTML shows, or keeps folded."""
    html = page.read_text(encoding="utf-8")
    return unescape(re.sub(r"<(style|script)>.*?</\1>|<[^>]*>", " ", html, flags=re.DOTALL))
