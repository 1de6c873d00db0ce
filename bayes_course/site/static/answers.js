// Guesses, exercises and practice. The HTML comes from site/answers/markup.py.
import { startExercise } from "./answers-exercise.js";
import { startGuesses } from "./answers-guess.js";
import { startPractice } from "./answers-practice.js";

startGuesses([...document.querySelectorAll(".answer-box.guess")]);
document.querySelectorAll(".answer-box.exercise").forEach(startExercise);
document.querySelectorAll(".answer-box.practice").forEach(startPractice);
