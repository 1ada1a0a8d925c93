// The pack: card text such as "TD" in, an SVG element out. Colours come from cards.css.

import { svg } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { BACKS } from "./backs.js";
import { courtFigure, isCourt } from "./courts.js";
import { LETTER_PATHS, RANK_PATHS, SUIT_PATHS } from "./glyphs.js";
import { aceEmblem } from "./ornaments.js";
import { at, sign } from "./paint.js";

/**
 * `full` has pips and court figures, `simple` one big suit sign, and `jumbo` a bigger index too.
 * @typedef {"full" | "simple" | "jumbo"} Face
 */
/**
 * The edge that shows when cards overlap.
 * @typedef {"top" | "left" | "right"} Strip
 */

/** Height over width. */
export const CARD_RATIO = 1.4;
/** The corner radius as a share of the width. */
export const CARD_RADIUS = 0.07;
/**
 * How much of a card must show for its rank and suit to be read: `top` as a share of the height,
 * `side` (left or right) as a share of the width.
 * @type {Record<Face, {top: number, side: number}>}
 */
export const STRIPS = {
  full: { top: 0.19, side: 0.22 },
  simple: { top: 0.19, side: 0.22 },
  jumbo: { top: 0.29, side: 0.32 },
};

// A card is 250 by 350 units, with x running from -125 to 125.
const CARD_BOX = "-125 0 250 350";
const PAPER = '<rect class="pack-paper" x="-124" y="1" width="248" height="348" rx="17"/>';

/**
 * The heights of the pips from -1 to 1: those of each outer column, then those of the middle one.
 * @type {Record<string, number[][]>}
 */
