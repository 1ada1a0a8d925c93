/** A game of the history, in words. */

import { fullTitle } from "./family.js";

/**
 * @typedef {object} PastGame
 * @property {string} id
 * @property {string} key
 * @property {string} title
 * @property {string[]} house_rule_words
 * @property {string | null} deal
 * @property {string} kind
 * @property {string | null} tag
 * @property {"playing" | "won" | "left"} status
 * @property {number} moves
 * @property {number} elapsed_ms
 * @property {boolean} used_undo
 * @property {boolean} assisted
 * @property {number} played_at
 */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {{title: string, house_rule_words: string[], deal: string | null}} game */
export const gameName = (game) => fullTitle(game) + (game.deal ? `, deal ${game.deal}` : "");

/** @param {PastGame} game */
export const playedWhen = (game) => WHEN.format(game.played_at);
