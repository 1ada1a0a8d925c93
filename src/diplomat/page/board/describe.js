/** Piles in words, for screen readers. */

import { capital, cardName, counted, SUIT_NAMES } from "../shared/names.js";
import { cardsIn, isFoundation, STOCK, shapeOf, WASTE } from "./piles.js";

/** @import {Position} from "./types.js" */

/**
 * A pile's name inside a sentence, such as "row 3".
 * @param {Position} position
 * @param {string} pile
 */
export function pileName(position, pile) {
  if (pile === STOCK) return "the stock";
  if (pile === WASTE) return "the waste";
  if (isFoundation(pile)) return `foundation ${pile.slice(1)}`;
  return `${position.rules?.pile_word ?? "row"} ${pile}`;
}

/**
 * The top card comes first, so that a listener can move on as soon as they have heard enough.
 * @param {Position} position
 * @param {string} pile
 * @param {boolean} [whole] read the waste to the bottom too
 */
export function describePile(position, pile, whole = false) {
  if (pile === STOCK) return describeStock(position);
  const [top, ...under] = cardsIn(position, pile).map(cardName).reverse();
  if (isFoundation(pile)) {
    const { suit, down } = shapeOf(position, true).foundations[Number(pile.slice(1)) - 1];
    const kind = `${SUIT_NAMES[suit]}${down ? ", building down" : ""}`;
    return `${capital(pileName(position, pile))}, ${kind}: ${top ?? "empty"}`;
  }
  const name = pile === WASTE ? "Waste" : capital(pileName(position, pile));
  if (!top) return `${name}: empty`;
  if (under.length === 0) return `${name}: ${top}`;
  const rest = pile === WASTE && !whole ? counted(under.length, "card") : under.join(", ");
  return `${name}: ${top}, on ${rest}`;
}

/** @param {Position} position */
function describeStock(position) {
  const count = position.stock ?? 0;
  const redeals = position.redeals_left ? `, ${counted(position.redeals_left, "redeal")} left` : "";
  return `Stock: ${count ? counted(count, "card") : "empty"}${redeals}`;
}
