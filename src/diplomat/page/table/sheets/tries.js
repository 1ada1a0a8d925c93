/** A game's other tries: the lines that it keeps beside the one on the table. */

import { fromRoot } from "../../shared/addresses.js";
import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { actionButton } from "../../shared/notices.js";
import { t } from "../../shared/words.js";

/** @import {LineState} from "../../contract/types.js" */

/**
 * @param {LineState[]} lines oldest first
 * @param {(id: string) => unknown} choose
 */
export function openTries(lines, choose) {
  const entry = (/** @type {LineState} */ line) =>
    el(
      "div",
      { role: "listitem" },
      el("strong", {}, t("tries-ending", { ending: line.ending })),
      el("p", { class: "aside" }, t("tries-facts", { moves: line.moves, up: line.cards_up, at: line.at })),
      el(
        "div",
        { class: "pair" },
        actionButton({ label: t("tries-choose"), run: () => choose(line.id) }),
        el("a", { class: "button", href: fromRoot(`/review?id=${line.id}`) }, t("tries-review")),
      ),
    );
  const list = el("div", { class: "stack", role: "list" }, ...lines.toReversed().map(entry));
  openSheet(t("lines-menu"), el("div", { class: "stack" }, el("p", { class: "aside" }, t("tries-about")), list));
}
