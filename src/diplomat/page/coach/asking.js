/** Asking the coach, which may first have to wait for the solver to be compiled. */

import { api } from "../shared/api.js";

export const PREPARING = "The coach is getting ready. This happens once, and takes about a minute.";
const LOOK_MS = 1500;

/** @type {Promise<{preparing: boolean, newcomer: boolean}> | null} */
let status = null;
/** @type {Promise<void> | null} */
let readiness = null;
let isReady = false;

export function coachStatus() {
  status ??= api("GET", "/api/coach").catch(() => ({ preparing: false, newcomer: false }));
  return status;
}

async function waitUntilReady() {
  while ((await coachStatus()).preparing) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    status = null;
  }
  isReady = true;
}

/**
 * Questions wait here and not at the server, where they would use up the browser's connections.
 * @param {() => void} [onWait] called if the wait will be long
 */
export async function ready(onWait) {
  if (isReady) return;
  readiness ??= waitUntilReady();
  if ((await coachStatus()).preparing) onWait?.();
  await readiness;
}
