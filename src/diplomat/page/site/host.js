/** The static site as the page's host. */

import { Failure } from "../host/host.js";
import { sayError } from "../shared/words.js";
import { ask, started } from "./engine.js";
import { lastKnown, rememberTable } from "./last-table.js";
import { holdRelease, keepOffline } from "./offline.js";
import { release } from "./release.js";
import { watchStorage } from "./safekeeping.js";

/** @import {Host} from "../host/host.js" */
/** @import {Notice} from "../shared/notices.js" */

/** The first hint comes before the files that are needed only offline. */
const HEAD_START_MS = 2000;

/** @returns {Host} */
export function siteHost() {
  /** @type {((id: string, notice: Notice | null) => void)[]} */
  const listeners = [];
  /** @type {(typeof listeners)[0]} */
  const show = (id, notice) => {
    for (const listener of listeners) listener(id, notice);
  };

  /** @type {Host["call"]} */
  async function call(name, request, { signal } = {}) {
    signal?.throwIfAborted();
    const { status, json } = await unlessAborted(ask(name, request), signal);
    const reply = JSON.parse(json);
    if (status !== 200) throw new Failure(sayError(reply), status);
    rememberTable(name, reply);
    storage.noteCall(name, request, reply);
    return reply;
  }

  const storage = watchStorage(call, show);
  holdRelease();
  started.then(() => setTimeout(keepOffline, HEAD_START_MS, show));
  const licences = new URL("licences.txt", release.root).href;
  return { call, lastKnown, licences, onNotice: (listener) => listeners.push(listener), site: storage.site };
}

/**
 * @template Result
 * @param {Promise<Result>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<Result>}
 */
function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    promise.then(resolve).finally(() => signal?.removeEventListener("abort", abort));
  });
}
