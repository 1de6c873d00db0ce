"""Sphinx's search, for English and Chinese alike.

Chinese has no spaces, and a dictionary would split a query and a page in different ways. So each
character and each pair of neighbours is a word, and a query asks for all of its pairs.
"""

import re

from sphinx.search.en import SearchEnglish

_HAN = r"\u3400-\u9fff"


class PairSearch(SearchEnglish):
    lang = "pairs"
    js_splitter_code = rf"""
var splitQuery = query => [...query.normalize("NFKC").matchAll(
  /(?=([{_HAN}]{{2}}))|(?<![{_HAN}])[{_HAN}](?![{_HAN}])|(?:(?![{_HAN}])[\p{{L}}\p{{N}}_])+/gu
)].map(found => found[1] ?? found[0]);
"""

    def split(self, input: str) -> list[str]:
        words = re.findall(rf"[{_HAN}]|[^\W{_HAN}]+", input)
        return words + re.findall(rf"(?=([{_HAN}]{{2}}))", input)
