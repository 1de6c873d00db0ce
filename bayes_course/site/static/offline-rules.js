// What the service worker and the pages must agree on. site/offline.py puts this into the worker.

/** Sites on one host share their caches, so each is named by its site's path. */
export const cacheName = (site, kind) => `bayes-course ${site.pathname} ${kind}`;

/** A request with this header is a page's own keeping, which the worker leaves alone. */
export const KEEPING = "Bayes-Keeping";

/** One name for a page, whatever its settings, and on hosts that leave out ".html" too. */
export function pageKey(address) {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/$/, "/index").replace(/(\.html)?$/, ".html");
}

/** Or did a network's sign-in page come in its place? It would be kept for ever. */
export const isTheFile = (response) =>
  response.status === 200 && !response.headers.get("Content-Type")?.startsWith("text/html");
