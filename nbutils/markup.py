"""Put anybody's text into a page, and have it stay text."""

import html


def as_html(text: object) -> str:
    """Escape text for HTML, and hide it from MathJax, which would typeset $x$ or \\(x\\)."""
    escaped = html.escape(str(text))
    for opener in "$\\":  # MathJax pairs these only within one run of text
        escaped = escaped.replace(opener, f"<span>{opener}</span>")
    return escaped
