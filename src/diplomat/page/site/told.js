/** Remembering what the player has been told in this browser. With nowhere to note it, it is told again. */

import { STORAGE_NAME } from "./release.js";

/** @param {string} what */
export function lastTold(what) {
  try {
    return Number(localStorage.getItem(`${STORAGE_NAME} ${what}`));
  } catch {
    return 0;
  }
}

/** @param {string} what */
export function noteTold(what) {
  try {
    localStorage.setItem(`${STORAGE_NAME} ${what}`, String(Date.now()));
  } catch {
    // See above.
  }
}
