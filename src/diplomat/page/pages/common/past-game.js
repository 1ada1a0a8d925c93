/** A game of the history, in words. */

import { fullTitle } from "./family.js";

/** @import {PastGame} from "../../contract/types.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Pick<PastGame, "title" | "house_rule_words" | "deal">} game */
export const gameName = (game) => fullTitle(game) + (game.deal ? `, deal ${game.deal}` : "");

/** @param {PastGame} game */
export const playedWhen = (game) => WHEN.format(game.played_at);
