/** The shapes of the data that the board is given. Pile ids are "1" to "20", "w", "s", "f1" to "f8". */

/** @import {GameState, RulesState, TransferState} from "../contract/types.js" */

/**
 * @typedef {{pile: string, index?: number}} Spot a card (0 is the bottom, -1 the top), or a whole pile
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Rect
 * @typedef {{from: Spot, to: Spot, kind?: string, label?: string}} Arrow
 * @typedef {Pick<TransferState, "cards" | "from" | "to">} Transfer
 */

/**
 * A game's state, or the few piles of one that a picture shows.
 * @typedef {Pick<GameState, "tableau"> & Partial<Pick<GameState, "foundations" | "waste" | "stock" | "redeals_left" | "homes">>
 *   & {rules?: Partial<RulesState>}} Position
 */

/**
 * What the hand touched: a card or an empty place, and its pile as the player saw it.
 * @typedef {{pile: string, index: number, seen: string[]}} Touch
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
