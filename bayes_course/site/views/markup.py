"""A view's HTML. It shows the starting picture and settings before any script has run."""

import json
from html import escape
from typing import NamedTuple

from bayes_course.site.stills import Picture, picture_html
from bayes_course.site.views.controls import Control, key_of
from bayes_course.site.views.frames import BACKGROUND, POSTER, VERSION, Drawn
from bayes_course.site.views.words import WORDS
from nbutils.language import translated


class Form(NamedTuple):
    """A view's frames, either wide or stacked."""

    drawn: Drawn
    address: str
    coarser: bool

    @property
    def poster(self) -> Picture:
        return Picture(self.address + POSTER, *self.drawn["size"])


def view_html(name: str, description: str, wide: Form, stacked: Form) -> str:
    words, drawn = translated(WORDS), wide.drawn
    said = {key: escape(text) for key, text in words.items()}
    controls = drawn["controls"]
    starts = [control["start"] for control in controls]
    rows = "".join(
        _control(f"{name}.{control['name']}", control, key_of(starts[:which]))
        for which, control in enumerate(controls)
    )
    plan = {
        "version": VERSION,
        "controls": controls,
        "packed": drawn["packed"],
        "background": BACKGROUND,
        "words": words,
        "forms": [{"folder": form.address, "size": form.drawn["size"]} for form in (wide, stacked)],
    }
    poster = picture_html(
        wide.poster, stacked.poster, " ".join(description.split()), "bayes-picture"
    )
    note = f"<span>{said['coarser']}</span>" if wide.coarser else ""
    return f"""<figure class="view" id="{name}"
 data-plan="{escape(json.dumps(plan, ensure_ascii=False, separators=(",", ":")))}">
<div class="view-notice" role="alert"></div>
<div class="view-body">
<div class="view-controls">{rows}</div>
<div class="view-failure"></div>
<div class="view-screen">{poster}
<div class="bayes-caption">{escape(drawn["caption"])}</div></div>
</div>
<div class="view-tools">
<button type="button" class="view-enlarge" hidden>{said["enlarge"]}</button>
<a class="view-link" href="#{name}" hidden>{said["link"]}</a>
<span class="view-copied" role="status"></span>{note}
<noscript>{said["no-scripts"]}</noscript>
</div>
</figure>"""


def _control(name: str, control: Control, before: str) -> str:
    label, start = escape(control["label"]), control["start"]
    readouts = {stop["place"]: escape(stop["readout"]) for stop in control["stops"]}
    common = f'name="{name}" autocomplete="off" disabled'
    if control["kind"] == "buttons":
        buttons = "".join(
            f'<label><input type="radio" {common} value="{place}"{" checked" * (place == start)}>'
            f"<span>{readout}</span></label>"
            for place, readout in readouts.items()
        )
        return (
            f'<div class="view-control" role="radiogroup" aria-labelledby="{name}">'
            f'<span id="{name}">{label}</span><div class="view-buttons">{buttons}</div></div>'
        )
    if control["kind"] == "menu":
        options = "".join(
            f'<option value="{place}"{" selected" * (place == start)}>{readout}</option>'
            for place, readout in readouts.items()
        )
        field = f'<select id="{name}" {common}>{options}</select>'
    else:
        places = control["limits"].get(before, list(readouts))
        field = (
            f'<input type="range" id="{name}" {common} min="0" max="{len(places) - 1}"'
            f' value="{places.index(start)}" aria-valuetext="{readouts[start]}">'
            f'<span class="view-readout" aria-hidden="true">{readouts[start]}</span>'
        )
    return f'<div class="view-control"><label for="{name}">{label}</label>{field}</div>'
