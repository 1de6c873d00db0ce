// The notebook's own practice form, with a model that talks to the page's Python.
// site/kernel/practice.py says what to keep of the learner's place.
import { language, say, showTrouble } from "./answers-page.js";
import { noteWork } from "./answers-progress.js";
import { askPython } from "./answers-python.js";
import { noteStep } from "./answers-slips.js";
import { slot } from "./answers-store.js";
import { showFailure } from "./fetching.js";
import practiceBox from "./practice_box.js";

export function startPractice(box) {
  const { lessons } = box.dataset;
  const [offer, start, el, wait] = [
    ".practice-offer",
    ".practice-start",
    ".practice-form",
    ".answer-wait",
  ].map((kind) => box.querySelector(kind));
  const [kept, tally] = [slot("practice", lessons), slot("steps", lessons)];
  let shown = null; // the form that is on the page: { state, update }
  let queue = Promise.resolve();
  let era = 0; // goes up when another tab changes the place, which outdates any reply on its way

  const fields = () =>
    [...el.querySelectorAll("li")].map((_, step) => el.firstChild.elements[`step${step}`]);

  function keep(changes) {
    kept.keep({ ...kept.read(), ...changes });
    showTrouble(box, kept.trouble());
  }

  async function obey(message) {
    if (message ? message.number !== shown?.state.number : shown) return;
    const asked = era;
    const place = kept.read() ?? { seed: crypto.getRandomValues(new Uint32Array(1))[0], number: 1 };
    const { state, place: now, steps } = await askPython("practice", { lessons, place, message }, wait);
    if (asked !== era) return;
    if (!state) {
      kept.refuse();
      return send();
    }
    if (message) noteWork(lessons);
    if (!place.problem || now.number !== place.number) keep(now);
    else if (message) keep({ ...now, typed: kept.read().typed }); // more may have been typed meanwhile
    if (steps.length) {
      const before = tally.read() ?? { steps: 0, right: 0 };
      tally.keep({
        steps: before.steps + steps.length,
        right: before.right + steps.filter(({ right }) => right).length,
      });
      steps.forEach(noteStep);
    }
    if (shown) Object.assign(shown, { state }).update();
    else mount(state);
  }

  function send(message = null) {
    queue = queue
      .then(() => obey(message))
      .catch((error) => showFailure(wait, () => send(message), error));
  }

  function mount(state) {
    const hadFocus = offer.contains(document.activeElement);
    shown = { state };
    const get = (name) => (name === "words" ? language.words.practice : shown.state);
    practiceBox.render({ el, model: { get, send, on: (_, update) => (shown.update = update) } });
    fields().forEach((field, step) => (field.value = kept.read().typed[step] ?? ""));
    shown.update();
    offer.hidden = true;
    if (hadFocus) el.querySelector(".bayes-problem").focus();
  }

  const inSight = new IntersectionObserver((sightings) => {
    if (!sightings.at(-1).isIntersecting) return;
    inSight.disconnect();
    send();
  });

  start.addEventListener("click", () => send());
  start.parentElement.hidden = false;
  el.addEventListener("input", () => keep({ typed: fields().map(({ value }) => value) }));
  kept.follow(() => {
    [shown, era, offer.hidden] = [null, era + 1, false];
    el.replaceChildren();
    start.textContent = say(kept.read() ? "practice-resume" : "practice-start");
    showTrouble(box, kept.trouble());
    inSight.disconnect();
    if (kept.read()) inSight.observe(box);
  });
}
