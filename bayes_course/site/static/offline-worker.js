// The service worker. site/offline.py puts Workbox, offline-rules.js and UNKEPT before this.
const site = new URL(registration.scope);
const LANGUAGE = `(${Object.keys(UNKEPT).join("|")})`; // its folder
const [FILE, PAGE] = [RegExp(`^(assets|${LANGUAGE}(lessons|lists))/`), RegExp(`^${LANGUAGE}(slides/)?[\\w-]*(\\.html)?$`)];

/** Other sites may lie beneath this one, and they are left alone. */
const matchOf = (pattern, { url, headers }) =>
  url.startsWith(site.href) && !headers.has(KEEPING) && new URL(url).pathname.slice(site.pathname.length).match(pattern);

// It holds nothing of any one build, so a new worker can take over at once.
addEventListener("install", () => skipWaiting());
workbox.core.clientsClaim();

// These are named by their content, so a kept one is never out of date.
workbox.routing.registerRoute(
  ({ request }) => matchOf(FILE, request),
  new workbox.strategies.CacheFirst({
    cacheName: cacheName(site, "files"),
    matchOptions: { ignoreVary: true },
    plugins: [{ cacheWillUpdate: async ({ response }) => (isTheFile(response) ? response : null) }],
  }),
);

const pages = new workbox.strategies.NetworkFirst({
  cacheName: cacheName(site, "pages"),
  networkTimeoutSeconds: 3,
  plugins: [{
    cacheKeyWillBeUsed: async ({ request }) => pageKey(request.url),
    // Only offline-keeper.js keeps a page, as it must have the page's files first.
    cacheWillUpdate: async () => null,
    // Nor may the browser's own cache give a page whose files are not here.
    requestWillFetch: async ({ request }) => new Request(request, { cache: "no-cache" }),
    fetchDidSucceed: async ({ request, response }) =>
      (response.status >= 500 && (await caches.match(pageKey(request.url)))) || response,
    handlerDidError: async ({ request }) => {
      const [, folder] = matchOf(PAGE, request);
      const page = UNKEPT[folder].replace("{home}", site + folder);
      return new Response(page, { status: 503, headers: { "Content-Type": "text/html" } });
    },
  }],
});
workbox.routing.registerRoute(({ request }) => request.mode === "navigate" && matchOf(PAGE, request), pages);
