/** The games as the application lists them, and links to them. */

import { loadJson } from "../../shared/files.js";

/** @import {FamilyMember, HouseRuleOption, RulesState} from "../../contract/types.js" */
/** @typedef {RulesState["house_rules"]} HouseRules */
/** @typedef {FamilyMember & {blurb: string, layout: string}} Relative */

/**
 * @param {import("../../host/host.js").Host} host
 * @returns {Promise<Relative[]>} every game, Diplomat first
 */
export async function loadFamily(host) {
  const [{ games }, extras] = await Promise.all([host.call("list_games", {}), loadJson("pages/common/family.json")]);
  return games.map((game) => ({ ...game, ...extras[game.name] }));
}

/**
 * The house rules among some named texts. A text that is no choice is kept as it is, for the
 * application to refuse with its reason.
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

/** @param {Pick<RulesState, "title" | "house_rule_words">} rules */
export function fullTitle({ title, house_rule_words: words }) {
  return words.length ? `${title} (${words.join(", ").toLowerCase()})` : title;
}
