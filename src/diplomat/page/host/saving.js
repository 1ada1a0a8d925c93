/** Saving a backup from anywhere, with its progress and any failure told in a notice. */

import { t } from "../shared/words.js";
import { makeBackup } from "./backups.js";
import { Failure } from "./host.js";

/** @import {Call} from "./host.js" */
/** @import {Follower} from "./notices.js" */

/** Safari reads the file only once the player has agreed to save it. */
const KEEP_MS = 60_000;

/** @type {Promise<File | null> | null} a second press must not make a second backup */
let making = null;

/** @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/**
 * @param {Call} call
 * @param {Follower} show
 * @returns {Promise<File | null>} null if it failed, or is being made already
 */
export async function backupFile(call, show) {
  if (making) return null;
  const onShare = (/** @type {number} */ share) =>
    show("backup", { text: t("transfer-saving", { share }), rank: "loss", closable: false, quiet: true });
  try {
    making = makeBackup(call, onShare);
    const file = await making;
    show("backup", null);
    return file;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    show("backup", { text: error.message, rank: "loss" });
    return null;
  } finally {
    making = null;
  }
}

/**
 * @param {Call} call
 * @param {Follower} show
 */
export async function saveBackup(call, show) {
  const file = await backupFile(call, show);
  if (file) saveFile(file);
}
