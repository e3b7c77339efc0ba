// The service worker. Each release has a cache of its own and takes over only once that is complete.
// Files under assets/ are named by their content, so a page can never get another release's.
// The site build puts the release's manifest before this file.

const sw = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = sw.registration.scope;

// Other sites, and other copies of Lacuna, may share the origin. No URL holds a space.
const cachePrefix = `lacuna ${scope} `;
const cacheName = cachePrefix + manifest.id;

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

/**
 * Finds a file in this release's cache or, if it is named by its content, in an earlier one's.
 * @param {string} path
 */
async function cached(path) {
  for (const name of path.startsWith("assets/") ? await ownCaches() : [cacheName]) {
    const response = await caches.match(scope + path, { cacheName: name, ignoreVary: true });
    if (response) return response;
  }
}

/** Adds what the cache lacks: everything at first, and again if something has cleared it. */
async function fill() {
  const cache = await caches.open(cacheName);
  for (const [path, integrity] of Object.entries(manifest.files)) {
    if (await cache.match(scope + path, { ignoreVary: true })) continue;
    const response = (await cached(path)) ?? (await fetch(scope + path, { integrity, cache: "no-cache" }));
    await cache.put(scope + path, response);
  }
  // The page comes from the manifest, since a host may still serve the last release's, or rewrite it.
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await cache.put(scope + "index.html", new Response(manifest.page, { headers }));
}

/** Deletes other releases, unless an open page or an arriving release may need them. */
async function prune() {
  const names = await ownCaches();
  const pages = await sw.clients.matchAll();
  if (pages.length > 1 || sw.registration.installing || sw.registration.waiting) return;
  await Promise.all(names.filter((name) => name !== cacheName).map((name) => caches.delete(name)));
}

sw.addEventListener("install", (event) => event.waitUntil(fill().then(() => sw.skipWaiting())));

sw.addEventListener("activate", (event) => event.waitUntil(sw.clients.claim()));

sw.addEventListener("message", (event) => {
  const answer = async () => {
    if (event.data === manifest.id) await fill().then(prune);
    event.source?.postMessage(manifest.id);
  };
  event.waitUntil(answer());
});

sw.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (path !== "index.html" && !path.startsWith("assets/") && !Object.hasOwn(manifest.files, path)) return;
  event.respondWith(cached(path).then((response) => response ?? fetch(request)));
});
