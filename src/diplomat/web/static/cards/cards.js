// The pack: card text such as "TD" in, an SVG element out. Colours come from cards.css.

import { RANK_PATHS, SUIT_PATHS } from "./glyphs.js";

/** @typedef {"full" | "simple" | "jumbo"} Face */
/** @typedef {"top" | "side"} Strip */

/** Height over width. */
export const CARD_RATIO = 1.4;
/** The corner radius as a share of the width. */
export const CARD_RADIUS = 0.07;
/**
 * How much of a card must show for its rank and suit to be read: `top` as a share of the height,
 * `side` (left or right) as a share of the width.
 * @type {Record<Face, Record<Strip, number>>}
 */
export const STRIPS = {
  full: { top: 0.19, side: 0.22 },
  simple: { top: 0.19, side: 0.22 },
  jumbo: { top: 0.29, side: 0.32 },
};

/** @param {string} body @param {string} classes @param {string} [box] */
function parse(body, classes, box = "0 0 250 350") {
  const template = document.createElement("template");
  template.innerHTML = `<svg viewBox="${box}" class="${classes}" aria-hidden="true">${body}</svg>`;
  return /** @type {SVGSVGElement} */ (template.content.firstElementChild);
}
const PAPER = '<rect class="pack-paper" x="1" y="1" width="248" height="348" rx="17"/>';

/** @param {string} card @param {{face?: Face, strip?: Strip}} [options] */
export function cardFace(card, { face = "full", strip = "top" } = {}) {
  const k = face === "jumbo" ? 1.5 : 1;
  const rank = (x, y) => `<path class="pack-rank" d="${RANK_PATHS[card[0]]}" transform="translate(${x} ${y}) scale(${k})"/>`;
  const suit = (x, y, s) => `<path class="pack-suit" d="${SUIT_PATHS[card[1]]}" transform="translate(${x} ${y}) scale(${s})"/>`;
  const index = strip === "top"
    ? rank(31 * k, 36 * k) + suit(250 - 33 * k, 36 * k, 0.5 * k)
    : [29 * k, 250 - 29 * k].map((x) => rank(x, 38 * k) + suit(x, 96 * k, 0.46 * k)).join("");
  return parse(PAPER + index + suit(125, 245, 1.4), `pack-card pack-${card[1]}`);
}
export function cardBack() {
  return parse(`${PAPER}<rect class="pack-back-ground" x="12" y="12" width="226" height="326" rx="9"/>`, "pack-card");
}
/** @param {string} suit */
export function suitIcon(suit) {
  return parse(`<path fill="currentColor" d="${SUIT_PATHS[suit]}"/>`, "pack-icon", "-54 -54 108 108");
}
/** @param {string} rank */
export function rankIcon(rank) {
  return parse(`<path fill="none" stroke="currentColor" stroke-width="9" d="${RANK_PATHS[rank]}"/>`, "pack-icon", "-32 -32 64 64");
}
