/** Until coach.js calls installCourse itself. */

export const TUTORIAL = "tutorial";

/** @param {any} table @param {unknown} _questions @param {{openCourse: () => unknown}} course @param {unknown} _begin */
export const createLessons = (table, _questions, { openCourse }, _begin) => ({
  openLessons: openCourse,
  beginLesson: (/** @type {string} */ name, /** @type {unknown} */ of = undefined) =>
    of === undefined && table.go(`/?lesson=${name}`),
});
