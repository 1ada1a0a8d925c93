/**
 * What one start of Python leaves to spare the next: its files unpacked, and a snapshot of its memory
 * with our modules imported. They are too large to download, and Python starts without them too.
 */

/** @import {Release} from "../types.js" */

/** The games must never go short of room for their sake. */
const ROOM_NEEDED = 200e6;
const MADE_BY = "X-Made-By";

/** @type {(release: Release, name: string) => URL} */
const addressOf = (release, name) => new URL(`shortcuts/${name}`, release.root);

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
    const { quota = 0, usage = 0 } = await navigator.storage.estimate();
    if (quota - usage < ROOM_NEEDED) return;
    const cache = await caches.open(release.cache);
    await cache.put(addressOf(release, name), new Response(bytes, { headers: { [MADE_BY]: navigator.userAgent } }));
  } catch {
    // The next start is slower, and tries again.
  }
}
