"""What the boxes say. Verdicts and replies have their words elsewhere, as in a notebook."""

WORDS = {
    "skip": "Skip",
    "waiting": "The lesson goes on when you lock in a guess, or skip it.",
    "answer": "Answer",
    "run": "Run and check",
    "lines": "Use several lines",
    "one-line": "Use one line",
    "indent": "Indent",
    "outdent": "Unindent",
    "restore": "Start this again",
    "code": "Your code for {name}",
    "how-plain": "Type a number or a calculation. Here a percentage also works without quotes.",
    "how-code": "Shift+Enter runs the code. Tab indents as you type. To leave the box, press Esc "
    "and then Tab.",
    "printed": "What your code printed",
    "error": "The error",
    "no-scripts": "Checking an answer needs JavaScript.",
    "practice": "Problems with new numbers each time, marked step by step.",
    "practice-no-scripts": "Practice needs JavaScript.",
}

SCRIPT_WORDS = {
    "loading": "Loading Python. The first time, this is about {size} MB.",
    "starting": "Starting Python…",
    "running": "Running…",
    "stop": "Stop",
    "stopped": "Your code was stopped before it ended.",
    "endless": "Your code kept running for {seconds} seconds, so it was stopped. Does every loop "
    "end?",
    "crashed": "Python could not finish this. It may have run out of memory. Change your answer, "
    "or try again.",
    "earlier-right": "This answer was right when you last checked it.",
    "earlier-wrong": "This answer was not right when you last checked it. Check it again to see "
    "why.",
    "confirm-restore": "Put back the code that the exercise began with? Your changes will be lost.",
    "practice-start": "Get a problem",
    "practice-resume": "Go on with your problem",
    "blocked": "This browser does not let the page keep anything, so your work will be lost when "
    "you leave.",
    "full": "This browser's storage is full, so your latest work will be lost when you leave.",
    "damaged": "Some of your saved work is damaged. It is left as it is, and new work in its place "
    "is not kept. To clear it, choose “Start the course again” on the home page.",
    "newer": "Some of your saved work is from a newer version of the course. It is left as it is, "
    "and new work in its place is not kept. Reload the page to get the newer version.",
    "lessons-done": "Lessons done: {done} of {all}. A lesson is done when you have solved every "
    "exercise that is not optional.",
    "practised": "Right answers in practice: {right} of {steps} tries.",
    "go-on": "Go on with: {lesson}",
    "begun": "{solved} of {core} right",
    "done": "Done",
    "lesson-done": "You have done this lesson.",
    "lesson-begun": "Exercises solved: {solved} of {core}, not counting the optional ones.",
    "see": "See “{section}” in {lesson}",
    "practise": "Practise in {lesson}",
    "saved": "Your progress is in the file {name}. Look for it among your downloads.",
    "nothing-to-save": "There is nothing to save yet.",
    "loaded": "Your progress is loaded, and added to what was here.",
    "nothing-new": "This browser already has all that is in that file.",
    "not-ours": "That is not a progress file from this website, or it is damaged. Nothing was "
    "changed.",
    "from-notebooks": "That is the progress file of the notebooks, which the website cannot read. "
    "Nothing was changed.",
    "newer-file": "That file is from a newer version of the course. Reload this page, and try "
    "again. Nothing was changed.",
    "not-loaded": "This browser's storage is full or blocked, so the file was not loaded. Nothing "
    "was changed.",
    "lasting": "This browser has agreed to keep your work.",
    "not-lasting": "A browser may delete your work, as Safari does after a week away. Save a file "
    "now and then.",
    "confirm-start-again": "Delete all your guesses, answers and progress from this browser?",
}
