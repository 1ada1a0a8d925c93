/** What the server tells the table. */

/** @import {Playable, Transfer} from "../board/types.js" */

/**
 * @typedef {object} GameFacts
 * @property {string} id
 * @property {number} revision
 * @property {string | null} deal
 * @property {string} kind
 * @property {string | null} tag
 * @property {string | null} link
 * @property {string} address
 * @property {Record<string, any>} rules
 * @property {number} stock
 * @property {boolean} stock_known
 * @property {number} redeals_left
 * @property {string[]} needed
 * @property {boolean} won
 * @property {boolean} stuck
 * @property {boolean} pointless
 * @property {boolean} can_finish
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {number} moves
 * @property {{from: string, to: string, count: number} | null} last_move
 * @property {{elapsed_ms: number, running: boolean}} clock
 * @property {boolean} paused
 * @property {boolean} autoplay
 * @property {boolean | null} autoplay_override
 * @property {boolean} used_undo
 * @property {boolean} assisted
 * @property {string[] | null} unseen
 *
 * @typedef {Playable & GameFacts} State
 */

/**
 * @typedef {object} Reply
 * @property {"done" | "refused" | "stale" | "repeated"} outcome
 * @property {State} state
 * @property {Transfer[]} transfers
 * @property {string} said
 * @property {{reason: string, code: string} | null} refusal
 */

/**
 * @typedef {object} Change
 * @property {State} state
 * @property {State | null} previous
 * @property {"open" | "move" | "undo" | "redo" | "sync"} cause
 * @property {string[]} moves
 * @property {Transfer[]} transfers
 */

/** @typedef {{label: string, run: () => unknown, primary?: boolean}} Action */

export {};
