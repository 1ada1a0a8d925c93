/** Keeping the site for use with no network, and hearing of new releases. */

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

/** @param {(id: string, notice: Notice) => void} show */
export function keepOffline(show) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let replaced = workers.controller !== FIRST_CONTROLLER;
  let lookedAt = 0;

  async function look() {
    lookedAt = Date.now();
    try {
      const registration = await workers.register(new URL("sw.js", release.root), { updateViaCache: "none" });
      registration.active?.postMessage("hello");
      if (!registration.installing) await registration.update();
    } catch {
      // No network, or no room. Play goes on, and there will be another look.
    }
  }

  workers.addEventListener("controllerchange", () => {
    replaced = true;
    workers.controller?.postMessage("hello");
  });
  workers.addEventListener("message", ({ data }) => {
    if (data.whole) document.documentElement.dataset.offline = "ready";
    if (!replaced || data.version === release.version) return;
    replaced = false;
    show("new-release", {
      text: "A new version is ready, and starts the next time you open Diplomat. Your game is saved.",
      actions: [{ label: "Start it now", run: () => location.reload() }],
    });
  });
  window.addEventListener("online", look);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && (!worksOffline() || Date.now() - lookedAt > LOOK_EVERY_MS)) look();
  });
  look();
}
