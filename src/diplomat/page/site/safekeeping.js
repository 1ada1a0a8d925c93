/** Asking the browser to keep the games, and telling the player when it cannot, may not, or has not. */

import { saveBackup, saveFile } from "../host/saving.js";
import { t } from "../shared/words.js";
import { news, started, tell } from "./engine.js";
import { installer, offerImportIfNewlyInstalled } from "./installing.js";
import { worksOffline } from "./offline.js";
import { offerOtherCopies, otherCopies } from "./other-copies.js";
import { STORAGE_NAME } from "./release.js";
import { lastTold, noteTold } from "./told.js";
import { askStore } from "./workers/indexed.js";

/** @import {Call, Site} from "../host/host.js" */
/** @import {Follower} from "../host/notices.js" */
/** @import {Notice} from "../shared/notices.js" */
/** @import {Trouble} from "./workers/storage.js" */

const WARN_EVERY_MS = 30 * 24 * 60 * 60 * 1000;
/** By then there is something to lose, and the player has settled in. */
const MOVES_BEFORE_WARNING = 12;

/**
 * @param {Call} call
 * @param {Follower} show
 */
export function watchStorage(call, show) {
  let isSaving = true;
  let moves = 0;
  let hasAsked = false;

  const backup = { label: t("transfer-save-backup"), run: () => saveBackup(call, show), primary: true };
  const playOn = { label: t("storage-play-unsaved"), run: () => tell({ type: "stop-saving" }) };
  const reload = { label: t("storage-load-newer"), run: () => location.reload(), primary: true };
  /** @type {Record<Trouble, Notice>} */
  const notices = {
    full: { text: t("storage-full"), actions: [backup, playOn], closable: false, rank: "loss" },
    refused: { text: t("storage-refused"), actions: [backup, playOn], closable: false, rank: "loss" },
    blocked: { text: t("storage-blocked"), actions: [playOn], closable: false, rank: "loss" },
    unsaved: { text: t("storage-unsaved"), actions: [backup], rank: "loss" },
    newer: { text: t("storage-newer"), actions: [reload], closable: false, rank: "loss" },
  };

  news.addEventListener("trouble", (event) => {
    /** @type {Trouble | null} */
    const trouble = /** @type {MessageEvent} */ (event).data.trouble;
    isSaving &&= trouble !== "unsaved";
    show("storage", trouble && notices[trouble]);
  });
  news.addEventListener("checking", (event) => {
    const { isChecking } = /** @type {MessageEvent} */ (event).data;
    show("checking", isChecking ? { text: t("storage-checking"), closable: false } : null);
  });
  // A new worker has the storage again.
  news.addEventListener("started", () => isSaving && show("storage", null));
  news.addEventListener("mended", () => tellOfDamage(show));
  started.then(() => {
    tellOfDamage(show);
    offerOtherCopies(show);
    offerImportIfNewlyInstalled(call, show);
  });

  async function warnIfUnsafe() {
    if (!isSaving) show("storage", notices.unsaved);
    else if (!(await isPersistent()) && Date.now() - lastTold("warned") > WARN_EVERY_MS) {
      noteTold("warned");
      const actions = [{ label: t("storage-keep-safe"), href: "/transfer#everything" }];
      show("evictable", { text: t("storage-may-clear"), actions, rank: "offer" });
    }
  }

  return {
    /**
     * @param {string} name an operation that has been done
     * @param {any} request
     * @param {any} reply
     */
    noteCall(name, request, reply) {
      const isMove = name === "act" && reply.outcome === "done" && request.action.type === "move";
      if (name === "export_backup_part") show("evictable", null);
      // Firefox asks the player, so this waits until there is something to keep.
      if (!hasAsked && (isMove || name === "import_file" || name === "merge_import")) {
        hasAsked = true;
        navigator.storage?.persist?.().catch(() => {});
      }
      if (isMove && ++moves === MOVES_BEFORE_WARNING) warnIfUnsafe();
    },

    /** @type {Site} */
    site: {
      async storageNote() {
        if (!isSaving) return t("storage-unsaved");
        const kept = (await isPersistent()) ? t("storage-note-kept") : t("storage-note-may-clear");
        return worksOffline() ? `${kept} ${t("storage-note-offline")}` : kept;
      },
      otherCopies: () => otherCopies(show),
      installer: () => installer(backup),
    },
  };
}

function isPersistent() {
  return navigator.storage?.persisted?.().catch(() => false);
}

/**
 * A damaged file stays in the storage, and its notice comes at every visit, until that is dismissed.
 * @param {Follower} show
 */
async function tellOfDamage(show) {
  for (const key of await askStore(STORAGE_NAME, "damaged", (files) => files.getAllKeys()).catch(() => [])) {
    const [time, isExact, games] = /** @type {number[]} */ (key);
    async function save() {
      const bytes = await askStore(STORAGE_NAME, "damaged", (files) => files.get(key));
      if (bytes) saveFile(new File([bytes], "diplomat-damaged.sqlite3", { type: "application/x-sqlite3" }));
    }
    show(`mended-${time}`, {
      text: isExact ? t("storage-mended-exactly") : t("storage-mended", { games }),
      rank: "loss",
      actions: [{ label: t("storage-save-damaged"), run: save }],
      onDismiss: () => askStore(STORAGE_NAME, "damaged", (files) => files.delete(key), "readwrite").catch(() => {}),
    });
  }
}
