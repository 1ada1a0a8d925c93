/** A copy of the table as it was last confirmed, to paint while Python starts. It is never played from. */

import { release, STORAGE_NAME } from "./release.js";

/** @import {GameState} from "../contract/types.js" */

const KEY = `${STORAGE_NAME} table`;
/** Looking at a game does not make it the one that opens next. */
const LOOKING = ["read_game", "position_after", "preview"];
/** Parts of a link that choose no game: the language, and what other sites add to count clicks. */
const NO_GAME = /^(lang|ref|utm_.*|.*clid)$/;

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
 * For a newcomer, it is the first table that the build has prepared.
 * @param {string} query
 * @returns {GameState | null}
 */
export function lastKnown(query) {
  const asked = new URLSearchParams(query);
  for (const name of [...asked.keys()]) if (NO_GAME.test(name)) asked.delete(name);
  try {
    const stored = localStorage.getItem(KEY);
    const { version, state } = stored ? JSON.parse(stored) : { version: release.version, state: firstTable() };
    const isAskedFor = `${asked}` === "" || `/?${asked}` === state.address;
    return version === release.version && isAskedFor ? state : null;
  } catch {
    return null;
  }
}

/** It has no id, as the game is not stored yet. */
const firstTable = () => JSON.parse(document.getElementById("opening")?.textContent ?? "");
