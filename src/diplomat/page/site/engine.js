/** The page's end of the worker that runs `app` and the database. */

import { showProgress, showStart } from "./start.js";
import { Thinker } from "./thinker.js";

/** @typedef {{status: number, json: string}} Answer */

/** Unless the coach is asked sooner, its Python waits until the first moves have had the processor. */
const TABLE_FIRST_MS = 3000;

/** @type {Map<number, (answer: Answer) => void>} */
const waiting = new Map();
/** Listen for "trouble" and "mended". The worker's message is the event's `data`. */
export const news = new EventTarget();
let calls = 0;

/** @type {{worker?: Worker, early?: Event[]}} gate.js has started it, and kept what it has said so far */
const { worker, early = [] } = /** @type {any} */ (window).playing ?? {};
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
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  } else if (data.type === "think") thinker.think(data.work);
  else if (data.type === "stop") thinker.stop();
  else if (data.type === "progress") showProgress(data.share);
  else if (data.type === "failed") showStart(data.why);
  else news.dispatchEvent(new MessageEvent(data.type, { data }));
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
  const id = ++calls;
  tell({ type: "call", id, name, json: JSON.stringify(fields), data });
  return new Promise((resolve) => waiting.set(id, resolve));
}

// Not before the host, which is made in this same turn, is listening.
setTimeout(() => {
  for (const event of early) hear(event);
  if (worker) worker.onmessage = worker.onerror = hear;
});
started.then(() => setTimeout(() => thinker.start(), TABLE_FIRST_MS));

// Safari freezes a page for the Back button even in the middle of a transaction, which would then
// keep every other page from the games. So the worker ends, and coming back is a fresh start.
addEventListener("pagehide", (event) => event.persisted && worker?.terminate());
addEventListener("pageshow", (event) => event.persisted && location.reload());
