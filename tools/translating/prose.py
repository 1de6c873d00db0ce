"""Markdown, translated a paragraph at a time. A heading, list item or table row counts as one."""

import re
from collections.abc import Callable

from tools.translating.code import Translate, translated_code

_PARTS = re.compile(
    r"""
      ^(?P<fence>```|~~~)(?P<kind>\w*)\n (?P<code>(?s:.*?)) (?=\n(?P=fence)$) \n(?P=fence)
    | <summary> (?P<summary>.*?) </summary>
    | ^</?details>
    | ^(?P<row>\|.*)
    | ^\#+\ (?P<heading>.*)
    | ^(?:\ *(?:-|\d+\.|>)\ )?
      (?P<paragraph>\S.* (?:\n(?!$|\ *(?:-|\d+\.)\ |</?details>|```|~~~).*)* )
    """,
    re.MULTILINE | re.VERBOSE,
)
FORMULA = re.compile(r"\$\$.+?\$\$|\$[^$]+\$", re.DOTALL)


def translated_prose(markdown: str, prose: Callable[[str], str], code: Translate) -> str:
    def translated(match: re.Match[str]) -> str:
        part = "code" if match["fence"] else match.lastgroup
        if part is None:
            return match[0]
        if part == "code":
            new = _listing(match["kind"], match["code"], code)
        else:
            english = " ".join(re.sub(r"\n> ", " ", match[part]).split())
            new = prose(english) if _has_words(english) else match[part]
        start, end = (place - match.start() for place in match.span(part))
        return match[0][:start] + new + match[0][end:]

    return _PARTS.sub(translated, markdown)


def _listing(kind: str, listing: str, translate: Translate) -> str:
    if kind == "python":
        return translated_code(listing, translate)
    return re.sub(r"(?<=# ).+", lambda comment: translate(comment[0], ""), listing)


def _has_words(text: str) -> bool:
    return r"\text" in text or bool(re.search(r"[A-Za-z]{2}", FORMULA.sub("", text)))
