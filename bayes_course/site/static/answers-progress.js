// How far the learner is: which lessons are done, and where to go on.
import facts from "./answers-facts.js";
import { say } from "./answers-page.js";
import { askToLast, onAnyChange, records, slot } from "./answers-store.js";

const last = slot("last", "lesson");

/** An id starts with its lesson's number, as "05.odds" does. */
export const lessonOf = (id) => id.slice(0, 2);

export function noteWork(id) {
  last.keep({ lesson: lessonOf(id) });
  askToLast();
}

const countSolved = (lesson, solved) => facts.lessons[lesson].filter((id) => solved.has(id)).length;

export function lessonsDone() {
  const [solved, noted] = [records("solved"), records("done")];
  return Object.keys(facts.lessons).filter(
    (lesson) =>
      noted.has(lesson) ||
      countSolved(lesson, solved) === facts.lessons[lesson].length ||
      facts.lessonsOfFormat1[lesson]?.every((id) => solved.get(id)?.format === 1),
  );
}

/** Of links in the course's order, the lesson last worked on or, if that is done, the next that is not. */
export function nextAmong(links) {
  const done = lessonsDone();
  const at = links.findIndex((link) => link.dataset.lesson === last.read()?.lesson);
  return [...links.slice(Math.max(at, 0)), ...links].find((link) => !done.includes(link.dataset.lesson));
}

/** Under a right answer, and at the lesson's end. */
function showStanding(solved, done) {
  const lesson = document.querySelector("[data-lesson][aria-current]")?.dataset.lesson;
  for (const place of document.querySelectorAll(".lesson-standing")) {
    const counts = { solved: countSolved(lesson, solved), core: facts.lessons[lesson].length };
    const text = say(done.includes(lesson) ? "lesson-done" : "lesson-begun", counts);
    if (place.textContent !== text) place.textContent = text;
    place.toggleAttribute("data-done", done.includes(lesson));
  }
}

/** Beside each link that has a data-lesson. */
export function showBadges() {
  function show(_key, isFromElsewhere) {
    const [solved, noted, done] = [records("solved"), records("done"), lessonsDone()];
    // A lesson stays done when its exercises change. Another tab notes its own, or may be deleting.
    const news = !isFromElsewhere && done.find((lesson) => !noted.has(lesson));
    if (news) return slot("done", news).keep({}); // which calls this again
    const tried = [...solved.keys(), ...records("guess").keys(), ...records("answer").keys()].map(lessonOf);
    for (const badge of document.querySelectorAll("[data-lesson] .answer-badge")) {
      const { lesson } = badge.closest("[data-lesson]").dataset;
      const begun = say("begun", { solved: countSolved(lesson, solved), core: facts.lessons[lesson].length });
      badge.textContent = done.includes(lesson) ? say("done") : tried.includes(lesson) ? begun : "";
      badge.toggleAttribute("data-done", done.includes(lesson));
    }
    showStanding(solved, done);
  }

  onAnyChange(show);
  show();
}
