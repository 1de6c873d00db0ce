// Fetch a file of the site, in its turn, and say so when that fails.

import { element } from "./element.js";

export const words = JSON.parse(document.getElementById("bayes-words").textContent);
export const fromDisk = location.protocol === "file:";

export const savesData = Boolean(navigator.connection?.saveData) || matchMedia("(prefers-reduced-data: reduce)").matches;

/** This browser cannot run Python, so there is no point in trying again. */
export class TooOld extends Error {}

const urgent = new Set();
let background = new AbortController();

/** The reader is waiting for this promise, so what is fetched ahead leaves it the whole line. */
export function inForeground(work) {
  const ended = work.catch(() => {}).then(() => urgent.delete(ended));
  urgent.add(ended);
  background.abort();
  background = new AbortController();
  return work;
}

/** Call task(signal) when nothing is urgent, and again if something that is urgent stops it. */
export async function inBackground(task) {
  while (urgent.size) await Promise.all(urgent);
  const { signal } = background;
  return task(signal).catch((error) => (signal.aborted ? inBackground(task) : Promise.reject(error)));
}

export async function fetchOk(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) {
    throw Object.assign(new Error(`${response.status} for ${address}`), { status: response.status });
  }
  return response;
}

// Fill a place with the bad news. Its button empties the place again, and calls retry.
export function showFailure(place, retry, error) {
  const notice = element("p", { className: "bayes-failure", role: "alert" });
  place.replaceChildren(notice);
  if (error instanceof TooOld) return notice.append(words["too-old"]);
  // Files are named by their content, so an old page finds none after an update.
  const isGone = error?.status === 404;
  notice.append(
    isGone ? words.gone : words.failed,
    button(words.retry, () => {
      notice.remove();
      retry();
    }),
  );
  if (isGone) notice.append(button(words.reload, () => location.reload()));
}

export const button = (label, onclick) => element("button", { type: "button", onclick }, label);
