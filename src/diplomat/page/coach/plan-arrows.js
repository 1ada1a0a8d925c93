/** A few moves as numbered arrows on the position that they start from. */

import { cardsIn, moveSpots } from "../board/piles.js";

/** @import {Arrow, Position, Spot} from "../board/types.js" */
/** @import {StageData} from "../contract/types.js" */

/** More than this, or arrows for cards that have yet to arrive, make a tangle. */
const MOST_ARROWS = 4;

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
  /** @type {Arrow[]} */
  const arrows = [];
  /** @type {Set<string>} */
  const arrivals = new Set();
  for (const move of moves.slice(0, MOST_ARROWS)) {
    const { from, to } = moveSpots(move, later);
    const label = moves.length > 1 ? String(arrows.length + 1) : undefined;
    if (from.index === undefined) return [...arrows, { from, to, kind, label }];
    const index = cards(from.pile).length + from.index;
    if (index < 0 || (arrivals.has(`${from.pile}:${index}`) && arrows.length > 2)) break;
    arrivals.add(`${to.pile}:${cards(to.pile).length}`);
    cards(to.pile).push(...cards(from.pile).splice(index));
    const isThere = index < cardsIn(position, from.pile).length;
    arrows.push({ from: isThere ? { pile: from.pile, index } : { pile: from.pile }, to, kind, label });
  }
  return arrows;
}

/**
 * The buried card that the moves are for, if there is one.
 * @param {StageData} stage
 * @param {Position} position
 * @returns {Spot[]}
 */
export function goalSpots({ moves, card, reason }, position) {
  const sources = moves.filter((move) => move.includes("-")).map((move) => move.split("-")[0]);
  // Where the reason names a pile, the card's twin in another is not the one.
  for (const pile of reason.args.pile ? [String(reason.args.pile)] : sources.reverse()) {
    const cards = cardsIn(position, pile);
    const index = cards.lastIndexOf(card ?? "");
    if (index >= 0) return index < cards.length - 1 ? [{ pile, index }] : [];
  }
  return [];
}