const PIPS = {
  2: [[], [-0.85, 0.85]],
  3: [[], [-1, 0, 1]],
  4: [[-0.85, 0.85], []],
  5: [[-0.9, 0.9], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  T: [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
};
/** The room that the index leaves for pips, and their size when few and when many. */
const PIP_FIELD = {
  top: { middle: 205, across: 60, down: 96, few: 74, many: 59 },
  side: { middle: 175, across: 39, down: 112, few: 57, many: 50 },
};

/** @param {string} card @param {Strip} strip */
function pips([rank, suit], strip) {
  const [outer, inner] = PIPS[rank];
  const { middle, across, down, few, many } = PIP_FIELD[strip === "top" ? "top" : "side"];
  const count = 2 * outer.length + inner.length;
  const size = count > 8 ? many : count > 5 ? many + 3 : few;
  const column = (/** @type {number} */ x, /** @type {number[]} */ heights) =>
    heights.map((y) => sign(suit, x, middle + y * down, size, "ink", y > 0 ? 180 : 0)).join("");
  return `<g class="pack-pips">${column(-across, outer)}${column(0, inner)}${column(across, outer)}</g>`;
}

let chosen = { back: "compass", englishRanks: false };

/** Cards that are drawn after this have these letters and this back. @param {typeof chosen} choice */
export function choosePack(choice) {
  chosen = choice;
}

/** It changes when cards must be drawn again. */
export const packKey = () => `${chosen.back} ${chosen.englishRanks}`;

/** A rank as it is printed. @param {string} rank */
export function rankText(rank) {
  if (!"AJQK".includes(rank)) return rank.replace("T", "10");
  return chosen.englishRanks ? rank : t("rank-letter", { rank });
}

/** A letter that has no path of its own is set in type. @param {string} rank */
function rankGlyph(rank) {
  const text = rankText(rank);
  const path = "AJQK".includes(rank) ? LETTER_PATHS[text] : RANK_PATHS[rank];
  if (path) return `<path class="pack-rank" d="${path}"/>`;
  return svg("text", { class: "pack-letter", y: 27, textLength: 44, lengthAdjust: "spacingAndGlyphs" }, text).outerHTML;
}

/** Which way each top corner lies from the card's axis. */
const CORNERS = { left: -1, right: 1 };

/** @param {string} card @param {Strip} strip @param {number} scale */
function index([rank, suit], strip, scale) {
  const glyph = rankGlyph(rank);
  const corner = (/** @type {number} */ side, /** @type {string} */ art) => at(125 * side, 0, art, scale);
  const stacked = (/** @type {number} */ side) =>
    corner(side, at(-30 * side, 40, glyph) + sign(suit, -30 * side, 97, 44));
  const art =
    strip === "top" ? corner(-1, at(34, 35, glyph)) + corner(1, sign(suit, -34, 35, 50)) : stacked(CORNERS[strip]);
  return `<g class="pack-index">${art}</g>`;
}

/** The tinted ground of a court figure, cut away for the indices. @param {Strip} strip */
function panel(strip) {
  const y = strip === "top" ? 72 : 128;
  const notchedLeft = `M-116 175V${y + 9}q0-9 9-9h30q12 0 12-12V18q0-9 9-9`;
  const notchedRight = `H56q9 0 9 9V${y - 12}q0 12 12 12h30q9 0 9 9V175`;
  const left = strip === "right" ? "M-116 175V18q0-9 9-9" : notchedLeft;
  const right = strip === "left" ? "H107q9 0 9 9V175" : notchedRight;
  const half = `<path class="pack-panel" d="${left}${right}"/>`;
  return half + at(0, 350, half, 1, 180);
}

/** @param {string} card @param {Strip} strip */
function fullFace(card, strip) {
  const upright = index(card, strip, 1);
  const both = upright + at(0, 350, upright, 1, 180);
  if (isCourt(card)) return panel(strip) + courtFigure(card) + both;
  const [rank, suit] = card;
  // An index across the top leaves no room for its upside-down twin.
  if (strip === "top") return (rank === "A" ? at(0, 208, aceEmblem(suit), 1.08) : pips(card, strip)) + upright;
  return (rank === "A" ? at(0, 172, aceEmblem(suit), 0.9) : pips(card, strip)) + both;
}

/** @param {string} card @param {Face} face @param {Strip} strip */
function plainFace(card, face, strip) {
  const scale = face === "jumbo" ? 1.48 : 1;
  const [x, y, size] = strip === "top" ? [0, 172 + 33 * scale, 175] : [-CORNERS[strip] * 28 * scale, 258, 140];
  return index(card, strip, scale) + sign(card[1], x, y, size);
}

/** @type {Map<string, Element>} */
const drawn = new Map();

/** @param {string} key @param {string} classes @param {string} box @param {() => string} draw */
function copyOf(key, classes, box, draw) {
  let original = drawn.get(key);
  if (!original) {
    const holder = document.createElement("div");
    holder.innerHTML = `<svg viewBox="${box}" class="${classes}" aria-hidden="true">${draw()}</svg>`;
    original = holder.children[0];
    drawn.set(key, original);
  }
  return /** @type {SVGSVGElement} */ (original.cloneNode(true));
}

/**
 * @param {string} card rank then suit, such as "TD"
 * @param {{face?: Face, strip?: Strip}} [options]
 */
export function cardFace(card, { face = "full", strip = "top" } = {}) {
  if (!/^[A2-9TJQK][CSHD]$/.test(card)) throw new RangeError(`${card} is not a card`);
  return copyOf(
    `${card} ${face} ${strip} ${chosen.englishRanks}`,
    `pack-card pack-${card[1]}`,
    CARD_BOX,
    () => PAPER + (face === "full" ? fullFace(card, strip) : plainFace(card, face, strip)),
  );
}

export function cardBack(name = chosen.back) {
  const design = BACKS[name] ?? BACKS.compass;
  return copyOf(`back ${name}`, "pack-card", CARD_BOX, () => PAPER + at(0, 175, design()));
}

/** A suit's sign in the current colour. @param {string} suit */
export function suitIcon(suit) {
  const draw = () => `<path fill="currentColor" d="${SUIT_PATHS[suit]}"/>`;
  return copyOf(`suit ${suit}`, "pack-icon", "-54 -54 108 108", draw);
}

/** A rank in the current colour. @param {string} rank */
export function rankIcon(rank) {
  return copyOf(`rank ${rankText(rank)}`, "pack-icon", "-32 -32 64 64", () => rankGlyph(rank));
}
