/** Piles in words, for screen readers. */

import { t } from "../shared/words.js";
import { cardsIn, isFoundation, STOCK, WASTE } from "./piles.js";

/** @import {Position} from "./types.js" */

/**
 * The top card comes first, so that a listener can move on as soon as they have heard enough.
 * @param {Position} position
 * @param {string} pile
 * @param {boolean} [whole] read the waste to the bottom too
 */
export function describePile(position, pile, whole = false) {
  if (pile === STOCK) return t("board-stock", { count: position.stock ?? 0, redeals: position.redeals_left ?? 0 });
  const [card, ...under] = cardsIn(position, pile).toReversed();
  const facts = { pile, card, under, count: under.length, word: position.rules?.pile_word };
  if (isFoundation(pile)) {
    const { suit, direction } = position.foundations?.[Number(pile.slice(1)) - 1] ?? {};
    return t(card ? "board-foundation" : "board-foundation-empty", { ...facts, suit, down: direction === "down" });
  }
  if (!card) return t(pile === WASTE ? "board-waste-empty" : "board-row-empty", facts);
  if (pile === WASTE) return t(whole && under.length > 0 ? "board-waste-whole" : "board-waste", facts);
  return t(under.length > 0 ? "board-row" : "board-row-one", facts);
}
