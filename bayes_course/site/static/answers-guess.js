// A guess, and the rest of the lesson, which waits for it. Python wrote the replies at the build.
import { showTrouble } from "./answers-page.js";
import { noteWork } from "./answers-progress.js";
import { slot } from "./answers-store.js";

const WITHHELD = "guess-withheld";
const waiting = new Set(); // the guesses that are neither locked in nor skipped
const passed = new Set(); // those that a link has led past, for this visit only

export function startGuesses(forms) {
  const withhold = () =>
    withholdAfter(
      forms,
      forms.find((f) => waiting.has(f) && !passed.has(f)),
    );

  function leadTo(target) {
    if (!target?.closest(`.${WITHHELD}`)) return;
    const isAbove = (form) =>
      form.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
    forms.filter(isAbove).forEach((form) => passed.add(form));
    withhold();
    target.scrollIntoView({ behavior: "instant" });
  }

  forms.forEach((form) => startGuess(form, withhold));
  leadTo(named(location.hash));
  addEventListener("hashchange", () => leadTo(named(location.hash)));
  document.addEventListener("click", ({ target }) => {
    const link = target.closest?.("a[href^='#']"); // it may name the hash that is already there
    if (link) leadTo(named(link.hash));
  });
}

function named(hash) {
  try {
    return document.getElementById(decodeURIComponent(hash.slice(1)));
  } catch {
    return null; // a stray % names nothing
  }
}

function withholdAfter(forms, first) {
  document.querySelectorAll(`.${WITHHELD}`).forEach((part) => part.classList.remove(WITHHELD));
  for (let part = first; part && !part.matches("article"); part = part.parentElement) {
    for (let next = part.nextElementSibling; next; next = next.nextElementSibling) {
      next.classList.add(WITHHELD);
    }
  }
  for (const form of forms) form.querySelector(".guess-waiting").hidden = form !== first;
}

function startGuess(form, withhold) {
  const kept = slot("guess", form.dataset.id);
  const options = [...form.elements.option];
  const [lock, skip, reset] = form.querySelectorAll("button");
  const reply = form.querySelector(".answer-reply");

  function show() {
    const record = kept.read();
    const locked = options.find(({ value }) => value === record?.option);
    for (const option of options) {
      Object.assign(option, { checked: option === locked, disabled: Boolean(locked) });
    }
    lock.disabled = true;
    [lock.hidden, reset.hidden, skip.hidden] = [Boolean(locked), !locked, Boolean(record)];
    reply.innerHTML = locked?.dataset.reply ?? "";
    reply.dataset.status = locked && "right" in locked.dataset ? "right" : "wrong";
    waiting[record ? "delete" : "add"](form);
    showTrouble(form, kept.trouble());
    withhold();
  }

  function choose(option, toFocus) {
    kept.keep({ option });
    noteWork(form.dataset.id);
    show();
    toFocus.focus({ preventScroll: true }); // the button that was pressed has gone
  }

  form.addEventListener("change", () => (lock.disabled = false));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    choose(form.elements.option.value, reset);
  });
  skip.addEventListener("click", () => choose(null, options[0]));
  reset.addEventListener("click", () => choose(null, options[0]));
  form.querySelector(".answer-buttons").hidden = false;
  kept.follow(show);
}
