// The page's one Python: started ahead or when it is first wanted, and replaced if it has to be stopped.
import facts from "./answers-facts.js";
import { language, say } from "./answers-page.js";
import { lessonOf } from "./answers-progress.js";
import { element } from "./element.js";
import { TooOld, fetchOk, inForeground, showFailure } from "./fetching.js";

const SECONDS_TO_RUN = 20; // check stops most loops itself, but not one inside C or outside a function
const SECONDS_OF_SILENCE = 120; // while loading

/** Python was loaded, and gave no answer. The message is for the learner. */
export class Stopped extends Error {}

let python = null; // { worker, ready, bytes, size }. size is that of what it is loading
let queue = Promise.resolve();

/** Send a message, and wait for the result. Ticks are counted, as a phone may put the page to sleep. */
function exchange(started, message, seconds, signal) {
  let clock;
  return new Promise((resolve, reject) => {
    let ticks = 0;
    clock = setInterval(
      () => ++ticks >= seconds && reject(new DOMException("", "TimeoutError")),
      1000,
    );
    signal?.addEventListener("abort", () => reject(signal.reason));
    // A script that could not be fetched has no message, and one that could not be read has.
    started.worker.onerror = ({ message }) => reject(message ? new TooOld(message) : new Error("no worker"));
    started.worker.onmessage = ({ data }) => {
      if ("failure" in data) reject(new (data.isTooOld ? TooOld : Error)(data.failure));
      else if ("result" in data) resolve(data.result);
      else [ticks, started.bytes] = [0, started.bytes + data.bytes];
    };
    started.worker.postMessage(message);
  })
    .catch((error) => {
      started.worker.terminate();
      python = null;
      throw error;
    })
    .finally(() => clearInterval(clock));
}

const near = (name) => new URL(name, import.meta.url).href;

function load(message, size) {
  Object.assign(python, { bytes: 0, size });
  python.ready = inForeground(exchange(python, message, SECONDS_OF_SILENCE));
}

export async function loadPython() {
  if (!python) {
    python = { worker: new Worker(near("answers-worker.js"), { type: "module" }) };
    const start = { folder: near(facts.python.folder), course: near(language.course), language: language.code };
    load({ start }, facts.python.bytes.python);
  }
  await python.ready;
}

async function loadVisibly(place) {
  const bar = element("progress", { ariaLabel: say("starting") });
  const status = element("p", { role: "status" });
  const showing = setInterval(() => {
    const isFetching = python?.bytes < python?.size;
    if (isFetching) Object.assign(bar, { max: python.size, value: python.bytes });
    else bar.removeAttribute("value");
    const text = isFetching ? say("loading", { size: Math.round(bar.max / 1e6) }) : say("starting");
    if (status.textContent !== text) status.textContent = text;
  }, 100);
  // Once Python is here, a sign that only flashed would shake the page.
  place.replaceChildren(element("div", { className: "answer-running" }, status, bar));
  try {
    await loadPython();
  } catch (error) {
    if (error instanceof TooOld) throw error;
    // A worker gives no status. If the site has been updated, this says so, and a reload is offered.
    await fetchOk(import.meta.url, { method: "HEAD", cache: "no-store" });
    throw error;
  } finally {
    clearInterval(showing);
  }
}

function showRunning(place, ...more) {
  place.replaceChildren(element("p", { className: "answer-running" }, say("running"), ...more));
}

async function run(job, input, place) {
  const stopper = new AbortController();
  const stop = element("button", { type: "button", onclick: () => stopper.abort() }, say("stop"));
  showRunning(place, " ", stop);
  try {
    return await exchange(python, { job, input }, SECONDS_TO_RUN, stopper.signal);
  } catch (error) {
    const reason = { AbortError: "stopped", TimeoutError: "endless" }[error.name] ?? "crashed";
    throw new Stopped(say(reason, { seconds: SECONDS_TO_RUN }), { cause: error });
  }
}

/** NumPy is fetched only when a job turns out to need it. */
async function runWhole(job, input, place) {
  await loadVisibly(place);
  const { needsNumpy, value } = await run(job, input, place);
  if (!needsNumpy) return value;
  load({ numpy: near(facts.python.numpy) }, facts.python.bytes.numpy);
  return runWhole(job, input, place);
}

/**
 * Have site/kernel do a job, in its turn, and show in place how it is going.
 * Throws Stopped or, if Python cannot be fetched, another error.
 */
export function askPython(job, input, place) {
  showRunning(place);
  const result = queue
    .then(() => runWhole(job, input, place))
    .finally(() => place.replaceChildren());
  queue = result.catch(() => {});
  return result;
}

let warming = null;

/** Start Python, if this page has a use for it, and load what its first answer will need. */
export function warmUp() {
  const all = (selector, name) => [...document.querySelectorAll(selector)].map((box) => box.dataset[name]);
  const [exercises, practice] = [all(".exercise", "id"), all(".practice", "lessons")];
  if (!document.querySelector(".answer-wait")) return;
  const numpy = exercises.some((id) => facts.needNumpy.includes(lessonOf(id)));
  warming ??= askPython("warm-up", { exercises, practice, numpy }, element("div")).catch((error) => {
    warming = null;
    // Any other failure is said to whoever asks for Python.
    if (error instanceof TooOld) document.querySelectorAll(".answer-wait").forEach((place) => showFailure(place, null, error));
  });
}
