/** Showing what the hand holds and where it may go, to the eye and to a screen reader. */

import { t } from "../shared/words.js";
import { isRow } from "./piles.js";

/** @import {Held} from "./choose.js" */

/** More places than this are counted, and not named. */
const MOST_NAMED = 6;

/**
 * @param {import("./board.js").Board} board
 * @param {Held | null} held
 * @param {string[]} targets
 */
export function markHand(board, held, targets) {
  board.mark(
    "held",
    held ? Array.from({ length: held.count }, (_, depth) => ({ pile: held.pile, index: -1 - depth })) : [],
  );
  // Where every pile would take the card, they are lit faintly, so that a foundation stands out.
  const anywhere = targets.filter(isRow).length === board.position.tableau.length;
  const spots = targets.map((pile) => ({ pile }));
  const [open, lit] = [true, false].map((faint) => spots.filter(({ pile }) => faint === (anywhere && isRow(pile))));
  board.mark("open", open);
  board.mark("target", lit);
  for (const button of board.places.buttons.querySelectorAll("button")) {
    const pile = button.dataset.pile ?? "";
    const note = pile === held?.pile ? t("hand-pile-held") : targets.includes(pile) && t("hand-pile-takes");
    if (note) button.setAttribute("aria-description", note);
    else button.removeAttribute("aria-description");
  }
}

/** @param {string[]} piles those that take the cards in the hand */
export function whereItFits(piles) {
  const areNamed = piles.length > 0 && piles.length <= MOST_NAMED;
  return t(areNamed ? "hand-fits" : "hand-fits-count", { piles, count: piles.length });
}
