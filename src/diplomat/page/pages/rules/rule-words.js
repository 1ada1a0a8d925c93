/** A rules record in words, so that no game's page can disagree with the engine. */

import { t } from "../../shared/words.js";

/** @import {RulesState} from "../../contract/types.js" */
/** @typedef {[id: string, args?: object]} Sentence */

/** @type {Record<string, (rules: RulesState) => Sentence[]>} */
const TOPICS = {
  goal: ({ packs }) => [["rules-goal", { cards: 52 * packs }]],

  deal: ({ packs, piles, depth, stock_size }) => [
    ["rules-packs", { packs }],
    ["rules-dealt", { piles, depth }],
    ["rules-left-over", { cards: stock_size }],
  ],

  foundations({ foundation_suits, down_foundations: down, aces_up }) {
    const up = foundation_suits.length - down;
    if (down) return [["rules-foundations-both-ways", { up, down }]];
    return [
      ["rules-foundations-up", { up }],
      ["rules-foundations-start", { aces: aces_up }],
    ];
  },

  building: ({ build }) => [["rules-building", { build }]],

  moving: ({ runs, build }) => [runs ? ["rules-runs", { build }] : ["rules-one-at-a-time"]],

  spaces({ refill, spaces, runs, has_stock }) {
    if (refill === "waste") return [["rules-space-is"], [has_stock ? "rules-space-from-waste" : "rules-space-stays"]];
    /** @type {Sentence[]} */
    const filled = refill === "waste-or-stock" && has_stock ? [["rules-space-from-stock"]] : [];
    return [
      ["rules-space-is"],
      ...filled,
      [spaces === "kings" ? "rules-space-takes-kings" : "rules-space-takes", { runs }],
    ];
  },

  stock({ stock_size, one_card_waste, redeals }) {
    if (!stock_size) return [["rules-no-stock"]];
    return [[one_card_waste ? "rules-draw-and-place" : "rules-draw"], ["rules-redeals", { redeals }]];
  },
};

/**
 * @param {RulesState} rules
 * @returns {{topic: string, facts: string, words: string}[]} the same topics for every game. Equal `facts` are one rule
 */
export function describeRules(rules) {
  return Object.entries(TOPICS).map(([topic, describe]) => {
    const sentences = describe(rules);
    const words = sentences.map(([id, args]) => t(id, { ...args, word: rules.pile_word })).join(" ");
    return { topic: t(`rules-topic-${topic}`), facts: JSON.stringify(sentences), words };
  });
}
