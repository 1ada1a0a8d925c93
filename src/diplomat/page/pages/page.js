/** What every page beside the table has: the player's look, the masthead, and a way to fail. */

import "../shared/theme.js";
import { ApiError } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

const LINKS = [
  ["/games", "Games"],
  ["/rules", "Rules"],
  ["/strategy", "Strategy"],
  ["/statistics", "Statistics"],
  ["/transfer", "Import and export"],
];

function drawMasthead() {
  const links = LINKS.map(([href, words]) =>
    el("a", { href, "aria-current": href === location.pathname && "page" }, words),
  );
  byId("masthead").append(
    el("a", { class: "skip button", href: "#main" }, "Skip to the content"),
    el("a", { class: "to-table", href: "/" }, icon("back"), "Back to the table"),
    el("nav", { "aria-label": "Pages" }, ...links),
  );
}

/**
 * Runs a step that asks the server for something. If the server refuses or is away, the page
 * says so under its heading.
 * @param {() => Promise<unknown>} step
 */
export async function attempt(step) {
  try {
    await step();
    document.getElementById("trouble")?.remove();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const way =
      error.status === 400
        ? el("a", { href: location.pathname }, "Start this page afresh")
        : el("a", { href: location.pathname + location.search }, "Try again");
    const trouble = el("p", { id: "trouble", class: "message bad", role: "alert" });
    trouble.append(sentence(error.message), " ", way);
    document.getElementById("trouble")?.remove();
    document.querySelector("h1")?.after(trouble);
    trouble.scrollIntoView({ block: "nearest" });
  }
}

/** @param {() => Promise<unknown>} [fill] fills the page in */
export async function startPage(fill = async () => {}) {
  drawMasthead();
  await attempt(fill);
  byId("main").removeAttribute("aria-busy");
  // The browser jumped to the anchor before the content above it had arrived.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  // A page brought back by the Back button would show the games as they were.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

/** @param {string} text a message that may lack its capital and its full stop */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

/**
 * Fills `#contents` with a link to the section of each heading.
 * @param {string} selector
 */
export function listContents(selector) {
  for (const heading of document.querySelectorAll(selector)) {
    if (heading.closest("[hidden]")) continue;
    const href = `#${heading.closest("section")?.id}`;
    byId("contents").append(el("a", { href }, heading.textContent));
  }
}

/**
 * One entry of a `dl.facts`.
 * @param {string} term
 * @param {...import("../shared/dom.js").Child} details
 */
export function fact(term, ...details) {
  return el("div", {}, el("dt", {}, term), el("dd", {}, ...details));
}
