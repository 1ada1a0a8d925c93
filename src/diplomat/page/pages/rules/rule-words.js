/** A rules record in words, so that no game's page can disagree with the engine. */

import { capital, counted } from "../../shared/names.js";

/** @import {RulesState} from "../../contract/types.js" */

/** @type {Record<string, string>} */
const BUILDING = {
  any: "in any suit",
  suit: "of the same suit",
  alternate: "of the other colour",
};

/** @param {RulesState} rules */
function deal({ packs, piles, depth, pile_word, stock_size }) {
  const rest = stock_size ? `${stock_size} cards make the stock` : "no card is left over";
  const laid = `${counted(piles, pile_word)} of ${depth === 1 ? "one card" : `${depth} cards`}`;
  return `From ${packs === 1 ? "one pack" : "two packs"}, ${laid} are dealt face up, and ${rest}.`;
}

/** @param {RulesState} rules */
function foundations({ foundation_suits, down_foundations: down, aces_up }) {
  const up = foundation_suits.length - down;
  if (down) {
    return `The first ${up} build up in suit from an ace, and the other ${down} build down in suit from a king. Those first cards are laid out for you.`;
  }
  const start = aces_up ? "The aces are laid out for you." : "They start empty.";
  return `All ${up} build up in suit, from ace to king. ${start}`;
}

/** @param {RulesState} rules */
function building({ build, pile_word }) {
  if (build === "none") return `No card moves from one ${pile_word} to another.`;
  return `A top card goes on a card one rank higher, ${BUILDING[build]}.`;
}

/** @param {RulesState} rules */
function moving({ runs, build }) {
  if (!runs) return "One card moves at a time.";
  const kind = { suit: " in one suit", alternate: " in alternate colours", any: "", none: "" }[build];
  return `A descending run${kind} may move as a unit, whole or in part.`;
}

/** @param {RulesState} rules */
function spaces({ refill, spaces: takes, runs, has_stock }) {
  const filler = takes === "kings" ? "only a king" : "any available card";
  const run = takes === "kings" ? ", or a run that starts with one" : " or run";
  const byHand = `takes ${filler}${runs ? run : ""}`;
  if (refill === "waste") {
    if (!has_stock) return "A space stays empty.";
    return "A space is filled at once if a drawn card is waiting. Otherwise you may play a later one there.";
  }
  if (refill === "waste-or-stock" && has_stock) {
    return `A space is filled at once from the waste, or from the stock if the waste is empty. When both are empty, it ${byHand}.`;
  }
  return `A space ${byHand}.`;
}

/** @param {RulesState} rules */
function stock({ stock_size, one_card_waste, redeals, pile_word }) {
  if (!stock_size) return "There is no stock and no waste.";
  if (one_card_waste) {
    return `Draw one card, and play it to a foundation or onto any ${pile_word} before you draw again. There is no redeal.`;
  }
  const after = redeals
    ? `When the stock is empty, turn the waste over, unshuffled, to make a new one: ${counted(redeals, "redeal")}.`
    : "There is no redeal.";
  return `Draw one card at a time onto the waste, whose top card may be played. ${after}`;
}

/** @param {RulesState} rules */
function goal({ packs }) {
  return `Move all ${52 * packs} cards to the foundations.`;
}

/**
 * @param {RulesState} rules
 * @returns {{topic: string, words: string}[]} the same topics for every game
 */
export function describeRules(rules) {
  return Object.entries({ goal, deal, foundations, building, moving, spaces, stock }).map(([topic, describe]) => ({
    topic: capital(topic),
    words: describe(rules),
  }));
}
