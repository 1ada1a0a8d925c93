/** Where the coach adds to these pages. */

import { showProgress } from "../coach/progress.js";
import { attempt } from "./page.js";

/**
 * Draws progress charts on the statistics page.
 * @param {HTMLElement} host an empty section
 * @param {{key: string}} choice the chosen rules, or "" for all
 */
export function mountProgress(host, { key }) {
  attempt(() => showProgress(host, key));
}

/**
 * @param {import("./past-game.js").PastGame} game
 * @returns {string | null} where that game is reviewed
 */
export function reviewAddress({ id, moves }) {
  return moves > 0 ? `/review?id=${id}` : null;
}

/**
 * @param {string} id a habit or mistake of the strategy page
 * @returns {string | null} where its lesson is
 */
export function lessonAddress(id) {
  return `/?lesson=${id}`;
}
