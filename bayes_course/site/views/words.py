"""What a view says on a page, besides the lesson's own words."""

WORDS = {
    "enlarge": "Enlarge",
    "close": "Close",
    "enlarged": "The enlarged picture. Scroll to see all of it.",
    "link": "Link to these settings",
    "copied": "The link is copied.",
    "not-copied": "The link is in the address bar. Copy it from there.",
    "fetching": "Fetching the picture…",
    "coarser": "These sliders have fewer stops here than in the notebook.",
    "no-scripts": "These controls need JavaScript. The picture is for the settings shown.",
    "no-such-value": "The link sets “{label}” to {value}, which is not offered here. "
    "It is at {readout} instead.",
    "no-such-control": "The link sets “{name}”, but this page has no such control.",
}
