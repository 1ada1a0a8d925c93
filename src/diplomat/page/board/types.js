/** The shapes of the data that the board is given. Pile ids are "1" to "20", "w", "s", "f1" to "f8". */

/**
 * @typedef {{pile: string, index?: number}} Spot a card (0 is the bottom, -1 the top), or a whole pile
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Rect
 * @typedef {{from: Spot, to: Spot, kind?: string, label?: string}} Arrow
 * @typedef {{suit: string, direction: string, cards: string[], needs: string | null}} Foundation
 * @typedef {{move: string, source: string, target: string, count: number}} Option a legal move
 * @typedef {{cards: string[], from: string, to: string, cause?: string}} Transfer
 */

/**
 * @typedef {object} Position
 * @property {string[][]} tableau
 * @property {(Foundation | string[])[]} [foundations]
 * @property {string[]} [waste]
 * @property {number | string[] | null} [stock]
 * @property {number} [redeals_left]
 * @property {Record<string, any>} [rules]
 */

/**
 * A position with what the server says may be done in it.
 * @typedef {object} Playable
 * @property {string[][]} tableau
 * @property {Foundation[]} foundations
 * @property {string[]} waste
 * @property {Option[]} legal
 * @property {Option[]} shortcuts
 * @property {Record<string, string>} obvious
 * @property {Record<string, number>} liftable
 */

/**
 * All that a layout depends on.
 * @typedef {object} Shape
 * @property {number} piles
 * @property {{suit: string, down: boolean}[]} foundations
 * @property {boolean} hasStock
 * @property {boolean} heaps
 * @property {number} longest the longest pile that there is room for
 * @property {number} limit the longest pile that there can be
 */

/** @typedef {Map<string, string[]>} Piles the face-up cards of each pile, bottom to top */

export {};
