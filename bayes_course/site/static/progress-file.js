// A learner's work as one file, to carry to another browser. docs/web-answers.md has its format.
import { say } from "./answers-page.js";
import { everything, keepAll, troubleWith } from "./answers-store.js";

const [WHAT, VERSION] = ["bayes-course progress", 1];
const MOST_BYTES = 10e6; // more than a browser's storage holds

/** Gives the sentence to show. */
export function saveProgress() {
  const records = Object.fromEntries(everything());
  if (!Object.keys(records).length) return say("nothing-to-save");
  const name = `bayes-progress-${new Date().toLocaleDateString("sv")}.json`; // Sweden writes 2026-12-30
  const file = new Blob([JSON.stringify({ what: WHAT, version: VERSION, records }, null, 1)], { type: "application/json" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
  return say("saved", { name });
}

const isRight = (answer) => answer.reply?.status === "right";
const isBlank = (...texts) => !texts.flat().join("").trim();
const isMarked = (answer) => ["wrong", "unanswered"].includes(answer.reply?.status);

// Where both have a record, the browser's stays, unless its kind says here what to keep in its place.
const MERGES = {
  guess: (ours, theirs) => (ours.option === null && theirs.option !== null ? theirs : ours),
  answer: (ours, theirs) => (isBlank(ours.text) || (isMarked(ours) && isRight(theirs)) ? theirs : ours),
  practice: (ours, theirs) => (isBlank(ours.typed, ours.checked) && !isBlank(theirs.typed) ? theirs : ours),
  // The larger and not the sum, as the two may have counted the same steps.
  steps: (ours, theirs) => ({ ...ours, steps: Math.max(ours.steps, theirs.steps), right: Math.max(ours.right, theirs.right) }),
  slip: (ours, theirs) => ((theirs.times - ours.times || theirs.rightSince - ours.rightSince) > 0 ? theirs : ours),
};

/** All of the file is merged, or none. Gives the name of the sentence to show. */
export async function loadProgress(file) {
  let saved;
  try {
    const text = file.size <= MOST_BYTES ? await file.text() : "";
    if (text.startsWith("SQLite format")) return "from-notebooks";
    saved = JSON.parse(text);
  } catch {
    return "not-ours";
  }
  if (saved?.what !== WHAT) return "not-ours";
  if (saved.version > VERSION) return "newer-file";
  if (saved.version !== VERSION || saved.records?.constructor !== Object) return "not-ours";
  const troubles = Object.entries(saved.records).map(([name, record]) => troubleWith(name, record));
  if (troubles.some(Boolean)) return troubles.includes("damaged") ? "not-ours" : "newer-file";

  const here = everything();
  const news = Object.entries(saved.records)
    .map(([name, theirs]) => {
      const ours = here.get(name);
      return [name, ours ? (MERGES[name.split(" ")[0]]?.(ours, theirs) ?? ours) : theirs];
    })
    .filter(([name, record]) => JSON.stringify(record) !== JSON.stringify(here.get(name)));
  if (!news.length) return "nothing-new";
  return keepAll(news) ? "loaded" : "not-loaded";
}
