/** Reading a position: its piles by id, its shape, and where a move starts and ends. */

/** @import {Piles, Position, Shape, Spot, Transfer} from "./types.js" */

export const STOCK = "s";
export const WASTE = "w";

/** @param {string} pile */
export const isFoundation = (pile) => pile.startsWith("f");

/** @param {string} pile */
export const isRow = (pile) => /^\d/.test(pile);

/** @param {string[]} some @param {string[]} others */
export const sameCards = (some, others) => some.join() === others.join();

/**
 * @param {Position} position
 * @returns {Piles}
 */
export function pilesOf(position) {
  /** @type {Piles} */
  const piles = new Map(position.tableau.map((cards, index) => [`${index + 1}`, cards]));
  for (const [index, pile] of (position.foundations ?? []).entries()) {
    piles.set(`f${index + 1}`, pile.cards);
  }
  return piles.set(WASTE, position.waste ?? []);
}

/**
 * @param {Position} position
 * @param {string} pile
 */
export function cardsIn(position, pile) {
  return pilesOf(position).get(pile) ?? [];
}

/**
 * @param {Position} position
 * @param {number} room for piles of this many cards; 0 for the longest that the rules allow
 * @returns {Shape}
 */
export function shapeOf(position, room) {
  const { tableau, foundations = [], rules } = position;
  const lengths = tableau.map((cards) => cards.length);
  const heaps = rules?.heaps ?? false;
  const limit = heaps ? 1 : Math.max(...lengths, room || (rules?.longest_pile ?? 16));
  return {
    piles: tableau.length,
    foundations: foundations.map(({ suit, direction }) => ({ suit, down: direction === "down" })),
    hasStock: position.stock !== undefined && (rules?.has_stock ?? true),
    heaps,
    longest: limit,
    limit,
  };
}

/**
 * The piles after some cards have been carried. The stock, being face down, is not among them.
 * @param {Piles} piles
 * @param {Transfer} transfer
 * @returns {Piles}
 */
export function afterTransfer(piles, { cards, from, to }) {
  const after = new Map(piles);
  if (from !== STOCK) after.set(from, (piles.get(from) ?? []).slice(0, -cards.length));
  if (to !== STOCK) after.set(to, [...(piles.get(to) ?? []), ...cards]);
  return after;
}

/**
 * The two ends of a move in notation, for an arrow or marks.
 * @param {string} move
 * @param {Position} position
 * @returns {{from: Spot, to: Spot}}
 */
export function moveSpots(move, position) {
  if (move === "d") return { from: { pile: STOCK }, to: { pile: WASTE } };
  if (move === "r") return { from: { pile: WASTE }, to: { pile: STOCK } };
  const [source, target, count = "1"] = move.split(/[-x]/);
  const from = { pile: source, index: -Number(count) };
  if (target !== "f") return { from, to: { pile: target } };

  const card = cardsIn(position, source).at(-1) ?? "";
  return { from, to: { pile: position.homes?.[card] ?? "f1" } };
}
