/** The worker that thinks: diplomat.browser.thinking, with no database. */

import { DownloadError, download } from "./downloads.js";
import { startPython } from "./python.js";

/** @import {Release} from "../types.js" */

/** @type {ReturnType<typeof start>} */
let started;

/** @param {{release: Release, memoryMb: number}} message */
async function start({ release, memoryMb }) {
  const python = await startPython(release);
  // A link to nothing is listed with its folder's files, and fails to open until the file is fetched.
  for (const path of Object.keys(release.later)) python.FS.symlink("/absent", path);
  const thinking = python.pyimport("diplomat.browser.thinking");
  thinking.prepare(memoryMb);
  return { release, files: python.FS, think: thinking.think };
}

/** @param {string} url */
function exists(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  try {
    request.send();
  } catch {
    return false;
  }
  return request.status === 200;
}

/** @param {{work: Uint8Array, wanted: string}} message */
async function think({ work, wanted }) {
  const { release, files, think } = await started;
  const report = (/** @type {any} */ partial) => postMessage({ type: "report", pickled: partial.toJs() });
  for (;;) {
    const outcome = think(work, () => exists(wanted), report);
    if (typeof outcome !== "string") {
      postMessage({ type: "done", pickled: outcome.toJs() });
      return outcome.destroy();
    }
    try {
      const bytes = await download(release, release.later[outcome]);
      files.unlink(outcome);
      files.writeFile(outcome, new Uint8Array(bytes));
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
      return postMessage({ type: "lost", why: "cut-off" });
    }
  }
}

/** @param {unknown} error */
function fail(error) {
  if (!(error instanceof DownloadError)) console.error(error);
  postMessage({ type: "failed", why: error instanceof DownloadError ? "cut-off" : "crashed" });
}

addEventListener("message", ({ data }) => {
  if (data.type === "start") started = start(data);
  (data.type === "start" ? started : think(data)).catch(fail);
});
