/**
 * What one start of Python leaves to spare the next: its files unpacked, and a snapshot of its memory
 * with our modules imported. They are too large to download, and Python starts without them too.
 *
 * No browser tells truly how much room there is. So they are simply tried, and give way to the games.
 */

/** @import {Release} from "../types.js" */

const MADE_BY = "X-Made-By";
const FOLDER = "shortcuts/";
/** Stands where they were, so that this release does not fill the storage with them again. */
const NO_ROOM = "no-room";

/** @type {(release: Release, name: string) => URL} */
const addressOf = (release, name) => new URL(FOLDER + name, release.root);

/**
 * @param {Release} release
 * @param {string} name
 */
export async function findShortcut(release, name) {
  try {
    const kept = await caches.match(addressOf(release, name), { cacheName: release.cache });
    // Pyodide adapts itself to the browser as it starts, so another version of that begins afresh.
    return kept?.headers.get(MADE_BY) === navigator.userAgent ? await kept.arrayBuffer() : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Release} release
 * @param {string} name
 * @param {() => BufferSource} make called at once
 */
export async function keepShortcut(release, name, make) {
  try {
    const bytes = make();
    const cache = await caches.open(release.cache);
    if (await cache.match(addressOf(release, NO_ROOM))) return;
    await cache.put(addressOf(release, name), new Response(bytes, { headers: { [MADE_BY]: navigator.userAgent } }));
  } catch (error) {
    if (error instanceof DOMException && error.name === "QuotaExceededError") await dropShortcuts(release);
  }
}

/**
 * @param {Release} release
 * @returns {Promise<boolean>} whether that has made any room
 */
export async function dropShortcuts(release) {
  try {
    const cache = await caches.open(release.cache);
    const [folder, mark] = [addressOf(release, "").href, addressOf(release, NO_ROOM).href];
    const kept = (await cache.keys()).filter(({ url }) => url.startsWith(folder) && url !== mark);
    await Promise.all(kept.map((request) => cache.delete(request)));
    await cache.put(mark, new Response()).catch(() => {});
    return kept.length > 0;
  } catch {
    return false;
  }
}
