/** Progress has a page of its own. This goes once the statistics page has stopped asking for it. */

/** @param {unknown} _page */
export const createProgress = (_page) => async (/** @type {string} */ _key) => {};
