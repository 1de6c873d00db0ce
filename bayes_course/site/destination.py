"""Put a whole site in place, or leave the last one as it was."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

MARK = ".bayes-site.json"  # names what the build wrote, so that nothing else is ever removed
FORMAT = 1


class NotOurs(Exception):
    """The folder holds something that a build must not replace."""


@contextmanager
def replacing(site: Path) -> Iterator[Path]:
    """An empty folder, which takes the site's place if the block ends well.

    What was added at the top of the old site, such as CNAME or .git, stays where it is.
    """
    _written_in(site)
    site.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".unfinished-site-", dir=site.parent) as scratch:
        draft, old = Path(scratch, "new"), Path(scratch, "old")
        draft.mkdir()
        old.mkdir()
        yield draft
        _swap(site, draft, old)


def _swap(site: Path, draft: Path, old: Path) -> None:
    before, after = _written_in(site), {entry.name for entry in draft.iterdir()}
    if taken := sorted(name for name in after - before if (site / name).exists()):
        raise NotOurs(f"{site / taken[0]} was not written by a build. Move it, and build again.")
    site.mkdir(exist_ok=True)
    _mark(site, before | after)
    # The home page goes first and comes last, so that half a site never has one.
    order = sorted(before | after, key=lambda name: name != "index.html")
    for name in order:
        if name in before and (site / name).exists():
            (site / name).rename(old / name)
    for name in reversed(order):
        if name in after:
            (draft / name).rename(site / name)
    _mark(site, after)


def _mark(site: Path, names: set[str]) -> None:
    (site / MARK).write_text(json.dumps({"format": FORMAT, "written": sorted(names)}), "utf-8")


def _written_in(site: Path) -> set[str]:
    try:
        if not site.exists() or not any(site.iterdir()):
            return set()
        written = json.loads((site / MARK).read_bytes())["written"]
        return {entry.name for entry in site.iterdir() if entry.name in written}
    except (OSError, ValueError, KeyError, TypeError):
        raise NotOurs(
            f"{site} is not a site that this command built, so it was left alone. "
            "Name a new or empty folder with --out."
        ) from None
