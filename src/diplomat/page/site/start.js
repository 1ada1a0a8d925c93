/** The screen that shows until Python is up. gate.js chooses its first state, and start.html has its words. */

const page = document.documentElement.dataset;

export function canStart() {
  return page.start !== "too-old";
}

/**
 * @param {"downloading" | "ready" | "cut-off" | "refused" | "crashed"} state
 * @param {string} [detail] the file that was cut off, or the browser's own words
 */
export function showStart(state, detail) {
  if (state !== "downloading" && state !== "ready") {
    dispatchEvent(new CustomEvent("start-failed", { detail: { why: state, detail } }));
  } else if (!("failed" in page)) page.start = state;
}

/** @param {number} share of the download, from 0 to 1 */
export function showProgress(share) {
  if (page.start !== "ready") showStart("downloading");
  document.getElementById("start-progress")?.setAttribute("value", share.toFixed(3));
}
