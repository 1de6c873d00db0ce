"""`python -m bayes_course.site` builds the web edition. `make site` installs its tools first."""

import argparse
import re
import sys
from pathlib import Path
from signal import SIGTERM, default_int_handler, signal

from bayes_course.language import LANGUAGES
from bayes_course.site.destination import NotOurs
from bayes_course.site.editions import Edition, edition_of
from bayes_course.site.repository import Repository
from bayes_course.site.supplies import CACHE, Missing


def main(arguments: list[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    editions = _editions(parser, options.lang, tuple(options.lessons))
    repository = options.repository and Repository(options.repository, options.branch)
    try:
        from bayes_course.site.build import build
    except ModuleNotFoundError as error:
        sys.exit(f"Building the site needs {error.name}. `make site` installs its tools.")
    try:
        folders = options.out.resolve(), options.cache.resolve()
        run = build(editions, *folders, repository, options.quick)
    except (Missing, NotOurs, PermissionError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped. The next build will go on from the lessons that were finished.")
    lessons = sum(len(edition.lessons) for edition in editions)
    print(f"Built {options.out}. Lessons run: {run}. Unchanged: {lessons - run}. To see it:")
    print(f'  python3 -m http.server --bind 127.0.0.1 --directory "{options.out}"')


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m bayes_course.site", description="Build the website."
    )
    add = parser.add_argument
    add("lessons", nargs="*", metavar="NN", help="a site of only these lessons, such as 03 05")
    add("--out", type=Path, default=Path("site"), metavar="DIR", help="where (default: site)")
    add("--lang", action="append", choices=LANGUAGES, help="only this language; may be repeated")
    add("--quick", action="store_true", help="give sliders few stops, for a look while you edit")
    add("--repository", type=_address, metavar="URL", help="its public address, for Binder links")
    add("--branch", default="HEAD", help="the branch, tag or commit that Binder runs")
    add("--cache", type=Path, default=CACHE, metavar="DIR", help="where finished lessons are kept")
    return parser


def _address(text: str) -> str:
    if not re.fullmatch(r"https://[\w.:-]+/[\w./~%+-]+", text):
        raise argparse.ArgumentTypeError("give a public address, as in https://HOST/OWNER/NAME")
    return text


def _editions(
    parser: argparse.ArgumentParser, languages: list[str] | None, numbers: tuple[str, ...]
) -> list[Edition]:
    prefixes = tuple(number.zfill(2) for number in numbers)
    for prefix in prefixes:
        if not edition_of("en", (prefix,)).lessons:
            parser.error(f"no lesson's name starts with {prefix}")
    editions = [
        edition_of(code, prefixes) for code in LANGUAGES if code in (languages or LANGUAGES)
    ]
    for edition in editions:
        if languages and not edition.lessons:
            parser.error(f"notebooks/{edition.folder} has none of these lessons")
    return [edition for edition in editions if edition.lessons]


if __name__ == "__main__":
    signal(SIGTERM, default_int_handler)  # so that it tidies up, as after Ctrl+C
    main()
