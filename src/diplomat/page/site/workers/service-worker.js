/**
 * Serves the site with no network. The build puts `RELEASE` before this, and names it sw.js.
 *
 * A release is installed whole or not at all, and serves every page that is loaded after that. Its
 * files have addresses of their own, and stay for as long as a tab runs it, so releases never mix.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(".", worker.location.href);
const FAMILY = `diplomat ${ROOT.pathname} `;
const CACHE = FAMILY + RELEASE.version;
const AT_ONCE = 4;

worker.addEventListener("install", (event) => {
  // Where it can, the browser serves the page's many small files from the caches without asking here.
  const route = { condition: { urlPattern: `${ROOT.href}static-*` }, source: "cache" };
  const routed = Promise.resolve().then(() => /** @type {any} */ (event).addRoutes(route));
  routed.catch(() => {});
  event.waitUntil(fill().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(ROOT.href)) return;
  const path = url.pathname.slice(ROOT.pathname.length);
  if (request.mode === "navigate" && RELEASE.pages.includes(path)) {
    event.respondWith(new Response(RELEASE.html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  } else {
    event.respondWith(serve(request, path));
  }
});

// A page says hello once it has started, and hears which release is here and whether it is whole.
worker.addEventListener("message", (event) => {
  const tell = (/** @type {boolean} */ whole) => event.source?.postMessage({ version: RELEASE.version, whole });
  const filled = fill().then(
    () => tell(true),
    () => tell(false),
  );
  event.waitUntil(filled.then(removeUnusedReleases));
});

/**
 * @param {Request} request
 * @param {string} path
 */
async function serve(request, path) {
  const where = path in RELEASE.files ? { cacheName: CACHE } : {};
  const kept = await caches.match(request.url, where).catch(() => undefined);
  return kept ?? fetch(request);
}

/**
 * A worker takes no policy from its page's <meta>, only from a header.
 * @param {Response} response
 */
function withPolicy(response) {
  const headers = new Headers(response.headers);
  headers.set("Content-Security-Policy", RELEASE.workerPolicy);
  return new Response(response.body, { status: response.status, headers });
}

/** Fetch what is missing, so that an interrupted attempt is not wasted. */
async function fill() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(RELEASE.files).filter((path) => !present.has(new URL(path, ROOT).href));
  async function fetchMissing() {
    for (let path = missing.shift(); path; path = missing.shift()) {
      const url = new URL(path, ROOT);
      // These are named by their contents, so an earlier release's copy will do.
      const earlier = path.startsWith("packed/") ? await caches.match(url) : undefined;
      const response = earlier ?? (await fetchExactly(url, RELEASE.files[path]));
      await cache.put(url, path.includes("/workers/") ? withPolicy(response) : response);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchMissing));
}

/**
 * @param {URL} url
 * @param {string} integrity
 */
function fetchExactly(url, integrity) {
  return fetch(url, { integrity, cache: "force-cache" }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

/** Each tab holds a lock named after its release's cache. */
async function removeUnusedReleases() {
  const names = await caches.keys();
  const { held = [] } = await navigator.locks.query();
  const { installing, waiting } = worker.registration;
  if (installing || waiting) return;
  const used = [CACHE, ...held.map((lock) => lock.name)];
  for (const name of names) {
    if (name.startsWith(FAMILY) && !used.includes(name)) await caches.delete(name);
  }
}
