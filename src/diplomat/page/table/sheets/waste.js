/** Looking through the piles that lie squared: the waste, and heaps. */

import { cardsIn, isRow, WASTE } from "../../board/piles.js";
import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { actionButton } from "../../shared/notices.js";
import { t } from "../../shared/words.js";
import { cardTile } from "./card-lists.js";

/** @import {Parts} from "../parts.js" */
/** @import {GameState} from "../../contract/types.js" */

/**
 * @param {GameState} now
 * @param {string} pile
 */
function fan(now, pile) {
  const cards = cardsIn(now, pile);
  const items = cards.toReversed().map((card) => {
    const needed = now.needed.includes(card);
    const name = t(needed ? "card-needed" : "card-name", { card });
    const words = el("span", { class: "visually-hidden" }, name);
    return el("li", { class: needed && "needed" }, cardTile(card), words);
  });
  return el("ol", { class: "spread", "aria-label": t("pile-name", { pile }) }, ...items);
}

/**
 * @param {Parts} parts
 * @param {string} [only] one heap, in place of them all
 */
export function lookThrough({ settings, board, messages: { say }, session: { state: now } }, only) {
  if (!now || now.paused) return;
  const heaps = [...board.piles.keys()].filter(
    (pile) => isRow(pile) && board.count(pile) > 1 && pile === (only ?? pile),
  );
  if (now.rules.heaps && heaps.length === 0) return say(t("waste-nothing-covered"));
  if (!now.rules.heaps && now.waste.length === 0) return say(t("waste-empty"));

  const content = now.rules.heaps
    ? heaps.map((pile) => el("div", {}, el("h3", {}, t("pile-name", { pile })), fan(now, pile)))
    : [fan(now, WASTE)];
  const toggle = (/** @type {string} */ setting, /** @type {string} */ id) =>
    actionButton({
      label: t(id, { shown: settings.get(setting) }),
      run() {
        settings.set(setting, !settings.get(setting));
        sheet.close();
      },
    });
  const sheet = openSheet(
    now.rules.heaps ? t("tool-piles") : t("waste-title", { count: now.waste.length }),
    el("p", { class: "aside" }, t(now.rules.heaps ? "waste-about-piles" : "waste-about")),
    el("div", { class: "spreads" }, ...content),
    el("p", { class: "aside" }, t("waste-underlined")),
    el(
      "p",
      { class: "actions" },
      !now.rules.heaps && toggle("dockWaste", "waste-dock"),
      now.rules.has_stock && toggle("showToCome", "waste-to-come"),
    ),
  );
  // Any key of the table closes the sheet and then does its work.
  sheet.classList.add("gives-way", "wide", "of-position");
  sheet.dataset.key = "s";
}

/** @param {Parts} parts */
export function lookOnRightClick(parts) {
  parts.board.places.buttons.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A slow tap also asks for a context menu, and must stay a tap.
    if (!(event.button === 2 || event.ctrlKey) || !(event.target instanceof HTMLElement)) return;
    const pile = event.target.dataset.pile ?? "";
    if (parts.session.state?.rules.heaps ? isRow(pile) : pile === WASTE) lookThrough(parts, pile);
  });
}
