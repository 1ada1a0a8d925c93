/** Which build of the site this tab runs. */

import { readRelease } from "./workers/address.js";

export { STORAGE_NAME } from "./workers/address.js";
export const release = readRelease(document.getElementById("release")?.textContent ?? "");
