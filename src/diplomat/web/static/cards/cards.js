// The pack: card text such as "TD" in, an SVG element out. Colours come from cards.css.

import { courtFigure, isCourt } from "./courts.js";
import { RANK_PATHS, SUIT_PATHS } from "./glyphs.js";
import { aceEmblem, backDesign } from "./ornaments.js";
import { at, sign } from "./paint.js";

/**
 * `full` has pips and court figures, `simple` one big suit sign, and `jumbo` a bigger index too.
 * @typedef {"full" | "simple" | "jumbo"} Face
 */
/**
 * The edge that shows when cards overlap. A `side` card reads from its left and its right.
 * @typedef {"top" | "side"} Strip
 */

/** Height over width. */
export const CARD_RATIO = 1.4;
/** The corner radius as a share of the width. */
export const CARD_RADIUS = 0.07;
/**
 * How much of a card must show for its rank and suit to be read: `top` as a share of the height,
 * `side` as a share of the width.
 * @type {Record<Face, Record<Strip, number>>}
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
  8: [[-1, 0, 1], [-0.5, 0.5]],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  T: [[-1, -1 / 3, 1 / 3, 1], [-2 / 3, 2 / 3]],
};
/** The room that the index leaves for pips, and their size when few and when many. */
const PIP_FIELD = {
  top: { across: 56, down: 80, few: 66, many: 51 },
  side: { across: 39, down: 112, few: 58, many: 50 },
};

/** @param {string} card @param {Strip} strip */
function pips([rank, suit], strip) {
  const [outer, middle] = PIPS[rank];
  const { across, down, few, many } = PIP_FIELD[strip];
  const count = 2 * outer.length + middle.length;
  const size = count > 8 ? many : count > 5 ? (few + many) / 2 - 2 : few;
  const column = (/** @type {number} */ x, /** @type {number[]} */ heights) =>
    heights.map((y) => sign(suit, x, 175 + y * down, size, "ink", y > 0 ? 180 : 0)).join("");
  return column(-across, outer) + column(0, middle) + column(across, outer);
}

/** @param {string} card @param {Strip} strip @param {number} scale */
function index([rank, suit], strip, scale) {
  const glyph = `<path class="pack-rank" d="${RANK_PATHS[rank]}"/>`;
  const corner = (/** @type {number} */ side, /** @type {string} */ art) =>
    at(125 * side, 0, art, scale);
  const art =
    strip === "top"
      ? corner(-1, at(34, 36, glyph)) + corner(1, sign(suit, -34, 36, 50))
      : [-1, 1]
          .map((side) => corner(side, at(-30 * side, 40, glyph) + sign(suit, -30 * side, 99, 46)))
          .join("");
  return `<g class="pack-index">${art}</g>`;
}

/** The tinted ground of a court figure, cut away at the corners for the index. @param {Strip} strip */
function panel(strip) {
  const y = strip === "top" ? 72 : 130;
  const half = `M-56 8H56q9 0 9 9V${y - 12}q0 12 12 12h30q9 0 9 9V${341 - y}q0 9-9 9H77q-12 0-12 12V333q0 9-9 9`;
  const rest = `H-56q-9 0-9-9V${362 - y}q0-12-12-12h-30q-9 0-9-9V${y + 9}q0-9 9-9h30q12 0 12-12V17q0-9 9-9z`;
  return `<path class="pack-panel" d="${half}${rest}"/>`;
}

/** @param {string} card @param {Strip} strip */
function fullFace(card, strip) {
  const corners = index(card, strip, 1);
  // Upside-down ranks would double what shows along a fan, so only column cards have them.
  const both = corners + (strip === "top" ? at(0, 350, corners, 1, 180) : "");
  if (isCourt(card)) return panel(strip) + courtFigure(card) + both;
  if (card[0] === "A") return at(0, strip === "top" ? 175 : 200, aceEmblem(card[1]), strip === "top" ? 1.05 : 0.95) + both;
  return pips(card, strip) + both;
}

/** @param {string} card @param {Face} face @param {Strip} strip */
function plainFace(card, face, strip) {
  const scale = face === "jumbo" ? 1.48 : 1;
  const below = strip === "top" ? 66 * scale : 124 * scale;
  const size = Math.min(strip === "top" ? 170 : 135, 0.8 * (350 - below));
  return index(card, strip, scale) + sign(card[1], 0, (below + 344) / 2, size);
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
    `${card} ${face} ${strip}`,
    `pack-card pack-${card[1]}`,
    CARD_BOX,
    () => PAPER + (face === "full" ? fullFace(card, strip) : plainFace(card, face, strip)),
  );
}

export function cardBack() {
  return copyOf("back", "pack-card", CARD_BOX, () => PAPER + at(0, 175, backDesign()));
}

/** A suit's sign in the current colour. @param {string} suit */
export function suitIcon(suit) {
  const draw = () => `<path fill="currentColor" d="${SUIT_PATHS[suit]}"/>`;
  return copyOf(`suit ${suit}`, "pack-icon", "-54 -54 108 108", draw);
}

/** A rank in the current colour. @param {string} rank */
export function rankIcon(rank) {
  const draw = () => `<path class="pack-rank" d="${RANK_PATHS[rank]}"/>`;
  return copyOf(`rank ${rank}`, "pack-icon", "-32 -32 64 64", draw);
}
