/** The bar above every page beside the table, and the line below. */

import { fromRoot } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";

const LINKS = [
  ["/games", "Games"],
  ["/rules", "Rules"],
  ["/strategy", "Strategy"],
  ["/statistics", "Statistics"],
  ["/transfer", "Import and export"],
];

/** @param {string} name the page that it is on */
export function masthead(name) {
  const links = LINKS.map(([address, words]) =>
    el("a", { href: fromRoot(address), "aria-current": address === `/${name}` && "page" }, words),
  );
  return el(
    "header",
    { class: "masthead felt" },
    el("a", { class: "skip button", href: "#main" }, "Skip to the content"),
    el("a", { class: "to-table", href: fromRoot("/") }, icon("back"), "Back to the table"),
    el("nav", { "aria-label": "Pages" }, ...links),
  );
}

/** @param {string | URL} licences */
export function footer(licences) {
  return el("footer", { class: "page-foot note" }, el("a", { href: String(licences), target: "_blank" }, "Licences"));
}
