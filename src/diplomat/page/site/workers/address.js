/** Where the site is. Two copies of it on one origin share nothing. */

/** @import {Release} from "../types.js" */

// It is bundled both into site/main.js and into the scripts of site/workers/.
const root = new URL(import.meta.url.replace(/[^/]+\/site\/(workers\/)?[^/]+$/, ""));

export const STORAGE_NAME = `diplomat ${root.pathname}`;

/**
 * @param {string} built what the build wrote into index.html
 * @returns {Release}
 */
export function readRelease(built) {
  const fields = JSON.parse(built);
  return { ...fields, root: root.href, cache: `${STORAGE_NAME} ${fields.version}` };
}
