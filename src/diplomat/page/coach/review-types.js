/** A review as the server reports it. Moves are numbered from 1. */

/**
 * @typedef {object} Decision
 * @property {number} move
 * @property {string} played
 * @property {string} words
 * @property {string} grade
 * @property {number | null} cost
 * @property {string | null} mistake
 * @property {string | null} text
 * @property {string} reason the best that can be said of the whole better plan
 * @property {import("./plan-arrows.js").Stage[]} better
 *
 * @typedef {object} Review
 * @property {number} moves
 * @property {boolean} won
 * @property {string} summary
 * @property {number | null} lost_at
 * @property {number | null} last_winnable
 * @property {number | null} first_lost
 * @property {(number | null)[] | null} chances
 * @property {number[]} cards_up
 * @property {Decision[]} decisions the costliest first
 * @property {number[]} costliest the moves of the few that are worth a closer look
 * @property {{move: number, id: string, title: string, text: string}[]} mistakes
 * @property {{move: number, text: string}[]} bad_luck
 */

export {};
