// The page "Work your own problem". The form holds only text, and site/kernel/problem.py works it.
import { Stopped, askPython } from "./answers-python.js";
import { records, slot } from "./answers-store.js";
import { element } from "./element.js";
import { showFailure } from "./fetching.js";
import { keepFitted } from "./fitting.js";
import { MOST, hashOf, readHash } from "./problem-link.js";
import { pictureOf, showWorking } from "./problem-result.js";
import { blankRow, rowsOf } from "./problem-rows.js";

const QUIET = 300; // ms after the last key
const { examples, worked, upright, katex: katexOptions, words } = JSON.parse(document.getElementById("bayes-problem").textContent);
const part = (name) => document.querySelector(`.problem-${name}`);
const form = part("form");
const [chooser, readout, slider] = part("slider").children;
const screen = matchMedia(upright);
const drafts = structuredClone(examples); // one of each kind, so that a look at another loses nothing
let sentKind = null; // someone else's problem never takes the place of the visitor's own
let problem, stops, pause, addressPause;
let wanted = null; // the job that waits for Python, of which only the latest matters
let isWorking = false;
let stopFitting = () => {};
let inHand = null; // the box or slider whose changes so far Undo takes back in one step
const past = []; // for Undo

function showStory() {
  Object.assign(part("story"), { textContent: problem.story, hidden: !problem.story || !form.parentElement.matches(".sent") });
}

function showForm(placeToGo) {
  for (const [name, text] of Object.entries({ ...problem.fields, kind: problem.kind, story: problem.story, event: problem.event })) {
    form.elements[name].value = text;
  }
  for (const only of form.querySelectorAll("[data-for]")) only.hidden = only.dataset.for !== problem.kind;
  showStory();
  form.elements.times.parentElement.hidden = !problem.fields.repeat;
  form.elements.addRow.disabled = problem.rows.length >= MOST.rows;
  form.elements.addColumn.disabled = problem.rows[0].length >= MOST.columns;
  part("rows").replaceChildren(rowsOf(problem, words, edit));
  form.querySelectorAll(".problem-row")[placeToGo]?.firstChild.focus();
}

function showResult(found, isSlide) {
  part("refusal").textContent = found.refusal ?? "";
  part("answer").textContent = found.answer ?? (found.refusal ? "" : words["no-question"]);
  part("answer").classList.toggle("aside", !found.answer);
  part("picture").replaceChildren(...(found.scene ? [pictureOf(found.scene)] : []));
  showWorking(part("working").lastElementChild, found.working ?? [], katexOptions);
  stopFitting();
  stopFitting = keepFitted(document.querySelectorAll(".problem-picture, .bayes-formula"));
  part("code").querySelector("pre").textContent = found.code ?? "";
  [part("working").hidden, part("code").hidden] = [!found.working, !found.code];
  if (isSlide || wanted || pause) return; // or its stops would be those of an older form
  part("slider").hidden = !found.slider;
  if (!found.slider) return;
  stops = found.slider.stops;
  chooser.replaceChildren(...found.slider.numbers.map(([value, label]) => element("option", { value }, label)));
  chooser.value = problem.slider = found.slider.key;
  Object.assign(slider, { max: stops.length - 1, value: found.slider.at, disabled: stops.length < 2 });
  showReadout();
}

function showReadout() {
  readout.textContent = slider.disabled ? words.fixed : stops[slider.value].readout;
  slider.setAttribute("aria-valuetext", stops[slider.value].readout);
}

/** An answer is never left looking sure beside a form that is not its own. */
const markStale = (isStale) => part("found").setAttribute("aria-busy", isStale);

async function work(isSlide = false) {
  clearTimeout(pause);
  pause = null;
  const { kind, rows, fields, event } = structuredClone(problem);
  wanted = { form: { kind, rows, fields }, event, is_upright: screen.matches, slider: isSlide ? null : (problem.slider ?? "") };
  markStale(true);
  if (isWorking) return;
  isWorking = true;
  const wait = part("result").querySelector(".answer-wait");
  while (wanted) {
    const job = wanted;
    wanted = null;
    try {
      showResult(await askPython("problem", job, wait), job.slider === null);
    } catch (error) {
      showResult(error instanceof Stopped ? { refusal: error.message } : { answer: "" });
      if (!(error instanceof Stopped)) showFailure(wait, work, error);
    }
  }
  isWorking = false;
  markStale(Boolean(pause));
}

