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
    "loading": "Loading Python to check your answers. The first time, this is about {size} MB.",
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
    "progress": "Your progress",
    "lessons-done": "Lessons done: {done} of {all}. A lesson is done when you have solved every "
    "exercise that is not optional.",
    "practised": "Steps of practice that you have got right: {right} of {steps}.",
    "go-on": "Go on with: {lesson}",
    "kept-here": "Your answers are kept in this browser only. Nothing is sent anywhere.",
    "begun": "{solved} of {core} right",
    "done": "Done",
    "start-again": "Start the course again",
    "confirm-start-again": "Delete all your guesses, answers and progress from this browser?",
}
