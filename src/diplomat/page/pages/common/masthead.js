/** The bar above every page beside the table, and the line below. */

import { fromRoot } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/words.js";

const LINKED = ["games", "rules", "strategy", "rates", "statistics", "progress", "transfer"];

/**
 * @param {string} name the page that it is on
 * @param {boolean} isLanding the visitor has come straight here, and has no table to go back to
 */
export function masthead(name, isLanding) {
  const links = () =>
    LINKED.map((page) =>
      el("a", { href: fromRoot(`/${page}`), "aria-current": page === name && "page" }, t(`page-name-${page}`)),
    );
  const toTable = isLanding ? [t("page-play")] : [icon("back"), t("page-back")];
  return el(
    "header",
    { class: "masthead felt" },
    el("a", { class: "skip button", href: "#main" }, t("page-skip")),
    el("a", { class: isLanding ? "to-play" : "to-table", href: fromRoot("/") }, ...toTable),
    // The style sheet shows the links in a line, or on a narrow screen folded away.
    el(
      "nav",
      { "aria-label": t("page-menu") },
      el("div", { class: "page-links" }, ...links()),
      el(
        "details",
        {},
        el("summary", { class: "pages-button" }, t("page-menu"), icon("down")),
        el("div", { class: "folded-links" }, ...links()),
      ),
    ),
  );
}

/** @param {string | URL} licences */
export function footer(licences) {
  const link = el("a", { href: String(licences), target: "_blank" }, t("page-licences"));
  return el("footer", { class: "page-foot note" }, link);
}
