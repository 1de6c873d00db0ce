// Keeps pages for when there is no signal. A page's own HTML names the list of its files, and takes
// the place of an older whole copy only once they are all here. So old and new never mix.
import facts from "./answers-facts.js";
import { fetchOk, inBackground } from "./fetching.js";
import { KEEPING, cacheName, isTheFile, pageKey } from "./offline-rules.js";

const SITE = new URL("../..", import.meta.url);
const [FILES, PAGES] = ["files", "pages"].map((kind) => cacheName(SITE, kind));

function about(page, address) {
  const { content, dataset } = page.querySelector("meta[name=bayes-build]"); // a sign-in page has none
  return { address: pageKey(address), build: content, list: new URL(dataset.files, address).href };
}

export const here = about(document, location.href);

/** Resolves to whether this browser can keep anything. */
export async function startWorker() {
  try {
    await Promise.all([caches.open(FILES), navigator.locks.query()]);
    // With no signal, registering may fail though the worker is there.
    if (!navigator.serviceWorker.controller) await navigator.serviceWorker.register(new URL("service-worker.js", SITE));
    await navigator.serviceWorker.ready;
    return true;
  } catch {
    return false;
  }
}

const get = (address, options) => fetchOk(address, { ...options, headers: { [KEEPING]: "1" }, priority: "low" });

async function keepFile(address) {
  const cache = await caches.open(FILES);
  await inBackground(async (signal) => {
    if (await cache.match(address, { ignoreVary: true })) return;
    let response = await get(address, { signal });
    // The browser's own cache may still hold a sign-in page that once came in its place.
    if (!isTheFile(response)) response = await get(address, { signal, cache: "reload" });
    if (!isTheFile(response)) throw new Error(`${address} is not what was asked for`);
    await cache.put(address, response);
  });
}

/** A page's files, as { python, rest }, each of them [address, bytes] pairs. */
export async function filesIn(list) {
  await keepFile(list);
  const parts = await (await caches.match(list, { cacheName: FILES, ignoreVary: true })).json();
  const whole = (sizes) => Object.entries(sizes).map(([path, bytes]) => [new URL(path, SITE).href, bytes]);
  return { python: whole(parts.python), rest: whole(parts.rest) };
}

/** A few at a time, as most are small. onFile(address, bytes) hears of each. */
export async function keepFiles(files, onFile = () => {}) {
  const waiting = [...files];
  async function work() {
    for (let file; (file = waiting.shift()); onFile(...file)) await keepFile(file[0]);
  }
  const workers = [work(), work(), work()];
  // After a failure the others finish their files, so that nothing is heard of later.
  await Promise.all(workers).finally(() => ((waiting.length = 0), Promise.allSettled(workers)));
}

/** Keep a page with all its files or, for a start, with those that choose(address) picks. */
export function keepPage(address, { onFile, choose } = {}) {
  return navigator.locks.request(FILES, { mode: "shared" }, async () => {
    const html = await inBackground(async (signal) => (await get(address, { signal, cache: "no-cache" })).text());
    const page = about(new DOMParser().parseFromString(html, "text/html"), address);
    const { python, rest } = await filesIn(page.list);
    const isWhole = !choose;
    await keepFiles([...python, ...rest].filter(([file]) => isWhole || choose(file)), onFile);
    if (!isWhole && (await keptPages()).some((kept) => kept.address === page.address && kept.isWhole)) return;
    const headers = { "Content-Type": "text/html; charset=utf-8", [KEEPING]: JSON.stringify({ ...page, isWhole, version: 1 }) };
    await (await caches.open(PAGES)).put(page.address, new Response(html, { headers }));
  });
}

/** Each as { address, build, list, isWhole }. */
export async function keptPages() {
  const pages = await (await caches.open(PAGES)).matchAll();
  return pages.map((page) => JSON.parse(page.headers.get(KEEPING)));
}

/** The addresses of the pages that are kept whole, and are of this page's build. */
export async function pagesUpToDate() {
  return (await keptPages()).filter((page) => page.isWhole && page.build === here.build).map((page) => page.address);
}

/** Delete the files that no kept page needs, unless some tab is at work on one. */
export function sweep() {
  return navigator.locks.request(FILES, { ifAvailable: true }, async (lock) => {
    if (!lock) return;
    const lists = [here, ...(await keptPages())].map(({ list }) => list);
    // NumPy is on few lists, but any answer may have asked for it.
    const needed = new Set([...lists, new URL(facts.python.numpy, import.meta.url).href]);
    for (const list of lists) {
      for (const [file] of Object.values(await filesIn(list)).flat()) needed.add(file);
    }
    const cache = await caches.open(FILES);
    for (const request of await cache.keys()) if (!needed.has(request.url)) await cache.delete(request);
  });
}

export const forgetPages = () => Promise.all([PAGES, FILES].map((name) => caches.delete(name)));
