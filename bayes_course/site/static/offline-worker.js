// The service worker. site/offline.py puts Workbox and offline-rules.js before this, and UNKEPT after.
const site = new URL(registration.scope);
const isForUs = ({ url, request }) => url.href.startsWith(site.href) && !request.headers.has(KEEPING);
const pathOf = (url) => url.pathname.slice(site.pathname.length);

// It holds nothing of any one build, so a new worker can take over at once.
addEventListener("install", () => skipWaiting());
workbox.core.clientsClaim();

// These are named by their content, so a kept one is never out of date.
workbox.routing.registerRoute(
  (asked) => isForUs(asked) && /^(\w+\/)?(assets|lessons|lists)\//.test(pathOf(asked.url)),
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
      const folder = Object.keys(UNKEPT).sort().reverse().find((one) => request.url.startsWith(site + one));
      const page = UNKEPT[folder]?.replace("{home}", site + folder);
      return page && new Response(page, { status: 503, headers: { "Content-Type": "text/html" } });
    },
  }],
});
workbox.routing.registerRoute((asked) => isForUs(asked) && asked.request.mode === "navigate", pages);
