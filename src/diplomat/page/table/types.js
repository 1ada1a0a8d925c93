/** What the table's parts tell each other. */

/** @import {Action, GameState, TransferState} from "../contract/types.js" */

/**
 * @typedef {object} Change
 * @property {GameState} state
 * @property {GameState | null} previous
 * @property {"open" | "move" | "undo" | "redo" | "sync"} cause
 * @property {TransferState[]} transfers
 */

/**
 * @template Each
 * @typedef {Each extends unknown ? Omit<Each, "revision" | "request"> : never} Unnumbered
 */

/** @typedef {Unnumbered<Action>} Deed an action, before the session says which revision it is for */

export {};
