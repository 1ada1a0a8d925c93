/** A game of the history, in words. */

import { say, t } from "../../shared/words.js";

/** @import {PastGame} from "../../contract/types.js" */

/** @param {Pick<PastGame, "title" | "deal">} game */
export const gameName = ({ title, deal }) => (deal ? t("game-name-deal", { game: title, deal }) : say(title));

/** @param {PastGame} game */
export const playedWhen = (game) => t("history-when", { at: game.played_at });

/**
 * As the message result-marks takes them.
 * @param {Pick<PastGame, "second_try" | "used_undo" | "assisted">} game
 */
export const marksOf = (game) => `${game.second_try ? "s" : ""}${game.used_undo ? "u" : ""}${game.assisted ? "h" : ""}`;
