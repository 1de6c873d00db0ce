"""What the pages say, beside the lessons."""

WORDS = {
    "course": "Bayes notebooks",
    "download": "Download this notebook",
    "binder": "Run it on Binder",
    "languages": "Language",
    "reference": "Reference",
    "lessons": "Lessons",
    "credits": "Credits and licences",
    "needs-kernel": "This is a still. It needs Python, so run it in the notebook.",
    "example": "To change these numbers, run the notebook. This page keeps the original ones.",
    "notebook-advice": "This lesson explains the notebooks, which run Python on your computer. "
    "On this website there are no cells to run and no files to save: sliders, guesses and "
    "exercises work as soon as you see them, and this browser keeps your answers.",
    "no-scripts": "Scripts are off, so this page reads as a book. Turn them on to move the "
    "sliders and have your answers marked.",
    "from-disk": "This page was opened from a disk, where sliders and marking cannot work. "
    "Run this command in the site's folder, and then open {address} in your browser.",
    "failed": "A part of this page could not be fetched. Check your connection.",
    "gone": "A part of this page is no longer on the server. The site may have been updated.",
    "retry": "Try again",
    "reload": "Reload the page",
    "close": "Close",
    "enlarge": "Tap a figure to enlarge it.",
}
