/** Which move the player means, picked from the legal moves that the server listed. */

import { cardsIn, isFoundation } from "./piles.js";

/** @import {Option, Playable} from "./types.js" */

/**
 * @typedef {object} Held
 * @property {string} pile
 * @property {number} count the cards picked up
 * @property {number} [wanted] the cards pointed at, if that is more than can be picked up
 * @property {boolean} [exact] dragged cards move as they are, or not at all
 */

/**
 * @param {Playable} state
 * @param {string} pile
 * @param {boolean} shortcuts
 * @returns {Option[]}
 */
export function optionsFrom(state, pile, shortcuts) {
  const options = shortcuts ? [...state.legal, ...state.shortcuts] : state.legal;
  return options.filter(({ source, move }) => source === pile && move.includes("-"));
}

/**
 * The options that a held card, or cards, would take if put down on their target.
 * @param {Playable} state
 * @param {Held} held
 * @param {boolean} shortcuts
 */
export function optionsFor(state, held, shortcuts) {
  const all = optionsFrom(state, held.pile, shortcuts);
  const asHeld = all.filter(({ count }) => count === held.count);
  if (held.exact) return asHeld;
  // Only one length of run fits on a given card, so there the player need not say how long.
  const implied = all.filter(
    ({ count, target }) => count !== held.count && (isFoundation(target) || cardsIn(state, target).length > 0),
  );
  return [...asHeld, ...implied];
}

/**
 * Whether it matters which foundation a card goes to.
 * @param {Playable} state
 */
export function foundationsDiffer(state) {
  return new Set(state.foundations.map(({ direction }) => direction)).size > 1;
}

/**
 * The move in notation. An illegal one is given too, for the server to explain.
 * @param {Playable} state
 * @param {Held} held
 * @param {string} target a pile, or "f" for the first foundation that fits
 * @param {boolean} shortcuts
 */
export function chooseMove(state, held, target, shortcuts) {
  const options = optionsFor(state, held, shortcuts);
  const direct = options.find((option) => option.target === target);
  if (direct) return direct.move;
  if (isFoundation(target)) {
    const elsewhere = options.find((option) => isFoundation(option.target));
    return elsewhere && !foundationsDiffer(state) ? elsewhere.move : `${held.pile}-${target}`;
  }
  const count = held.wanted ?? held.count;
  return `${held.pile}-${target}${count > 1 ? `x${count}` : ""}`;
}
