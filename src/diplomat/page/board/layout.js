/** Where every card lies on a board of a given size. */

import { CARD_RATIO, STRIPS } from "../cards/cards.js";
import { columns, foldedWings, grid, wings } from "./arrangements.js";

/** @import {Arrangement, Box, Slot} from "./arrangements.js" */
/** @import {Point, Rect, Shape} from "./types.js" */
/** @typedef {{layout: string, mirrored: boolean, labels: boolean, largeIndices: boolean}} Choices */

/** Narrower cards than this trade their pips for a larger index. */
const SMALL_CARD = 64;
/** The narrowest strip, in pixels, in which an ordinary index can be read. */
const READABLE_STRIP = 10.3;
const WINGS_FROM_WIDTH = 760;
/** How much of a buried card shows when there is room, as a multiple of what must. */
const ROOMY = { top: 1.7, side: 2 };

/**
 * Each is tried in turn, and replaces the one before only if its cards are larger by its margin.
 * @type {Record<string, [(shape: Shape, box: Box) => Arrangement, number][]>}
 */
const CANDIDATES = {
  heaps: [
    [(shape, box) => grid(shape, box, 10), 1],
    [(shape, box) => grid(shape, box, 5), 1],
  ],
  columns: [
    [(shape, box) => columns(shape, box, 0), 1],
    [(shape, box) => columns(shape, box, 2), 1.04],
    [(shape, box) => columns(shape, box, 1), 1.04],
  ],
  wings: [
    [(shape, box) => wings(shape, box, true), 1],
    [(shape, box) => wings(shape, box, false), 1.06],
    [foldedWings, 1.3],
  ],
};

/**
 * The choice is made for the longest pile that there can be, so it never changes during a game.
 * @param {string} kind
 * @param {Shape} shape
 * @param {Box} box
 */
function bestArrangement(kind, shape, box) {
  const fullGrown = { ...shape, longest: shape.limit };
  const tried = CANDIDATES[kind].map(([arrange, margin]) => ({ arrange, margin, ...arrange(fullGrown, box) }));
  const best = tried.reduce((kept, next) => (next.cardWidth > kept.cardWidth * next.margin ? next : kept));
  return { ...best.arrange(shape, box), narrowest: best.cardWidth };
}

/**
 * @param {number} piles
 * @param {number} width
 * @param {number} height
 */
export function automaticLayout(piles, width, height) {
  // A fifth row in each wing would make the cards smaller than columns do.
  return width >= WINGS_FROM_WIDTH && width > height * 1.2 && piles <= 8 ? "wings" : "columns";
}

export class Layout {
  /**
   * @param {Shape} shape
   * @param {number} width
   * @param {number} height
   * @param {Choices} choices
   */
  constructor(shape, width, height, choices) {
    const kind = choices.layout === "auto" ? automaticLayout(shape.piles, width, height) : choices.layout;
    const inWings = !shape.heaps && kind === "wings";
    const shorter = Math.min(width, height);
    const margin = Math.max(3, (shorter - 300) / 45);
    this.labelSize = choices.labels ? Math.max(15, shorter / 34) : 0;
    this.name = inWings ? "wings" : "columns";
    this.isUpright = height > width;
    /** @type {"top" | "side"} */
    this.strip = inWings ? "side" : "top";

    const box = { width: width - 2 * margin, height: height - 2 * margin, label: this.labelSize };
    const fit = (/** @type {"full" | "jumbo"} */ face) =>
      bestArrangement(shape.heaps ? "heaps" : this.name, shape, { ...box, strip: STRIPS[face][this.strip] });
    const along = inWings ? 1 : CARD_RATIO;
    let chosen = fit("full");
    const tooFine = chosen.narrowest * along * STRIPS.full[this.strip] < READABLE_STRIP;
    if (tooFine || choices.largeIndices) chosen = fit("jumbo");

    this.cardWidth = Math.max(1, Math.floor(chosen.cardWidth));
    this.cardHeight = this.cardWidth * CARD_RATIO;
    this.cardLength = this.cardWidth * along;
    this.jumbo = choices.largeIndices || this.cardWidth < SMALL_CARD;
    /** @type {Map<string, Slot>} */
    this.slots = new Map();
    for (const [pile, slot] of chosen.slots) {
      const flip = (/** @type {number} */ x, /** @type {number} */ size) =>
        choices.mirrored ? width - margin - x - size : margin + x;
      const turned = slot.fan === "left" ? "right" : "left";
      this.slots.set(pile, {
        x: flip(slot.x, this.cardWidth * (slot.scale ?? 1)),
        y: margin + slot.y,
        fan: choices.mirrored && inWings && slot.fan ? turned : slot.fan,
        room: slot.room,
        scale: slot.scale,
        label: slot.label && { x: flip(slot.label.x, 0), y: margin + slot.label.y },
      });
    }
  }

