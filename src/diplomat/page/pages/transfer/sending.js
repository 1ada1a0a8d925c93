/** Sending a file to the application, and telling how it goes: in the page, or in a notice once that is left. */

import { importFile } from "../../host/backups.js";
import { Failure } from "../../host/host.js";
import { fromRoot } from "../../shared/addresses.js";
import { el, setText } from "../../shared/dom.js";
import { say, t } from "../../shared/words.js";

/** It outlasts the page. */
let isBusy = false;

/**
 * @param {import("../common/page.js").Page} page
 * @param {HTMLElement} outcome
 * @param {Blob} bytes
 * @param {string} [game]
 * @returns {Promise<boolean>} whether it was taken
 */
export async function send({ lastingCall, shell, signal }, outcome, bytes, game) {
  /** @type {(tone: "good" | "bad", text: string, way?: {label: string, href: string}) => boolean} */
  function finish(tone, text, way) {
    if (signal.aborted) shell.notices.post("imported", { text, actions: way ? [way] : [] });
    else report(outcome, tone, text, way);
    return tone === "good";
  }

  if (isBusy) return bytes instanceof File && finish("bad", t("transfer-busy"));
  isBusy = true;
  const progress = el("progress", { "aria-label": t("transfer-importing") });
  // The figure changes too often to be read aloud.
  const words = el("span", { "aria-live": "off" }, t("transfer-importing"));
  outcome.replaceChildren(el("p", { class: "message" }, words, progress));
  outcome.scrollIntoView({ block: "nearest" });
  let hasMerged = false;
  /** @type {import("../../host/backups.js").OnShare} */
  function onShare(share, isMerging) {
    const text = t("transfer-importing-share", { share });
    hasMerged = !!isMerging;
    progress.value = share;
    setText(words, text);
    if (signal.aborted) shell.notices.post("importing", { text, closable: false, rank: "answer", quiet: true });
  }
  const keepOpen = (/** @type {Event} */ event) => progress.value > 0 && event.preventDefault();
  addEventListener("beforeunload", keepOpen);

  try {
    const { news, state } = await importFile(lastingCall, bytes, game, onShare);
    const way = state
      ? { label: t("transfer-open"), href: `/?id=${state.id}` }
      : { label: t("transfer-statistics"), href: "/statistics" };
    return finish("good", news.map(say).join(" "), way);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const reason = error.message;
    if (!(bytes instanceof File)) return finish("bad", t("transfer-text-refused", { reason }));
    const args = { file: bytes.name, reason };
    return finish("bad", hasMerged ? t("transfer-partly", args) : t("transfer-file-refused", args));
  } finally {
    isBusy = false;
    removeEventListener("beforeunload", keepOpen);
    shell.notices.post("importing", null);
  }
}

/**
 * @param {HTMLElement} outcome
 * @param {"good" | "bad"} tone
 * @param {string} text
 * @param {{label: string, href: string}} [way]
 */
export function report(outcome, tone, text, way) {
  const link = way && el("a", { class: "button primary", href: fromRoot(way.href) }, way.label);
  outcome.replaceChildren(el("p", { class: `message ${tone}` }, text, " ", link));
  outcome.scrollIntoView({ block: "nearest" });
}
