/** Asking the browser to keep the games, and telling the player when it cannot or may not. */

import { download } from "../shared/download.js";
import { news, tell } from "./engine.js";
import { worksOffline } from "./offline.js";
import { STORAGE_NAME } from "./release.js";

/** @import {Call} from "../host/host.js" */
/** @import {Notice} from "../shared/notices.js" */
/** @import {Trouble} from "./types.js" */

const WARNED = `${STORAGE_NAME} warned`;
const WARN_EVERY_MS = 30 * 24 * 60 * 60 * 1000;
/** By then there is something to lose, and the player has settled in. */
const ACTIONS_BEFORE_WARNING = 12;
const UNSAVED = "This browser is not saving your games: they last only until this tab is closed.";
const EVICTABLE =
  "This browser may clear your games if space runs short, or after a long absence. " +
  "Keep a backup, or install this site as an app.";

/**
 * @param {Call} call
 * @param {(id: string, notice: Notice | null) => void} show
 */
export function watchStorage(call, show) {
  let isSaving = true;
  let actions = 0;

  async function saveBackup() {
    try {
      download(await call("export_backup", {}));
      show("evictable", null);
    } catch (error) {
      show("backup", { text: /** @type {Error} */ (error).message });
    }
  }

  const backup = { label: "Save a backup", run: saveBackup, primary: true };
  const playOn = { label: "Play on unsaved", run: () => tell({ type: "stop-saving" }) };
  /** @type {Record<Trouble, Notice>} */
  const notices = {
    full: {
      text: "Storage is full, so moves cannot be saved. Your games are unharmed. Free some space, and play on.",
      actions: [backup, playOn],
      closable: false,
    },
    refused: {
      text: "This browser is refusing to save moves. Your games are unharmed. Restarting it may help.",
      actions: [backup, playOn],
      closable: false,
    },
    unsaved: { text: `${UNSAVED} Its storage is full or switched off.`, actions: [backup] },
    newer: {
      text: "Your games were saved by a newer version of Diplomat, and have been left untouched.",
      actions: [{ label: "Load the new version", run: () => location.reload(), primary: true }],
      closable: false,
    },
  };

  news.addEventListener("trouble", (event) => {
    /** @type {Trouble | null} */
    const trouble = /** @type {MessageEvent} */ (event).data.trouble;
    isSaving &&= trouble !== "unsaved";
    show("storage", trouble && notices[trouble]);
  });
  news.addEventListener("mended", (event) => {
    const { text, file } = /** @type {MessageEvent} */ (event).data;
    const run = () => download({ name: "diplomat-damaged.sqlite3", media_type: "application/x-sqlite3", text: file });
    show("mended", { text, actions: [{ label: "Save the damaged file", run }] });
  });

  async function warnIfUnsafe() {
    if (!isSaving) show("storage", notices.unsaved);
    else if (!(await isPersistent()) && isTimeToWarn()) show("evictable", { text: EVICTABLE, actions: [backup] });
  }

  return {
    /** @param {string} name an operation that has been done */
    noteCall(name) {
      if (name !== "act" && name !== "import_file") return;
      // Firefox asks the player, so this waits until there is something to keep.
      if (++actions === 1) navigator.storage?.persist?.().catch(() => {});
      if (actions === ACTIONS_BEFORE_WARNING) warnIfUnsafe();
    },

    async describe() {
      if (!isSaving) return `${UNSAVED} Save a backup before you go.`;
      const kept = (await isPersistent()) ? "It has agreed to keep them until you clear this site's data." : EVICTABLE;
      const offline = worksOffline() ? " Diplomat works here with no network." : "";
      return `Your games are kept in this browser, and sent nowhere. ${kept}${offline}`;
    },
  };
}

function isPersistent() {
  return navigator.storage?.persisted?.().catch(() => false);
}

function isTimeToWarn() {
  try {
    if (Date.now() - Number(localStorage.getItem(WARNED)) < WARN_EVERY_MS) return false;
    localStorage.setItem(WARNED, String(Date.now()));
  } catch {
    // With nowhere to note it, the warning comes at every visit.
  }
  return true;
}