function remember() {
  const link = hashOf(problem);
  if (problem.kind !== sentKind) slot("problem", problem.kind).keep({ link, at: Date.now() });
  clearTimeout(addressPause); // Safari refuses a page that changes its address too often
  addressPause = setTimeout(() => history.replaceState(null, "", link), QUIET);
  for (const status of document.querySelectorAll(".buttons [role=status], .problem-link-notice")) status.textContent = "";
}

function changed() {
  markStale(true);
  slider.disabled = true; // its stops are those of the form as it was
  clearTimeout(pause);
  pause = setTimeout(work, QUIET);
  remember();
}

function showUndo() {
  for (const button of document.querySelectorAll(".problem-undo")) button.hidden = !past.length;
}

function keepForUndo(control = null) {
  if (!control || control !== inHand) past.push(structuredClone(problem));
  inHand = control;
  showUndo();
}

/** change may give the row to go to. */
function edit(change) {
  keepForUndo();
  showForm(change());
  changed();
}

function openAddress() {
  const links = [...records("problem").values()].sort((one, other) => one.at - other.at).map(({ link }) => link);
  const own = links.map((link) => readHash(link, examples).problem).filter(Boolean);
  for (const one of own) drafts[one.kind] = one;
  const { problem: linked, trouble } = location.hash.length > 1 ? readHash(location.hash, examples) : {};
  part("link-notice").textContent = trouble ? words[trouble] : "";
  sentKind = links.includes(location.hash) ? null : linked?.kind;
  const opened = linked ?? own.at(-1);
  problem = opened ?? structuredClone(examples.tree);
  drafts[problem.kind] = problem;
  // Someone who was sent a problem reads it first, and finds the form beneath.
  form.parentElement.classList.toggle("sent", Boolean(sentKind));
  showForm();
  if (opened) return (showResult({ answer: "" }), work());
  showResult(worked[Number(screen.matches)]);
}

async function copy(button, text, refused) {
  try {
    await navigator.clipboard.writeText(text);
    button.nextElementSibling.textContent = words.copied;
  } catch {
    button.nextElementSibling.textContent = refused; // as on any page served without https
  }
}

form.addEventListener("input", ({ target: { name, value } }) => {
  if (name === "kind") problem = drafts[value];
  else if (name in problem.fields) problem.fields[name] = value;
  else if (name) problem[name] = value;
  if (["kind", "repeat"].includes(name)) showForm();
  showStory();
  (name === "story" ? remember : changed)();
});
form.addEventListener("beforeinput", ({ target }) => keepForUndo(target));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  work();
  part("result").focus({ preventScroll: true });
  part("result").scrollIntoView();
});
form.elements.addRow.addEventListener("click", () => showForm(problem.rows.push(blankRow(problem)) - 1));
form.elements.addColumn.addEventListener("click", () => (problem.rows.forEach((row) => row.push("")), showForm()));
form.elements.clear.addEventListener("click", () =>
  edit(() => {
    const example = examples[problem.kind];
    if (problem.kind === sentKind) sentKind = null;
    Object.assign(problem, { story: "", rows: [blankRow(example), blankRow(example)], fields: { ...example.fields }, event: "" });
    return 0;
  }),
);
for (const button of document.querySelectorAll(".problem-undo")) {
  button.addEventListener("click", () => {
    [problem, inHand] = [past.pop(), null];
    drafts[problem.kind] = problem;
    showUndo();
    showForm();
    changed();
  });
}
chooser.addEventListener("input", () => ((problem.slider = chooser.value), (slider.disabled = true), remember(), work()));
slider.addEventListener("input", () => {
  keepForUndo(slider);
  const { rows, fields } = structuredClone(stops[slider.value].form);
  Object.assign(problem, { rows, fields });
  showForm();
  showReadout();
  remember();
  work(true);
});
part("copy-link").addEventListener("click", ({ target }) => {
  remember();
  history.replaceState(null, "", hashOf(problem));
  copy(target, location.href, words["link-not-copied"]);
});
part("copy-code").addEventListener("click", ({ target }) => copy(target, part("code").querySelector("pre").textContent, words["not-copied"]));
screen.addEventListener("change", () => work());
addEventListener("hashchange", () => (location.hash === "#content" ? remember : openAddress)()); // the skip link's

for (const box of form.querySelectorAll("[type=text], textarea")) box.maxLength = MOST[box.name] ?? MOST.letters;
form.parentElement.hidden = false;
openAddress();
