/** The games as the server lists them, and links to them. */

import { api } from "../shared/api.js";

/** @typedef {boolean | number | string} HouseValue */
/** @typedef {Record<string, HouseValue>} HouseRules */

/**
 * @typedef {object} Rules
 * @property {string} name
 * @property {string} title
 * @property {string} key
 * @property {HouseRules} house_rules
 * @property {string[]} house_rule_words
 * @property {string} pile_word
 * @property {number} piles
 * @property {number} depth
 * @property {number} packs
 * @property {string} foundation_suits
 * @property {number} down_foundations
 * @property {number} stock_size
 * @property {boolean} aces_up
 * @property {string} build
 * @property {boolean} runs
 * @property {string} spaces
 * @property {string} refill
 * @property {boolean} one_card_waste
 * @property {number} redeals
 */

/**
 * @typedef {object} HouseRuleOption
 * @property {string} name
 * @property {string} label
 * @property {HouseValue} default
 * @property {{value: HouseValue, words: string}[]} choices
 * @property {string | null} refusal why this game cannot take it
 */

/**
 * @typedef {Rules & {
 *   blurb: string,
 *   layout: string,
 *   other_names: string[],
 *   in_progress: {id: string, moves: number} | null,
 *   house_rule_options: HouseRuleOption[],
 * }} Relative
 */

/** @returns {Promise<Relative[]>} every game, Diplomat first */
export async function loadFamily() {
  const [{ games }, extras] = await Promise.all([api("GET", "/api/rules"), api("GET", "/static/pages/family.json")]);
  return games.map((/** @type {Relative} */ game) => ({ ...game, ...extras[game.name] }));
}

/**
 * The query that names a game and its house rules, for the table or the rules page.
 * @param {{name: string, house_rules: HouseRules}} rules
 */
export function queryFor({ name, house_rules }) {
  const settings = Object.entries(house_rules).map(([rule, value]) => [rule, String(value)]);
  return `?${new URLSearchParams([["game", name], ...settings])}`;
}

/**
 * The house rules among some named texts. A text that is no choice is kept as it is, for the
 * server to refuse with its reason.
 * @param {HouseRuleOption[]} options
 * @param {URLSearchParams | FormData} texts
 * @returns {HouseRules}
 */
export function readHouseRules(options, texts) {
  const given = options.filter(({ name }) => texts.has(name));
  return Object.fromEntries(
    given.map(({ name, choices }) => {
      const text = String(texts.get(name));
      return [name, choices.find(({ value }) => String(value) === text)?.value ?? text];
    }),
  );
}

/** @param {{title: string, house_rule_words: string[]}} rules */
export function fullTitle({ title, house_rule_words: words }) {
  return words.length ? `${title} (${words.join(", ").toLowerCase()})` : title;
}
