"""Write the translated README and teacher's guide: python -m tools.build_pages."""

from bayes_course.language import TRANSLATIONS
from tools.translating.editions import PAGES, edition_of, page_in

WRITTEN_OUT = ("README", "teaching")

if __name__ == "__main__":
    for code in TRANSLATIONS:
        for name in WRITTEN_OUT:
            edition_of(PAGES[name], code).write_text(page_in(code, name), encoding="utf-8")
