/** A few moves as numbered arrows on the position that they start from. */

import { pileName } from "../board/describe.js";
import { cardsIn, moveSpots } from "../board/piles.js";
import { capital } from "../shared/names.js";

/** @import {Arrow, Position, Spot} from "../board/types.js" */
/** @typedef {{moves: string[], words: string[], reason: string}} Stage moves with one purpose */

const MOST_ARROWS = 6;

/**
 * @param {string[]} moves
 * @param {Position} position
 * @param {string} kind
 * @returns {Arrow[]}
 */
export function planArrows(moves, position, kind) {
  const later = { ...position, tableau: position.tableau.map((pile) => [...pile]), waste: [...(position.waste ?? [])] };
  /** @param {string} pile */
  const cards = (pile) => (pile === "w" ? later.waste : (later.tableau[Number(pile) - 1] ?? []));
  return moves.slice(0, MOST_ARROWS).map((move, made) => {
    const { from, to } = moveSpots(move, later);
    const label = moves.length > 1 ? String(made + 1) : undefined;
    if (from.index === undefined) return { from, to, kind, label };
    const index = Math.max(cards(from.pile).length + from.index, 0);
    cards(to.pile).push(...cards(from.pile).splice(index));
    /** @type {Spot} a card that has yet to arrive is shown by the top of its pile */
    const start = index < cardsIn(position, from.pile).length ? { pile: from.pile, index } : { pile: from.pile };
    return { from: start, to, kind, label };
  });
}

/** @param {Stage} stage */
export function spokenMoves({ words }) {
  return `${capital(words.join(", then "))}.`;
}

/**
 * What one arrow shows, for someone who cannot see it.
 * @param {string} move
 * @param {Position} position
 */
export function spokenMove(move, position) {
  const { from, to } = moveSpots(move, position);
  return `From ${pileName(position, from.pile)} to ${pileName(position, to.pile)}.`;
}
