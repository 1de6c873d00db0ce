"""What the pages' scripts say, and what stands in for a notebook's own prose."""

WORDS = {
    "course": "Bayes notebooks",
    "in-a-notebook": "In a notebook",
    "web-cells": "On this website the code has been run for you, and its result is beneath it. "
    "You type code only in the exercises.",
    "web-drawing": "Folded code only prepares or draws something. You need not open it.",
    "web-saving": "This browser keeps your guesses, answers and practice as you go. To take them "
    "to another browser, or to have a safe copy, [save them as a file](index.html#progress).",
    "web-keys": "Tab and Shift+Tab reach the questions, sliders, hints and links. There, use the "
    "arrow keys, Space and Enter.",
    "failed": "A part of this page could not be fetched. Check your connection.",
    "gone": "A part of this page is not on the server. The site may have been updated.",
    "too-old": "This browser is too old to run Python, so it cannot check answers or work "
    "problems. The rest of the course works, and each exercise has its solution beneath it.",
    "retry": "Try again",
    "reload": "Reload the page",
    "close": "Close",
    "found": "Sections found: {count}",
    "not-found": "Nothing was found. Try fewer words, or look in the glossary.",
    "keeping": "Downloading, to read with no signal: {done} of {size} MB",
    "lesson-kept": "This lesson now works with no signal.",
    "keep-lesson": "Keep this lesson, to read with no signal ({size} MB)",
    "keep-course": "Keep the whole course ({size} MB)",
    "course-kept": "The whole course is on this device, and works with no signal.",
    "some-kept": "Lessons that work with no signal: {count} of {all}.",
    "keeping-stopped": "The download has stopped. Check your connection, and press the button to "
    "go on from there.",
    "no-room": "This device has no room for more. What has been downloaded still works.",
    "cannot-keep": "This browser cannot keep the course. It needs an https address, and a window "
    "that is not private.",
    "works-offline": "works with no signal",
}
