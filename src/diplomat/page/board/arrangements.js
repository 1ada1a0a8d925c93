/**
 * The ways to arrange piles in a box. Each finds the widest card for which the longest pile
 * still shows every index, and then spreads the piles over the room that is left.
 */

import { CARD_RATIO } from "../cards/cards.js";
import { STOCK, WASTE } from "./piles.js";

/** @import {Point, Shape} from "./types.js" */

/**
 * @typedef {object} Box
 * @property {number} width
 * @property {number} height
 * @property {number} label the room for a pile's number, in pixels
 * @property {number} strip the share of a buried card that must show
 *
 * @typedef {object} Slot
 * @property {number} x
 * @property {number} y
 * @property {"down" | "left" | "right"} [fan] none for a squared pile
 * @property {number} [room] how far the fan may reach
 * @property {number} [scale] how much larger than the others its cards are
 * @property {Point} [label] the centre of the pile's number
 *
 * @typedef {{cardWidth: number, slots: Map<string, Slot>}} Arrangement
 */

/** From one card to the next, in cards: the closest that piles lie, the farthest, and piles of two kinds. */
const TIGHT = 1.07;
const LOOSE = 1.22;
const SET_OFF = 1.14;
/** The gap that sets a group of piles apart, in cards. */
const APART = 0.3;
/** No fan needs more than this share of a card for each step. */
const WIDEST_STEP = 0.55;
/** Where height is to spare, the stock and waste grow into it, since they are handled most. */
const LARGEST_STOCK = 1.75;

/**
 * Foundations above, overlapping columns, and the stock and waste below.
 * @param {Shape} shape
 * @param {Box} box
 * @param {0 | 1 | 2} aside how many cards wide the stock and waste lie beside the columns' ends
 * @returns {Arrangement}
 */
export function columns(shape, box, aside) {
  const homes = shape.foundations.length;
  const across = Math.max(shape.piles, homes);
  const beside = shape.hasStock ? aside : 0;
  const units = across + (beside && beside + APART);
  const above = homes ? TIGHT : 0;
  const below = shape.hasStock && !beside ? TIGHT : 0;
  const foot = shape.hasStock ? box.label / 4 : 0; // the counts hang a little under their cards
  const tall = Math.max(above + 1 + (shape.longest - 1) * box.strip + below, beside && LOOSE * (3 - beside));
  const width = Math.min(box.width / (units * TIGHT), (box.height - box.label - foot) / tall / CARD_RATIO);
  const height = width * CARD_RATIO;

  const pitch = Math.min(box.width / units, width * LOOSE);
  const left = (box.width - units * pitch + pitch - width) / 2;
  const spare = (box.height - box.label - foot) / height - tall - (shape.limit - shape.longest) * box.strip;
  const scale = below ? Math.max(1, Math.min(LARGEST_STOCK, 1 + spare / TIGHT)) : 1;
  const fixed = (above + 1 + below * scale) * height + box.label + foot;
  const room = Math.min(box.height - fixed, (shape.longest - 1) * height * WIDEST_STEP);
  const top = (box.height - fixed - room) / 2;
  const y = top + above * height + box.label;

  /** @type {Map<string, Slot>} */
  const slots = new Map();
  for (let index = 0; index < homes; index++) {
    slots.set(`f${index + 1}`, { x: left + (index + (across - homes) / 2) * pitch, y: top });
  }
  for (let index = 0; index < shape.piles; index++) {
    const x = left + (index + (across - shape.piles) / 2) * pitch;
    const label = { x: x + width / 2, y: y - box.label / 2 };
    slots.set(`${index + 1}`, { x, y, fan: "down", room, label });
  }
  if (shape.hasStock) {
    const x = left + (units - 1) * pitch - (scale - 1) * width;
    const stock = { x, y: box.height - top - height * scale - foot, scale };
    const waste =
      beside === 1 ? { y: stock.y - height * LOOSE } : { x: x - width * scale * (scale > 1 ? SET_OFF : pitch / width) };
    slots.set(WASTE, { ...stock, ...waste });
    slots.set(STOCK, stock);
  }
  return { cardWidth: width, slots };
}

/**
 * Rows fanning outward on both sides of the foundations.
 * @param {Shape} shape
 * @param {Box} box
 * @param {boolean} between the stock and waste lie between the foundations, not under them
 * @returns {Arrangement}
 */
