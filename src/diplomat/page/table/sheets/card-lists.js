/** Cards off the board: as the player types them, and as tiles in a sheet. */

import { cardFace } from "../../cards/cards.js";
import { el } from "../../shared/dom.js";
import { RANK_NAMES, SUIT_NAMES } from "../../shared/names.js";

const RANKS = [..."A23456789TJQK"];
const SUITS = [..."CSHD"];
/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣♧", S: "♠♤", H: "♥♡❤", D: "♦♢" };
export const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

/**
 * Each card once, by suit and rank.
 * @param {string[]} cards
 */
export function inPackOrder(cards) {
  return PACK.filter((card) => cards.includes(card));
}

/**
 * The card that `7h`, `10♥` or `seven of hearts` names, or the four that `7` or `sevens` does.
 * @param {string} text
 */
export function readCards(text) {
  const plain = text.toLowerCase().replace(/\b(the|of)\b|[\s,.-]|\p{Variation_Selector}/gu, "");
  const ranksOf = (/** @type {string} */ card) => [
    card[0] === "T" ? "10" : card[0].toLowerCase(),
    card[0].toLowerCase(),
    RANK_NAMES[card[0]],
  ];
  const suitsOf = (/** @type {string} */ card) => [
    card[1].toLowerCase(),
    SUIT_NAMES[card[1]],
    SUIT_NAMES[card[1]].slice(0, -1),
    ...SUIT_SIGNS[card[1]],
  ];
  // Plurals come first, or "aces" would be the ace of spades.
  const ofRank = PACK.filter((card) => {
    const name = RANK_NAMES[card[0]];
    return [...ranksOf(card), name + (name.endsWith("x") ? "es" : "s")].includes(plain);
  });
  if (ofRank.length > 0) return ofRank;
  return PACK.filter((card) => ranksOf(card).some((rank) => suitsOf(card).some((suit) => rank + suit === plain)));
}

/** @param {string} card */
export function cardTile(card) {
  const face = cardFace(card, { face: "jumbo", strip: "left" });
  return el("span", { class: "card-tile", "data-card": card }, face);
}
