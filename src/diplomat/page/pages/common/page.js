/** What a page beside the table is given, and small parts that several use. */

import { Failure } from "../../host/host.js";
import { byId, el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";

/** @import {Call, Host} from "../../host/host.js" */
/** @typedef {ReturnType<typeof createPage>} Page */

/**
 * It lasts for one visit: once the signal says that the page is left, its calls fail quietly.
 * @param {Host} host
 * @param {import("../../shared/shell.js").Shell} shell
 * @param {{main: HTMLElement, url: URL, signal: AbortSignal}} visit
 */
export function createPage(host, shell, { main, url, signal }) {
  /**
   * Runs a step that asks the host for something. If the host refuses or is away, the page
   * says so under its heading.
   * @param {() => Promise<unknown>} step
   */
  async function attempt(step) {
    try {
      await step();
      main.querySelector("#trouble")?.remove();
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Failure)) throw error;
      const way =
        error.status === 400
          ? el("a", { href: location.pathname }, t("page-afresh"))
          : el("a", { href: location.pathname + location.search }, t("page-try-again"));
      const trouble = el("p", { id: "trouble", class: "message bad", role: "alert" });
      trouble.append(error.message, " ", way);
      main.querySelector("#trouble")?.remove();
      main.querySelector("h1")?.after(trouble);
      trouble.scrollIntoView({ block: "nearest" });
    }
  }

  /** @type {Call} */
  const call = (name, request) => host.call(name, request, { signal });
  const find = (/** @type {string} */ id) => byId(id, main);
  const { settings, go } = shell;
  // `lastingCall` is for work that goes on after the page is left.
  return { host: { ...host, call }, lastingCall: host.call, shell, settings, go, main, url, signal, find, attempt };
}

/**
 * Fills `#contents` with a link to the section of each heading.
 * @param {Page} page
 * @param {string} selector
 */
export function listContents({ main, find }, selector) {
  for (const heading of main.querySelectorAll(selector)) {
    if (heading.closest("[hidden]")) continue;
    const href = `#${heading.closest("section")?.id}`;
    find("contents").append(el("a", { href }, heading.textContent));
  }
}

/**
 * One entry of a `dl.facts`.
 * @param {string} term
 * @param {...import("../../shared/dom.js").Child} details
 */
export function fact(term, ...details) {
  return el("div", {}, el("dt", {}, term), el("dd", {}, ...details));
}
