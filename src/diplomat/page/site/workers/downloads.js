/** Fetching the large files. They are gzipped by the build, since a static host may not compress. */

/** @import {Packed, Release} from "../types.js" */

const STALLED_MS = 15_000;

export class DownloadError extends Error {}

/**
 * From the browser's cache if it is there. Only a file that unpacks whole is put there.
 * @param {Release} release
 * @param {Packed} file
 * @param {(bytes: number) => void} [onBytes] told how many have arrived, as more do
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(release, file, onBytes = () => {}) {
  const url = new URL(file.url, release.root).href;
  const kept = await self.caches?.match(url).catch(() => undefined);
  const unpacked = kept && (await unpack(kept.body).catch(() => undefined));
  if (unpacked) return unpacked;
  /** @param {RequestCache} cache */
  async function attempt(cache) {
    const { packed, bytes } = await fetchWhole(url, cache, onBytes);
    keep(release, url, packed);
    return bytes;
  }
  try {
    if (kept) await forget(url);
    // The browser's own cache may hold what a hotel's sign-in page sent in this file's place.
    return await attempt("default").catch(() => attempt("reload"));
  } catch (cause) {
    throw new DownloadError(`${file.url} could not be downloaded`, { cause });
  }
}

/**
 * Gzip ends with a length and a checksum, so this fails on a file that was cut off or altered.
 * @param {ReadableStream | null} packed
 */
function unpack(packed) {
  return new Response(packed?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * It is unpacked as it arrives.
 * @param {string} url
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onBytes
 */
async function fetchWhole(url, cache, onBytes) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALLED_MS);
  let timer = watch();
  try {
    const response = await fetch(url, { cache, signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    /** @type {BlobPart[]} */
    const chunks = [];
    let arrived = 0;
    const counting = new TransformStream({
      transform(chunk, onward) {
        clearTimeout(timer);
        timer = watch();
        chunks.push(chunk);
        arrived += chunk.length;
        onBytes(arrived);
        onward.enqueue(chunk);
      },
    });
    const bytes = await unpack(response.body.pipeThrough(counting));
    return { bytes, packed: await new Blob(chunks).arrayBuffer() };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Release} release
 * @param {string} url
 * @param {ArrayBuffer} packed
 */
async function keep(release, url, packed) {
  try {
    await (await caches.open(release.cache)).put(url, new Response(packed));
  } catch {
    // With no room or no cache, the game still runs. It is fetched again next time.
  }
}

/** @param {string} url */
async function forget(url) {
  for (const name of await caches.keys()) await (await caches.open(name)).delete(url);
}
