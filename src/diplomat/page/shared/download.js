/** Saving an export's reply as a file. */

import { el } from "./dom.js";

/** Safari reads the file only once the player has agreed to save it. */
const KEEP_MS = 60_000;

/** @param {import("../contract/types.js").Download} file */
export function download({ name, media_type: type, text }) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
