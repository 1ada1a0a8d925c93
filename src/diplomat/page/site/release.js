/** Which build of the site this tab runs, and where it is. */

/** @import {Built, Release} from "./types.js" */

/** @type {Built} */
const built = JSON.parse(document.getElementById("release")?.textContent ?? "");
const root = new URL("../..", import.meta.url);

/** Two copies of the site on one origin share nothing. */
export const STORAGE_NAME = `diplomat ${root.pathname}`;

/** @type {Release} */
export const release = { ...built, root: root.href, cache: `${STORAGE_NAME} ${built.version}` };
