/**
 * Serves the site with no network. The build puts `RELEASE` before this, and names it sw.js.
 *
 * A release is installed only once all that starts it is here, and serves every page that is loaded
 * after that. Its files have addresses of their own, and stay for as long as a tab runs it, so
 * releases never mix.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(".", worker.location.href);
const FAMILY = `diplomat ${ROOT.pathname} `;
const CACHE = FAMILY + RELEASE.version;
const AT_ONCE = 4;

const CATALOGUES = Object.values(RELEASE.languages);
/** The game starts without the coach's large files. */
const SPARE = Object.keys(RELEASE.files).filter((path) => /^packed\/(network|data)-/.test(path));
const NEEDED = Object.keys(RELEASE.files).filter((path) => !SPARE.includes(path) && !CATALOGUES.includes(path));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(ROOT.href)) return;
  const path = url.pathname.slice(ROOT.pathname.length);
  event.respondWith((request.mode === "navigate" && pageAt(path)) || serve(request, path));
});

// A page says hello once it has started, and hears which release is here and how much of it.
worker.addEventListener("message", (event) => {
  async function answer() {
    const catalogue = RELEASE.languages[event.data?.language];
    const whole = (await fill(catalogue ? [...NEEDED, catalogue] : NEEDED)).length === 0;
    const lacking = (await fill(SPARE)).length;
    event.source?.postMessage({ version: RELEASE.version, whole, lacking });
    await removeUnusedReleases();
  }
  event.waitUntil(answer());
});

async function install() {
  const lacking = await fill([...NEEDED, ...(await cataloguesInUse())]);
  if (lacking.length > 0) throw new Error(`${lacking} could not be downloaded`);
  await fill(SPARE);
  await worker.skipWaiting();
}

/** Those of the languages that the release before this one keeps. At the first visit, the page says which. */
async function cataloguesInUse() {
  if (!worker.registration.active) return [];
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const kept = (await Promise.all(names.map(async (name) => (await caches.open(name)).keys()))).flat();
  const used = CATALOGUES.filter((path) => kept.some(({ url }) => url.endsWith(path.slice(path.indexOf("/")))));
  return used.length > 0 ? used : [RELEASE.languages.en];
}

/** @param {string} path as any host spells it: `rules`, `de/rules/`, `rules.html` or `rules/index.html` */
function pageAt(path) {
  const parts = path
    .replace(/(^|\/)index(\.html)?$|\.html$/, "")
    .split("/")
    .filter(Boolean);
  const own = Object.hasOwn(RELEASE.languages, parts[0]) ? ` data-language="${parts.shift()}"` : "";
  if (!RELEASE.pages.includes(parts.map((part) => `${part}/`).join(""))) return null;
  const html = RELEASE.html.split("/@root/").join(ROOT.pathname).replace("<html", `<html${own}`);
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function serve(request, path) {
  const kept = await findKept(path);
  if (kept) return kept;
  if (!CATALOGUES.includes(path)) return fetch(request);
  await fill([path]).catch(() => {});
  // With no network, a language that is here is better than none.
  for (const catalogue of [path, ...CATALOGUES]) {
    const found = await findKept(catalogue);
    if (found) return found;
  }
  return fetch(request);
}

/** @param {string} path */
function findKept(path) {
  const where = path in RELEASE.files ? { cacheName: CACHE } : {};
  return caches.match(ROOT.href + path, { ...where, ignoreVary: true }).catch(() => undefined);
}

/**
 * Fetch those that are not here, so that an interrupted attempt is not wasted.
 * @param {string[]} paths
 * @returns {Promise<string[]>} those that could not be had
 */
async function fill(paths) {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const missing = paths.filter((path) => !present.has(ROOT.href + path));
  /** @type {string[]} */
  const lacking = [];
  async function fetchMissing() {
    for (let path = missing.shift(); path; path = missing.shift()) {
      try {
        await cache.put(ROOT.href + path, await fetchExactly(path));
      } catch {
        lacking.push(path);
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchMissing));
  return lacking;
}

/**
 * It keeps none of the host's headers but the type: with `Vary`, a cache would not find it again.
 * @param {string} path
 */
async function fetchExactly(path) {
  const [url, integrity] = [ROOT.href + path, RELEASE.files[path]];
  // These are named by their contents, so an earlier release's copy will do.
  const earlier = path.startsWith("packed/") ? await caches.match(url, { ignoreVary: true }) : undefined;
  const response =
    earlier ??
    (await fetch(url, { integrity, cache: "force-cache" }).catch(() => fetch(url, { integrity, cache: "reload" })));
  const headers = new Headers({ "Content-Type": response.headers.get("Content-Type") ?? "" });
  // A worker takes no policy from its page's <meta>, only from a header.
  if (path.includes("/workers/")) headers.set("Content-Security-Policy", RELEASE.workerPolicy);
  return new Response(response.body, { headers });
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
