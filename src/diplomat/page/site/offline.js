/** Keeping the site for use with no network, and hearing of new releases. */

import { language } from "../shared/language.js";
import { t } from "../shared/words.js";
import { release } from "./release.js";

/** @import {Notice} from "../shared/notices.js" */

const LOOK_EVERY_MS = 60 * 60 * 1000;
/** A new release may take over before anything here is listening. */
const FIRST_CONTROLLER = navigator.serviceWorker?.controller;

export function worksOffline() {
  return document.documentElement.dataset.offline === "ready";
}

/** The service worker keeps a release's files while any tab holds this lock. */
export function holdRelease() {
  navigator.locks?.request(release.cache, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

/** @param {(id: string, notice: Notice | null) => void} show */
export function keepOffline(show) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let replaced = workers.controller !== FIRST_CONTROLLER;
  let lookedAt = 0;
  const told = new Set();

  /**
   * Once a visit, and only if the fault is not that the network has gone.
   * @param {string} text
   */
  function warn(text) {
    if (navigator.onLine && !told.has(text)) show("offline", { text, rank: "offer" });
    told.add(text);
  }

  async function look() {
    lookedAt = Date.now();
    try {
      const registration = await workers.register(new URL("sw.js", release.root), { updateViaCache: "none" });
      registration.active?.postMessage({ language });
      const first = registration.active ? null : registration.installing;
      first?.addEventListener("statechange", () => {
        if (first.state === "redundant" && !registration.active) warn(t("offline-not-kept"));
      });
      if (!registration.installing) await registration.update();
    } catch {
      // No network, or no room. Play goes on, and there will be another look.
    }
  }

  workers.addEventListener("controllerchange", () => {
    replaced = true;
    workers.controller?.postMessage({ language });
  });
  workers.addEventListener("message", ({ data }) => {
    if (data.whole) document.documentElement.dataset.offline = "ready";
    if (!data.whole) warn(t("offline-not-kept"));
    else if (data.lacking) warn(t("offline-lacking"));
    else show("offline", null);
    if (!replaced || data.version === release.version) return;
    replaced = false;
    show("new-release", {
      text: t("offline-new-version"),
      rank: "offer",
      actions: [{ label: t("offline-start-now"), run: () => location.reload() }],
    });
  });
  window.addEventListener("online", look);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && (!worksOffline() || Date.now() - lookedAt > LOOK_EVERY_MS)) look();
  });
  look();
}
