/** Looking through the piles that lie squared: the waste, and heaps. */

import { pileName } from "../../board/describe.js";
import { cardsIn, isRow, WASTE } from "../../board/piles.js";
import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { capital, cardName, counted } from "../../shared/names.js";
import { actionButton } from "../../shared/notices.js";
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
    const name = capital(cardName(card)) + (needed ? ", needed next" : "");
    const words = el("span", { class: "visually-hidden" }, name);
    return el("li", { class: needed && "needed" }, cardTile(card), words);
  });
  return el("ol", { class: "spread", "aria-label": capital(pileName(now, pile)) }, ...items);
}

/**
 * @param {Parts} parts
 * @param {string} [only] one heap, in place of them all
 */
export function spread({ settings, board, messages: { say }, session: { state: now } }, only) {
  if (!now || now.paused) return;
  const heaps = [...board.piles.keys()].filter(
    (pile) => isRow(pile) && board.count(pile) > 1 && pile === (only ?? pile),
  );
  if (now.rules.heaps && heaps.length === 0) return say("No card is covered.");
  if (!now.rules.heaps && now.waste.length === 0) return say("The waste is empty.");

  const content = now.rules.heaps
    ? heaps.map((pile) => el("div", {}, el("h3", {}, capital(pileName(now, pile))), fan(now, pile)))
    : [fan(now, WASTE)];
  const toggle = (/** @type {string} */ setting, /** @type {string} */ what) =>
    actionButton({
      label: `${settings.get(setting) ? "Hide" : "Show"} ${what}`,
      run() {
        settings.set(setting, !settings.get(setting));
        sheet.close();
      },
    });
  const sheet = openSheet(
    now.rules.heaps ? "Heaps" : `Waste: ${counted(now.waste.length, "card")}`,
    el("p", { class: "aside" }, "The top card is first. Underlined cards are needed next."),
    el("div", { class: "spreads" }, ...content),
    el(
      "p",
      { class: "actions" },
      !now.rules.heaps && toggle("dockWaste", "the waste beside the rows"),
      now.rules.has_stock && toggle("showToCome", "the cards still to come"),
    ),
  );
  // Any key of the table closes the sheet and then does its work.
  sheet.classList.add("gives-way", "wide", "of-position");
  sheet.dataset.key = "s";
}

/** @param {Parts} parts */
export function spreadOnRightClick(parts) {
  parts.board.places.buttons.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A slow tap also asks for a context menu, and must stay a tap.
    if (!(event.button === 2 || event.ctrlKey) || !(event.target instanceof HTMLElement)) return;
    const pile = event.target.dataset.pile ?? "";
    if (parts.session.state?.rules.heaps ? isRow(pile) : pile === WASTE) spread(parts, pile);
  });
}
