"""Draw a view's frames, and write them in packs of about one slider's worth.

A pack is gzipped JSON, which static/views-frames.js reads:

    {"version": 1, "pieces": [text, ...], "frames": {places: [caption, overlay, background]}}

An overlay is an SVG, as a list of numbers of pieces. Neighbouring frames share most of their tags,
but lie too far apart for gzip to notice. A background is a WebP in base64, or null for the one that
the view starts with, which has a file of its own.
"""

import base64
import gzip
import io
import json
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TypedDict

import matplotlib as mpl
from PIL import Image

from bayes_course.site.views.controls import Control, controls_of, key_of
from bayes_course.site.views.stops import stop_at
from nbutils.widgets.explorer import Explorer
from nbutils.widgets.player import Places
from nbutils.widgets.stage import SHARPNESS, Frame

VERSION = 1
POSTER, BACKGROUND = "start.jpg", "background.jpg"
_MOST_IN_A_PACK = 64  # frames, unless one slider has more


class Drawn(TypedDict):
    """What a page must know to show the files."""

    controls: list[Control]
    packed: list[int]  # the controls that move within a pack; the others' places name its file
    caption: str  # at the start
    size: tuple[int, int]


def draw(explorer: Explorer, settings: list[Places], folder: Path) -> Drawn:
    controls = controls_of(explorer, settings)
    packed = packed_together(settings)
    with explorer.frame():
        poster = explorer.stage.picture()
        poster.save(folder / POSTER, quality=85)
    start = frame_at(explorer, tuple(control["start"] for control in controls))
    (folder / BACKGROUND).write_bytes(start.background)
    for name, members in packs_of(settings, packed).items():
        frames = ((setting, frame_at(explorer, setting)) for setting in members)
        (folder / name).write_bytes(pack(frames, start.background))
    size = poster.width // SHARPNESS, poster.height // SHARPNESS
    return Drawn(controls=controls, packed=packed, caption=start.caption, size=size)


def frame_at(explorer: Explorer, setting: Places) -> Frame:
    values = {
        keyword: stop_at(control, place)[1]
        for (keyword, control), place in zip(explorer.controls.items(), setting, strict=True)
    }
    with mpl.rc_context({"svg.hashsalt": "frames"}):  # or the same shape gets a new id each time
        return explorer.stage.capture(partial(explorer.view, **values), layers=True)


def packed_together(settings: list[Places]) -> list[int]:
    """The control with the most stops, and as many more as fit."""
    lengths = [len(set(places)) for places in zip(*settings, strict=True)]
    longest, *others = sorted(range(len(lengths)), key=lambda which: -lengths[which])
    packed = [longest]
    for which in others:
        if max(map(len, packs_of(settings, [*packed, which]).values())) <= _MOST_IN_A_PACK:
            packed.append(which)
    return packed


def packs_of(settings: list[Places], packed: list[int]) -> dict[str, list[Places]]:
    """The settings in each file."""
    packs = defaultdict(list)
    for setting in settings:
        others = [str(place) for which, place in enumerate(setting) if which not in packed]
        # Not .gz, which some hosts unpack on the way and others do not.
        packs["-".join(["pack", *others]) + ".bin"].append(setting)
    return packs


def pack(frames: Iterable[tuple[Places, Frame]], shared_background: bytes) -> bytes:
    pieces: dict[str, int] = {}
    table = {}
    for setting, frame in frames:
        tags = re.findall("<[^<]*", frame.overlay.decode())
        overlay = [pieces.setdefault(tag, len(pieces)) for tag in tags]
        background = None if frame.background == shared_background else _webp(frame.background)
        table[key_of(setting)] = [frame.caption, overlay, background]
    whole = {"version": VERSION, "pieces": list(pieces), "frames": table}
    return gzip.compress(json.dumps(whole, separators=(",", ":")).encode(), 6, mtime=0)


def _webp(jpeg: bytes) -> str:
    webp = io.BytesIO()  # a third of the size
    Image.open(io.BytesIO(jpeg)).save(webp, "webp", quality=70, method=2)
    return base64.b64encode(webp.getvalue()).decode()
