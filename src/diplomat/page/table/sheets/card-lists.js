/** Cards off the board: as the player types them, and as tiles and chips. */

import { cardFace, rankText, suitIcon } from "../../cards/cards.js";
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";

const RANKS = [..."A23456789TJQK"];
const SUITS = [..."CSHD"];
/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣♧", S: "♠♤", H: "♥♡❤", D: "♦♢" };
export const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

/** Text without its case, spaces, marks and small words. @param {string} text */
function bare(text) {
  const fillers = t("card-filler-words").split(" ");
  const words = text
    .toLowerCase()
    .normalize("NFD") // so that an accent may be left out, as Russians do with ё
    .replace(/\p{Mark}/gu, "")
    .split(/[\s,.-]+/);
  return words.filter((word) => !fillers.includes(word)).join("");
}

/** @param {string} rank */
const rankWords = (rank) => [rankText(rank), t("name-rank", { it: rank, rank, form: "plain" })];

/** @param {string} card */
function spellings(card) {
  const [rank, suit] = card;
  const suits = [t("name-suit", { it: suit, suit }), ...t("suit-as-typed", { suit }).split(" "), ...SUIT_SIGNS[suit]];
  const pairs = rankWords(rank).flatMap((first) =>
    suits.flatMap((other) => [`${first} ${other}`, `${other} ${first}`]),
  );
  return [t("card-name", { card }), ...pairs];
}

/**
 * Ways to name cards. The first that fits is taken, or "aces" would be the ace of spades.
 * @type {((card: string) => string[])[]}
 */
const READINGS = [
  ([rank]) => [...rankWords(rank), t("name-rank", { it: rank, rank, form: "plural" })],
  spellings,
  (card) => [card, card.replace("T", "10"), card[0]],
];

/**
 * The card that `7h`, `10♥` or `seven of hearts` names, or the four that `7` or `sevens` does,
 * in the player's language or in notation.
 * @param {string} text
 */
export function readCards(text) {
  const typed = bare(text);
  const readings = READINGS.map((names) => PACK.filter((card) => names(card).map(bare).includes(typed)));
  return readings.find((cards) => cards.length > 0) ?? [];
}

/** @param {string} card */
export function cardTile(card) {
  const face = cardFace(card, { face: "jumbo", strip: "left" });
  return el("span", { class: "card-tile", "data-card": card }, face);
}

/** A card's rank and suit, for the eye alone. @param {string} card */
export function cardSign([rank, suit]) {
  return el("span", { "aria-hidden": "true", translate: "no" }, rankText(rank), suitIcon(suit));
}
