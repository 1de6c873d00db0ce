"""What the typed message needs to say on a page, and does not in a notebook."""

WORDS = {
    "composing": "Finish the word to see the result.",
    "link": "A link to this message",
    "noSuchStop": "The link gave “{label}” a value that it does not have, so that was ignored.",
}
