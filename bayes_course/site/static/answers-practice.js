// The notebook's own practice form, with a model that talks to the page's Python.
// Only the learner's place is kept. Python deals the problem again from it, in the page's language.
import { language, say, showTrouble } from "./answers-page.js";
import { noteWork } from "./answers-progress.js";
import { askPython } from "./answers-python.js";
import { slot } from "./answers-store.js";
import { showFailure } from "./fetching.js";
import practiceBox from "./practice_box.js";

const UNTOUCHED = { typed: [], checked: [], worked: false };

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
    if (!kept.read())
      keep({ ...UNTOUCHED, seed: crypto.getRandomValues(new Uint32Array(1))[0], number: 1 });
    const [place, asked] = [kept.read(), era];
    const { state, steps } = await askPython("practice", { lessons, place, message }, wait);
    if (asked !== era) return;
    if (message) {
      const now = { number: state.number, checked: state.typed, worked: state.worked.length > 0 };
      keep(state.number === place.number ? now : { ...UNTOUCHED, ...now });
      noteWork(lessons);
    }
    if (steps.length) {
      const before = tally.read() ?? { steps: 0, right: 0 };
      tally.keep({
        steps: before.steps + steps.length,
        right: before.right + steps.filter(Boolean).length,
      });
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
