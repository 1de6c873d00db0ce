"""The website's build time and weight: `python -m benchmarks.site [NN ...]`.

Method. The site is built with an empty cache of lessons, and then again with nothing changed. Each
page is opened in a new Chromium profile at phone size, from a server that compresses nothing. Its
first screen is all that is fetched until the network is quiet, with nothing fetched ahead. A
language's size is that of its own files and of all the shared ones. benchmarks.site_waits then
times the same site. With SITE_FOLDER=site, that site is measured and none is built.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bayes_course.language import LANGUAGES, TRANSLATIONS
from bayes_course.site import package
from benchmarks.report import print_header, print_row
from benchmarks.site_waits import time_waits
from tests.lab import CHROMIUM, chromium
from tests.site.serving import SCREENS, served
from tests.site.visiting import first_screen_bytes


def time_builds(site: Path, cache: Path) -> None:
    command = [sys.executable, "-m", "bayes_course.site", *sys.argv[1:]]
    command += ["--out", str(site), "--cache", str(cache)]
    print_header("Building the site", "Build", "Seconds", "Target")
    for name, target in [("Every language, from nothing", 1800), ("Nothing changed", "")]:
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=sys.stderr)
        print_row(name, f"{time.perf_counter() - start:.0f}", target)


def weigh_languages(site: Path) -> None:
    shared = dict.fromkeys(["assets", "licences", package.NAME], "assets")
    sizes = dict.fromkeys(["assets", *LANGUAGES], 0)
    for file in filter(Path.is_file, site.rglob("*")):
        top = file.relative_to(site).parts[0]
        sizes[top if top in sizes else shared.get(top, "en")] += file.stat().st_size
    print_header("The site's size", "Language", "Its own, MB", "With the shared files", "Target")
    for code in filter(sizes.get, LANGUAGES):
        whole = sizes[code] + sizes["assets"]
        print_row(code, f"{sizes[code] / 1e6:.0f}", f"{whole / 1e6:.0f}", 200)


def weigh_first_screens(site: Path) -> None:
    folders = ["", *(f"{code}/" for code in TRANSLATIONS)]
    print_header("Fetched for the first screen, in kB (target 1,500)", "Page", *LANGUAGES)
    with served(site) as url, chromium() as browser:

        def weight(name: str) -> str:
            if not (site / name).is_file():
                return ""
            with browser.new_context(**SCREENS["phone"], service_workers="block") as context:
                return f"{first_screen_bytes(context.new_page(), url + name) / 1000:,.0f}"

        for page in sorted(site.glob("*.html")):
            print_row(page.stem, *(weight(folder + page.name) for folder in folders))


def main() -> None:
    if CHROMIUM is None:
        sys.exit("This benchmark needs chromium on PATH.")
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(os.environ.get("SITE_FOLDER") or Path(scratch, "site"))
        if not site.exists():
            time_builds(site, Path(scratch, "cache"))
        weigh_languages(site)
        weigh_first_screens(site)
        time_waits(site)


if __name__ == "__main__":
    main()
