"""Which language someone means by what they typed after --lang."""

import unicodedata
from contextlib import suppress

from babel import Locale, UnknownLocaleError

from bayes_course.language import LANGUAGES


def language_named(typed: str) -> str:
    """The key in LANGUAGES for zh, zh-CN, zh_CN.UTF-8, zh-Hans, Chinese, 中文 and the like."""
    name = unicodedata.normalize("NFKC", typed).strip().lower()
    for code, language in LANGUAGES.items():
        ours = Locale.parse(language.tag, sep="-")
        if name in (code, language.name.lower(), str(ours.english_name).split()[0].lower()):
            return code
        with suppress(ValueError, UnknownLocaleError):
            theirs = Locale.parse(name.replace("-", "_"))
            # Any country will do, but not another script: zh-TW asks for traditional characters.
            if theirs.language == ours.language and theirs.script in (None, ours.script):
                return code
    # This stays in English, as there is no telling what its reader speaks.
    choices = " or ".join(f"{code} ({language.name})" for code, language in LANGUAGES.items())
    raise ValueError(f"the course is not in the language {typed!r}: choose {choices}")
