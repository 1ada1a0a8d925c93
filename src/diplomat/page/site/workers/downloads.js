/** Fetching the large files. They are gzipped by the build, since a static host may not compress. */

/** @import {Packed, Release} from "../types.js" */

const STALLED_MS = 15_000;

/** The first byte of a gzipped file, and of none of ours. */
const GZIP_MARK = 0x1f;

export class DownloadError extends Error {
  why = "cut-off";
  /** The file's path, for the start screen to find out what is wrong with it. */
  detail = "";
}

/**
 * From the browser's cache if it is there. Only a file that unpacks whole is put there.
 * @param {Release} release
 * @param {Packed} file
 * @param {(bytes: number) => void} [onBytes] told how many have arrived, as more do
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(release, file, onBytes = () => {}) {
  const url = new URL(file.url, release.root).href;
  const kept = await self.caches?.match(url, { ignoreVary: true }).catch(() => undefined);
  const unpacked = kept && (await unpack(file, kept.body).catch(() => undefined));
  if (unpacked) return unpacked;
  /** @param {RequestCache} cache */
  async function attempt(cache) {
    const { packed, bytes } = await fetchWhole(file, url, cache, onBytes);
    keep(release, url, packed);
    return bytes;
  }
  try {
    if (kept) await forget(url);
    // The browser's own cache may hold what a hotel's sign-in page sent in this file's place.
    return await attempt("default").catch(() => attempt("reload"));
  } catch (cause) {
    throw Object.assign(new DownloadError(`${file.url} could not be downloaded`, { cause }), { detail: file.url });
  }
}

/**
 * Gzip ends with a length and a checksum, so this fails on a file that was cut off or altered.
 * From a host that labels it as gzip-encoded, it comes already unpacked by the browser.
 * @param {Packed} file
 * @param {ReadableStream | null} body
 */
async function unpack(file, body) {
  if (!body) throw new Error("it is empty");
  const [peek, stream] = body.tee();
  const reader = peek.getReader();
  const { value: first } = await reader.read();
  reader.cancel().catch(() => {});
  const isPacked = first[0] === GZIP_MARK;
  const bytes = await new Response(
    isPacked ? stream.pipeThrough(new DecompressionStream("gzip")) : stream,
  ).arrayBuffer();
  if (bytes.byteLength !== file.unpacked) throw new Error("it is not the file that was built");
  return bytes;
}

/**
 * It is unpacked as it arrives.
 * @param {Packed} file
 * @param {string} url
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onBytes
 */
async function fetchWhole(file, url, cache, onBytes) {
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
        onBytes(Math.min(arrived, file.size));
        onward.enqueue(chunk);
      },
    });
    const bytes = await unpack(file, response.body.pipeThrough(counting));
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
