/** Keeping everything, and taking it elsewhere: backups, the share sheet, installing, and other copies of the site. */

import { backupFile, saveBackup, saveFile } from "../../host/saving.js";
import { el } from "../../shared/dom.js";
import { actionButton } from "../../shared/notices.js";
import { t } from "../../shared/words.js";
import { send } from "./sending.js";

/**
 * Chrome's share sheet refuses JSON, and takes the same as plain text.
 * @param {File} file
 */
const asText = (file) => new File([file], file.name.replace(/\.json$/, ".txt"), { type: "text/plain" });

/**
 * The page's notices are at its top, which may be far from the button.
 * @param {import("../common/page.js").Page} page
 * @param {Element} place what the words are to follow
 * @returns {import("../../host/notices.js").Follower}
 */
function tellingBeside({ shell }, place) {
  const words = el("p", { class: "note", "aria-hidden": "true", hidden: true });
  place.after(words);
  return (id, notice) => {
    shell.notices.post(id, notice);
    Object.assign(words, { textContent: notice?.text, hidden: !notice });
  };
}

/** @param {import("../common/page.js").Page} page */
function setUpSharing(page) {
  const button = page.find("send-backup");
  const show = tellingBeside(page, button);
  const canShare = navigator.canShare?.({ files: [asText(new File(["{}"], "backup.json"))] });
  const label = canShare ? t("moving-share") : t("moving-save");
  button.textContent = label;
  /** @type {File | null} a share sheet opens only just after a press, and making a backup may take longer */
  let ready = null;

  button.addEventListener("click", async () => {
    const [isSecondPress, file] = [ready !== null, ready ?? (await backupFile(page.lastingCall, show))];
    ready = null;
    button.textContent = label;
    if (!file) return;
    if (!canShare) return saveFile(file);
    try {
      await navigator.share({ files: [asText(file)] });
    } catch (error) {
      const { name } = /** @type {Error} */ (error);
      if (name === "NotAllowedError" && !isSecondPress) {
        ready = file;
        button.textContent = t("moving-share-ready");
      } else if (name !== "AbortError" && name !== "InvalidStateError") saveFile(file);
    }
  });
}

/**
 * @param {import("../common/page.js").Page} page
 * @param {import("../../host/host.js").Site} site
 */
async function showSite({ find, signal }, site) {
  const showInstall = () => {
    find("install").hidden = !site.installer();
  };
  showInstall();
  addEventListener("beforeinstallprompt", showInstall, { signal });
  find("install").addEventListener("click", () => {
    site.installer()?.();
    showInstall();
  });
  find("apple-note").hidden = false;
  Object.assign(find("storage-note"), { textContent: await site.storageNote(), hidden: false });
  const copies = (await site.otherCopies()).map(({ path, bring }) =>
    el(
      "div",
      {},
      el("p", {}, t("storage-elsewhere-at", { path })),
      actionButton({ label: t("storage-bring"), run: bring }),
    ),
  );
  find("other-copies").replaceChildren(...copies);
  find("other-copies").hidden = copies.length === 0;
}

/** @param {import("../common/page.js").Page} page */
export async function setUpMoving(page) {
  const { host, lastingCall, find } = page;
  const file = /** @type {HTMLInputElement} */ (find("backup-file"));
  const show = tellingBeside(page, find("saving"));
  find("save-backup").addEventListener("click", () => saveBackup(lastingCall, show));
  find("choose-backup").addEventListener("click", () => file.click());
  file.addEventListener("change", async () => {
    if (file.files?.[0]) await send(page, find("moved"), file.files[0]);
    file.value = "";
  });
  setUpSharing(page);
  if (host.site) await showSite(page, host.site);
}
