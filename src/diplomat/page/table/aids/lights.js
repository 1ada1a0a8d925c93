/** Lighting a card's twin, and the cards that the foundations need next. */

import { isFoundation } from "../../board/piles.js";

/** @import {Parts} from "../parts.js" */
/** @import {Spot} from "../../board/types.js" */

/**
 * Every copy of these cards that shows, other than on a foundation.
 * @param {Parts["board"]} board
 * @param {string[]} wanted
 * @returns {Required<Spot>[]}
 */
export function spotsOf(board, wanted) {
  return [...board.piles.keys()].flatMap((pile) =>
    isFoundation(pile)
      ? []
      : board.inSight(pile).flatMap((card, index) => (wanted.includes(card) ? [{ pile, index }] : [])),
  );
}

/**
 * @param {Parts} parts
 * @param {Spot | null} spot the card that is held or pointed at
 */
export function lightRelatives({ settings, board, session: { state } }, spot) {
  if (!state) return;
  const cards = spot ? board.inSight(spot.pile) : [];
  const index = (cards.length + (spot?.index ?? -1)) % cards.length;
  const card = cards[index];
  const twins = card && settings.get("lightTwin") ? spotsOf(board, [card]) : [];
  board.mark(
    "twin",
    twins.filter((twin) => twin.pile !== spot?.pile || twin.index !== index),
  );

  const when = settings.get("lightNeeded");
  const atFoundation = Boolean(spot && isFoundation(spot.pile));
  const lit = when === "always" || (when === "pointing" && (card || atFoundation));
  board.mark("needed", lit ? spotsOf(board, state.needed) : []);
}
