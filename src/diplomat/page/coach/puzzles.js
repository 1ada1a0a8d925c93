/** Until coach.js calls installCourse itself. */

/** @param {unknown} _table @param {unknown} _questions @param {{openPuzzles: () => unknown}} course */
export const createPuzzles = (_table, _questions, { openPuzzles }) => ({
  openPuzzles,
  beginPuzzle: (/** @type {string} */ _choice) => {},
});