  /** @param {string} pile */
  slot(pile) {
    return this.slots.get(pile) ?? { x: 0, y: 0 };
  }

  /**
   * The distance from one card of a pile to the next.
   * @param {string} pile
   * @param {number} count
   */
  step(pile, count) {
    const { fan, room = 0 } = this.slot(pile);
    if (!fan) return 0;
    const share = STRIPS[this.jumbo ? "jumbo" : "full"][this.strip] * ROOMY[this.strip];
    return Math.min(share * this.cardLength, count > 1 ? room / (count - 1) : Infinity);
  }

  /**
   * The face with the largest index that still shows whole.
   * @param {string} pile
   * @param {number} count
   * @returns {"full" | "simple" | "jumbo"}
   */
  face(pile, count) {
    if (!this.jumbo) return "full";
    const needed = STRIPS.jumbo[this.strip] * this.cardLength - 0.01;
    return this.slot(pile).fan && this.step(pile, count) < needed ? "simple" : "jumbo";
  }

  /**
   * @param {string} pile
   * @param {number} index
   * @param {number} count
   * @returns {Rect}
   */
  card(pile, index, count) {
    return this.#cardAt(pile, this.step(pile, count) * Math.max(0, index));
  }

  /**
   * The part of a card that shows.
   * @param {string} pile
   * @param {number} index
   * @param {number} count
   * @returns {Rect}
   */
  showing(pile, index, count) {
    const card = this.card(pile, index, count);
    const { fan } = this.slot(pile);
    const step = this.step(pile, count);
    if (!fan || index >= count - 1) return card;
    if (fan === "down") return { ...card, height: step };
    return { ...card, x: fan === "left" ? card.x + card.width - step : card.x, width: step };
  }

  /**
   * All that a pile's cards cover.
   * @param {string} pile
   * @param {number} count
   */
  extent(pile, count) {
    return union(this.#cardAt(pile, 0), this.card(pile, count - 1, count));
  }

  /**
   * All that a pile could cover.
   * @param {string} pile
   */
  lane(pile) {
    return union(this.#cardAt(pile, 0), this.#cardAt(pile, this.slot(pile).room ?? 0));
  }

  /**
   * @param {string} pile
   * @param {number} distance along the fan
   * @returns {Rect}
   */
  #cardAt(pile, distance) {
    const { x, y, fan, scale = 1 } = this.slot(pile);
    const sideways = { left: -distance, right: distance, down: 0 }[fan ?? "down"];
    return {
      x: x + sideways,
      y: fan === "down" ? y + distance : y,
      width: this.cardWidth * scale,
      height: this.cardHeight * scale,
    };
  }
}

/**
 * @param {Rect} a
 * @param {Rect} b
 * @returns {Rect}
 */
function union(a, b) {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/**
 * @param {Rect} rect
 * @returns {Point}
 */
export function centreOf(rect) {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

/**
 * How far a point lies outside a rectangle; 0 inside.
 * @param {Point} point
 * @param {Rect} rect
 */
export function distanceTo(point, rect) {
  return Math.hypot(
    Math.max(rect.x - point.x, 0, point.x - rect.x - rect.width),
    Math.max(rect.y - point.y, 0, point.y - rect.y - rect.height),
  );
}
