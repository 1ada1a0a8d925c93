/** Where the coach adds to these pages. */

/**
 * Draws progress charts on the statistics page.
 * @param {HTMLElement} _host an empty section
 * @param {{key: string}} _choice the chosen rules, or "" for all
 */
export function mountProgress(_host, _choice) {}

/**
 * @param {import("./past-game.js").PastGame} _game
 * @returns {string | null} where that game is reviewed
 */
export function reviewAddress(_game) {
  return null;
}

/**
 * @param {string} _id a habit or mistake of the strategy page
 * @returns {string | null} where its lesson is
 */
export function lessonAddress(_id) {
  return null;
}