export function wings(shape, box, between) {
  const suits = [...new Set(shape.foundations.map(({ suit }) => suit))];
  const perSuit = Math.ceil(shape.foundations.length / 4);
  const perSide = Math.ceil(shape.piles / 2);
  const under = shape.hasStock && (!between || perSide > suits.length);
  const centre = under ? 2 : perSuit + Number(shape.hasStock);
  const bands = Math.max(perSide, suits.length + Number(under), shape.hasStock ? 2 : 1);
  const gutter = Math.max(box.label * 1.2, box.width / 100);
  const centrePitch = shape.hasStock && !under ? SET_OFF : TIGHT;
  const centreWidth = (centre - 1) * centrePitch + TIGHT;
  const wide = centreWidth + 2 * (1 + (shape.longest - 1) * box.strip);
  const width = Math.min((box.width - 2 * gutter) / wide, box.height / (bands * TIGHT) / CARD_RATIO);
  const height = width * CARD_RATIO;

  const pitch = Math.min(box.height / bands, height * LOOSE);
  const bandY = (/** @type {number} */ band) => (box.height - height) / 2 + (band - (bands - 1) / 2) * pitch;
  const centreX = (/** @type {number} */ column) =>
    (box.width - width) / 2 + (column - (centre - 1) / 2) * width * centrePitch;
  const reach = (centreWidth * width) / 2 + gutter;
  const room = box.width / 2 - reach - width;

  /** @type {Map<string, Slot>} */
  const slots = new Map();
  for (const [index, { suit }] of shape.foundations.entries()) {
    const first = shape.foundations.findIndex((other) => other.suit === suit) === index;
    const x = centreX(first ? 0 : centre - 1);
    slots.set(`f${index + 1}`, { x, y: bandY(suits.indexOf(suit)) });
  }
  for (let index = 0; index < shape.piles; index++) {
    const side = index < perSide ? -1 : 1;
    const x = box.width / 2 + side * reach - (side < 0 ? width : 0);
    const y = bandY((index % perSide) + Math.max(0, suits.length - perSide) / 2);
    const label = { x: box.width / 2 + side * (reach - gutter * 0.55), y: y + height / 2 };
    slots.set(`${index + 1}`, { x, y, fan: side < 0 ? "left" : "right", room, label });
  }
  if (under) {
    slots.set(WASTE, { x: centreX(0), y: bandY(bands - 1) });
    slots.set(STOCK, { x: centreX(1), y: bandY(bands - 1) });
  } else if (shape.hasStock) {
    const x = centreX((centre - 1) / 2);
    slots.set(STOCK, { x, y: bandY(bands / 2 - 1) });
    slots.set(WASTE, { x, y: bandY(bands / 2) });
  }
  return { cardWidth: width, slots };
}

/**
 * Wings for an upright phone: both fold to one side, so that each row has the whole width.
 * @param {Shape} shape
 * @param {Box} box
 * @returns {Arrangement}
 */
export function foldedWings(shape, box) {
  const homes = shape.foundations.length;
  const rows = Math.max(shape.piles, homes);
  const ownBand = shape.hasStock && rows < homes + 2;
  const bands = rows + Number(ownBand);
  const gutter = Math.max(box.label * 1.3, box.width / 40);
  const wide = 2 + (shape.longest - 1) * box.strip;
  const width = Math.min((box.width - gutter) / wide, box.height / (bands * TIGHT) / CARD_RATIO);
  const height = width * CARD_RATIO;

  const pitch = Math.min(box.height / bands, height * LOOSE);
  const bandY = (/** @type {number} */ band) => (box.height - height) / 2 + (band - (bands - 1) / 2) * pitch;
  const x = width + gutter;
  const room = box.width - x - width;

  /** @type {Map<string, Slot>} */
  const slots = new Map();
  const firstHome = shape.hasStock ? 0 : (rows - homes) / 2;
  for (let index = 0; index < homes; index++) {
    slots.set(`f${index + 1}`, { x: 0, y: bandY(firstHome + index) });
  }
  for (let index = 0; index < shape.piles; index++) {
    const label = { x: x - gutter / 2, y: bandY(index) + height / 2 };
    slots.set(`${index + 1}`, { x, y: bandY(index), fan: "right", room, label });
  }
  if (ownBand) {
    slots.set(WASTE, { x: box.width - width * (1 + LOOSE), y: bandY(rows) });
    slots.set(STOCK, { x: box.width - width, y: bandY(rows) });
  } else if (shape.hasStock) {
    slots.set(WASTE, { x: 0, y: bandY(rows - 2) });
    slots.set(STOCK, { x: 0, y: bandY(rows - 1) });
  }
  return { cardWidth: width, slots };
}

/**
 * Squared heaps in a grid, under the foundations, the waste and the stock.
 * @param {Shape} shape
 * @param {Box} box
 * @param {number} across
 * @returns {Arrangement}
 */
export function grid(shape, box, across) {
  const homes = shape.foundations.length;
  const head = across >= homes + 2 ? 1 : 2;
  const lines = Math.ceil(shape.piles / across);
  const units = across + APART * 2;
  const tall = (head + lines) * TIGHT + APART / 2;
  const width = Math.min(box.width / (units * TIGHT), (box.height - lines * box.label) / tall / CARD_RATIO);
  const height = width * CARD_RATIO;

  const pitch = Math.min(box.width / units, width * (LOOSE + APART / 2));
  const columnX = (/** @type {number} */ column) => (box.width - width) / 2 + (column - (across - 1) / 2) * pitch;
  const spare = box.height - lines * box.label - tall * height;
  const linePitch = height * TIGHT + box.label + Math.min(spare / (lines + 1), height * 0.15);
  const headHeight = (head * TIGHT + APART / 2) * height;
  const top = (box.height - headHeight - lines * linePitch + (TIGHT - 1) * height) / 2;

  /** @type {Map<string, Slot>} */
  const slots = new Map();
  const perLine = Math.ceil(homes / head);
  for (let index = 0; index < homes; index++) {
    const y = top + Math.floor(index / perLine) * height * TIGHT;
    slots.set(`f${index + 1}`, { x: columnX((index % perLine) - APART), y });
  }
  for (let index = 0; index < shape.piles; index++) {
    const inLine = Math.min(across, shape.piles - index + (index % across));
    const x = columnX((index % across) + (across - inLine) / 2);
    const y = top + headHeight + (Math.floor(index / across) + 1) * linePitch - height * TIGHT;
    slots.set(`${index + 1}`, { x, y, label: { x: x + width / 2, y: y - box.label / 2 } });
  }
  if (shape.hasStock) {
    const last = columnX(across - 1 + APART);
    slots.set(WASTE, head === 1 ? { x: last - pitch, y: top } : { x: last, y: top + height * TIGHT });
    slots.set(STOCK, { x: last, y: top });
  }
  return { cardWidth: width, slots };
}
