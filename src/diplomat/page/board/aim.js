/** What a finger or a dragged card is aimed at. It goes by the layout, so flying cards never get in the way. */

import { centreOf, distanceTo } from "./layout.js";

/** @import {Board} from "./board.js" */
/** @import {Point, Rect, Spot} from "./types.js" */

/** How far outside a pile a press still counts, in pixels. */
const NEAR = 12;
/** How far a dropped card's centre may miss a legal pile, in card widths: beside another pile, and on bare felt. */
const MISS_BESIDE = 0.3;
const MISS_ON_FELT = 0.9;

/**
 * @param {Iterable<string>} piles
 * @param {(pile: string) => number} distance
 * @param {number} limit
 */
function nearest(piles, distance, limit) {
  const [first] = [...piles].sort((a, b) => distance(a) - distance(b));
  return first !== undefined && distance(first) <= limit ? first : null;
}

/**
 * @param {Board} board
 * @param {Point} point
 * @returns {Required<Spot> | null} the index is -1 for an empty pile
 */
export function spotAt(board, point) {
  const { layout } = board;
  const toCards = (/** @type {string} */ pile) => distanceTo(point, layout.extent(pile, board.inSight(pile).length));
  const pile = nearest(layout.slots.keys(), toCards, NEAR);
  if (!pile) return null;
  const count = board.inSight(pile).length;
  const away = (/** @type {number} */ index) => distanceTo(point, layout.showing(pile, index, count));
  let index = count - 1;
  for (let lower = count - 2; lower >= 0; lower--) {
    if (away(lower) < away(index)) index = lower;
  }
  return { pile, index };
}

/**
 * The pile that would cover this point if it grew.
 * @param {Board} board
 * @param {Point} point
 */
export function laneAt({ layout }, point) {
  return nearest(layout.slots.keys(), (pile) => distanceTo(point, layout.lane(pile)), NEAR);
}

/**
 * Where a dragged card is dropped: a near miss goes to the legal pile.
 * @param {Board} board
 * @param {string} source
 * @param {Rect} card
 * @param {Point} pointer
 * @param {string[]} legal
 */
export function dropTarget(board, source, card, pointer, legal) {
  const centre = centreOf(card);
  const under = laneAt(board, centre);
  const pointed = laneAt(board, pointer);
  const hit = [under, pointed].find((pile) => pile && legal.includes(pile));
  if (hit) return hit;
  const { layout } = board;
  const miss = (under ? MISS_BESIDE : MISS_ON_FELT) * layout.cardWidth;
  const near = nearest(legal, (pile) => distanceTo(centre, layout.lane(pile)), miss);
  if (near && under !== source) return near;
  return [under, pointed].find((pile) => pile && pile !== source) ?? null;
}
