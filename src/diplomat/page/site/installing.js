/** Installing the site as an app. On Apple's devices the app then has a storage of its own, which is empty. */

import { openSheet } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { actionButton } from "../shared/notices.js";
import { rich, t } from "../shared/words.js";
import { lastTold, noteTold } from "./told.js";

/** @import {Call} from "../host/host.js" */
/** @import {Offer} from "../shared/notices.js" */

/** Every browser on iOS is WebKit, and an iPad calls itself a Mac. */
const IS_APPLE = navigator.vendor.startsWith("Apple") && /Mac OS X/.test(navigator.userAgent);
const IS_INSTALLED = matchMedia("(display-mode: standalone)").matches || !!(/** @type {any} */ (navigator).standalone);

/** @type {{prompt: () => Promise<unknown>} | null} Chromium's, which can be used once */
let offer = null;

addEventListener("beforeinstallprompt", (event) => {
  offer = /** @type {any} */ (event);
  // Or a phone would lay its own bar over the cards.
  event.preventDefault();
});
addEventListener("appinstalled", () => {
  offer = null;
});

function acceptOffer() {
  offer?.prompt().catch(() => {});
  offer = null;
}

/** @param {Offer} backup */
function showAppleSteps(backup) {
  const adding = navigator.maxTouchPoints > 0 ? rich("install-apple-home") : rich("install-apple-dock");
  const steps = el(
    "ol",
    { class: "stack" },
    el("li", {}, el("p", {}, t("install-apple-backup")), actionButton(backup)),
    el("li", {}, ...adding),
    el("li", {}, ...rich("install-apple-import")),
  );
  openSheet(t("install-title"), el("p", {}, t("install-apple-empty")), steps);
}

/** @param {Offer} backup */
export function installer(backup) {
  if (IS_INSTALLED) return null;
  if (offer) return acceptOffer;
  return IS_APPLE ? () => showAppleSteps(backup) : null;
}

/**
 * @param {Call} call
 * @param {import("../host/notices.js").Follower} show
 */
export async function offerImportIfNewlyInstalled(call, show) {
  if (!IS_APPLE || !IS_INSTALLED || lastTold("installed")) return;
  const { total } = await call("history", { limit: 1 }).catch(() => ({ total: 1 }));
  if (total > 0) return;
  const end = () => {
    noteTold("installed");
    show("installed", null);
  };
  const actions = [{ label: t("install-import"), href: "/transfer#moving", primary: true }];
  show("installed", { text: t("install-first-start"), actions, onDismiss: end });
  addEventListener("backupimported", end, { once: true });
}
