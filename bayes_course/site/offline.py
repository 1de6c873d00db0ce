"""What lets a browser keep the site: each page's list of files, the service worker, the icons.

static/offline-keeper.js keeps a page with the files on its list. All of those are named by their
content, so a kept page can never meet a file of another build.
"""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from PIL import Image, ImageDraw

from bayes_course.site.borrowed import WORKBOX
from bayes_course.site.keeping import digest
from bayes_course.site.supplies import STATIC, npm_package
from nbutils import colours

NIGHT = "#101828"  # the icon's ground, and the dark theme's
_ICON_SIZES = (192, 512)


def write_named(folder: Path, data: object) -> Path:
    """Write JSON under a name that its content gives it."""
    content = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    file = folder / "lists" / f"{digest(content)}.json"
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(content)
    return file


def sizes_of(site: Path, places: Iterable[Path]) -> dict[str, int]:
    """The bytes of these files, and of those in these folders, by their addresses in the site."""
    files = (file for place in places for file in [place, *sorted(place.rglob("*"))])
    return {f.relative_to(site).as_posix(): f.stat().st_size for f in files if f.is_file()}


def write_worker(site: Path, unkept: Mapping[str, str]) -> None:
    """unkept has, for each language's folder, the page that stands in for one that is not kept."""
    libraries = [npm_package(name) / "build" / f"{name}.prod.js" for name in WORKBOX]
    ours = [STATIC / "offline-rules.js", STATIC / "offline-worker.js"]
    scripts = [file.read_text("utf-8").partition("//# source")[0] for file in libraries + ours]
    # Not a module, which Firefox has only lately taken as a service worker.
    script = "\n".join([f"const UNKEPT = {json.dumps(unkept)};", *scripts])
    (site / "service-worker.js").write_text(script.replace("\nexport ", "\n"), encoding="utf-8")


def write_manifest(folder: Path, name: str, language: str, shared: str) -> None:
    icons = [
        {"src": f"{shared}icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in _ICON_SIZES
    ]
    about = {"name": name, "lang": language, "start_url": "index.html", "display": "standalone"}
    # The scope takes in every language, so that the switch stays within the app.
    scope = shared.partition("assets/")[0] or "./"
    manifest = about | {"scope": scope, "background_color": NIGHT, "icons": icons}
    (folder / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")


def draw_icons(folder: Path) -> None:
    """icon.svg's two discs, with the margin that a home screen may cut off."""
    side, radius = 1024, 230
    icon, overlap = Image.new("RGB", (side, side), NIGHT), Image.new("L", (side, side))
    left, right = ((side / 2 + step * radius / 2, side / 2) for step in (-1, 1))
    ImageDraw.Draw(icon).circle(left, radius, colours.PRIOR)
    ImageDraw.Draw(overlap).circle(right, radius, 255)
    icon.paste(colours.LIKELIHOOD, mask=overlap)
    first = Image.new("L", (side, side))
    ImageDraw.Draw(first).circle(left, radius, 255)
    icon.paste(colours.POSTERIOR, mask=Image.composite(overlap, first, first))
    for size in _ICON_SIZES:
        icon.resize((size, size), Image.Resampling.LANCZOS).save(folder / f"icon-{size}.png")
