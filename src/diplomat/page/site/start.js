/** The screen that shows until Python is up. gate.js chooses its first state, and start.html has its words. */

const page = document.documentElement.dataset;

export function canStart() {
  return page.start !== "too-old";
}

/** @param {"downloading" | "ready" | "cut-off" | "crashed"} state */
export function showStart(state) {
  if (page.start !== "cut-off" && page.start !== "crashed") page.start = state;
  // A modal sheet would lie over the message, and keep the keys from its button.
  if (state === "crashed") for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/** @param {number} share of the download, from 0 to 1 */
export function showProgress(share) {
  showStart("downloading");
  document.getElementById("start-progress")?.setAttribute("value", share.toFixed(3));
  const words = document.getElementById("start-words");
  if (words && share >= 1) words.textContent = "Shuffling…";
}
