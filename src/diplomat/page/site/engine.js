/** The page's end of the worker that runs `app` and the database. */

import { STORAGE_NAME } from "./release.js";
import { showProgress, showStart } from "./start.js";
import { Thinker } from "./thinker.js";
import { startWorker } from "./worker.js";
import { askStore } from "./workers/indexed.js";

/** @typedef {{status: number, json: string}} Answer */

/** Unless the coach is asked sooner, its Python waits until the first moves have had the processor. */
const TABLE_FIRST_MS = 3000;
/** A new worker that loses its storage sooner than this is not the cure. */
const BETWEEN_WORKERS_MS = 10_000;

/** @type {Map<number, {call: object, resolve: (answer: Answer) => void}>} */
const waiting = new Map();
/** Listen for "trouble", "checking" and "mended". The worker's message is the event's `data`. */
export const news = new EventTarget();
let replacedAt = Number.NEGATIVE_INFINITY;
let calls = 0;

/** @type {{worker?: Worker, early?: Event[]}} gate.js has started it, and kept what it has said so far */
const first = /** @type {any} */ (window).playing ?? {};
let { worker } = first;
const thinker = new Thinker(tell);

/** Settles when Python is up. */
export const started = new Promise((resolve) => news.addEventListener("started", resolve));

/** @param {Event} event */
function hear(event) {
  if (!(event instanceof MessageEvent)) {
    // A script that did not arrive gives a bare event.
    return showStart(event instanceof ErrorEvent && event.message ? "crashed" : "cut-off");
  }
  const { data } = event;
  if (data.type === "answer") {
    waiting.get(data.id)?.resolve(data);
    waiting.delete(data.id);
  } else if (data.type === "think") thinker.think(data.work);
  else if (data.type === "stop") thinker.stop();
  else if (data.type === "progress") showProgress(data.share);
  else if (data.type === "failed") showStart(data.why, data.detail);
  else if (data.type === "disconnected") replaceWorker();
  else news.dispatchEvent(new MessageEvent(data.type, { data }));
}

/**
 * In WebKit a worker that has lost its IndexedDB never gets it back, though the page and a new worker do.
 * If the page cannot see the games either, the old worker holds the only copy, and stays.
 */
async function replaceWorker() {
  const isStored = await askStore(STORAGE_NAME, "head", (heads) => heads.count()).catch(() => 0);
  if (!isStored || performance.now() - replacedAt < BETWEEN_WORKERS_MS) return tell({ type: "carry-on" });
  replacedAt = performance.now();
  worker?.terminate();
  thinker.end();
  worker = Object.assign(startWorker(), { onmessage: hear, onerror: hear });
  for (const { call } of waiting.values()) tell(call);
}

/** @param {object} message */
export function tell(message) {
  worker?.postMessage(message);
}

/**
 * @param {string} name an operation of `app`
 * @param {Record<string, any>} request
 * @returns {Promise<Answer>} once whatever it changed is stored
 */
export function ask(name, { data, ...fields }) {
  const call = { type: "call", id: ++calls, name, json: JSON.stringify(fields), data };
  tell(call);
  return new Promise((resolve) => waiting.set(call.id, { call, resolve }));
}

// Not before the host, which is made in this same turn, is listening.
setTimeout(() => {
  for (const event of first.early ?? []) hear(event);
  if (worker) worker.onmessage = worker.onerror = hear;
});
started.then(() => setTimeout(() => thinker.start(), TABLE_FIRST_MS));

// Safari freezes a page for the Back button even in the middle of a transaction, which would then
// keep every other page from the games. So the worker ends, and coming back is a fresh start.
// Whatever part of a change is then committed, workers/copies.js finds a whole file.
addEventListener("pagehide", (event) => event.persisted && worker?.terminate());
addEventListener("pageshow", (event) => event.persisted && location.reload());
