/**
 * The page's end of the worker that runs `app` and the database.
 * index.html loads this by itself too, so that Python starts while the page's modules load.
 */

import { release, STORAGE_NAME } from "./release.js";
import { canStart, showProgress, showStart } from "./start.js";
import { Thinker } from "./thinker.js";

/** @typedef {{status: number, json: string}} Answer */

/** The table opens, and takes any input that has waited, before a second Python competes with it. */
const TABLE_FIRST_MS = 200;

/** @type {Map<number, (answer: Answer) => void>} */
const waiting = new Map();
/** Listen for "trouble" and "mended". The worker's message is the event's `data`. */
export const news = new EventTarget();
let calls = 0;

const worker = canStart() ? new Worker(new URL("workers/playing.js", import.meta.url), { type: "module" }) : null;
const thinker = new Thinker(tell);

/** Settles when Python is up. */
export const started = new Promise((resolve) => {
  worker?.addEventListener("message", ({ data }) => {
    if (data.type === "answer") {
      waiting.get(data.id)?.(data);
      waiting.delete(data.id);
    } else if (data.type === "think") thinker.think(data.work);
    else if (data.type === "stop") thinker.stop();
    else if (data.type === "progress") showProgress(data.share);
    else if (data.type === "failed") showStart(data.why);
    else if (data.type === "started") resolve(undefined);
    else news.dispatchEvent(new MessageEvent(data.type, { data }));
  });
});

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
  const id = ++calls;
  tell({ type: "call", id, name, json: JSON.stringify(fields), data });
  return new Promise((resolve) => waiting.set(id, resolve));
}

// A script that did not arrive gives a bare event.
worker?.addEventListener("error", (event) => showStart(event.message ? "crashed" : "cut-off"));
tell({ type: "start", release, storageName: STORAGE_NAME });
started.then(() => setTimeout(() => thinker.start(), TABLE_FIRST_MS));
