/** A copy of the table as it was last confirmed, to paint while Python starts. It is never played from. */

import { release, STORAGE_NAME } from "./release.js";

/** @import {GameState} from "../contract/types.js" */

const KEY = `${STORAGE_NAME} table`;
/** Looking at a game does not make it the one that opens next. */
const LOOKING = ["read_game", "position_after", "preview"];

/**
 * @param {string} name the operation
 * @param {any} reply
 */
export function rememberTable(name, reply) {
  const state = reply?.state ?? reply;
  if (!state?.address || !state.legal || LOOKING.includes(name)) return;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: release.version, state }));
  } catch {
    // Then the next visit waits for Python.
  }
}

/**
 * @param {string} query
 * @returns {GameState | null}
 */
export function lastKnown(query) {
  try {
    const { version, state } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    const isAskedFor = query === "" || `/${query}` === state.address;
    return version === release.version && isAskedFor ? state : null;
  } catch {
    return null;
  }
}
