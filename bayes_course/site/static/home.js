// The home page: where to go on, the mistakes to practise, and the learner's progress as a file.
import facts from "./answers-facts.js";
import { say, showTrouble } from "./answers-page.js";
import { lessonsDone, nextAmong } from "./answers-progress.js";
import { weaknesses } from "./answers-slips.js";
import { anyTrouble, forgetAll, isEmpty, onAnyChange, records } from "./answers-store.js";
import { element } from "./element.js";
import { loadProgress, saveProgress } from "./progress-file.js";

const panel = document.querySelector(".bayes-progress");
const part = (name) => panel.querySelector(`.progress-${name}`);
const start = document.querySelector(".bayes-start");
const atFirst = { textContent: start.textContent, href: start.href };
const cards = [...document.querySelectorAll(".map [data-lesson]")];
const mistakes = JSON.parse(document.getElementById("bayes-mistakes").textContent);

function showWayOn() {
  const next = isEmpty() ? null : nextAmong(cards);
  const lesson = next?.querySelector(".lesson-title").textContent;
  Object.assign(start, next ? { textContent: say("go-on", { lesson }), href: next.href } : atFirst);
  for (const card of cards) card.classList.toggle("next", card === next);
}

function showMistakes() {
  const items = weaknesses(mistakes).map(({ kind, lessons }) => {
    const { title, advice, explained } = mistakes.kinds[kind];
    // The latest place that explains it. An address starts with its lesson's number.
    const place = lessons.flatMap((lesson) => explained[lesson] ?? []).sort().pop();
    const links = lessons.map((lesson) => mistakes.practice[lesson]).map((practice) =>
      element("a", { href: practice.address }, say("practise", practice)));
    if (place) links.unshift(element("a", { href: place }, say("see", mistakes.places[place])));
    return element("li", {}, element("b", {}, title), element("div", {}, advice), ...links);
  });
  document.querySelector("#mistakes ul").replaceChildren(...items);
  document.getElementById("mistakes").hidden = !items.length;
}

async function showSummary() {
  const sum = (name) => [...records("steps").values()].reduce((total, tally) => total + tally[name], 0);
  const lines = [say("lessons-done", { done: lessonsDone().length, all: Object.keys(facts.lessons).length })];
  if (sum("steps")) lines.push(say("practised", { right: sum("right"), steps: sum("steps") }));
  part("summary").textContent = isEmpty() ? "" : lines.join("\n");
  part("forget").hidden = isEmpty();
  showTrouble(panel, anyTrouble());
  part("lasting").textContent = say((await navigator.storage?.persisted?.()) ? "lasting" : "not-lasting");
}

const show = () => [showWayOn, showMistakes, showSummary].forEach((one) => one());
const picker = panel.querySelector("[type=file]");

part("save").parentElement.hidden = false;
part("save").addEventListener("click", () => (part("news").textContent = saveProgress()));
part("load").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  if (!picker.files.length) return;
  part("news").textContent = "";
  part("news").textContent = say(await loadProgress(picker.files[0]));
  part("news").scrollIntoView({ block: "center" }); // what was loaded may have added to the page above
  picker.value = ""; // or the same file could not be chosen twice
});
part("forget").addEventListener("click", () => {
  if (!confirm(say("confirm-start-again"))) return;
  forgetAll();
  part("news").textContent = "";
});
onAnyChange(show);
show();
