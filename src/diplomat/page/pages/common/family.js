/** The games as the application describes them. */

import { t } from "../../shared/words.js";

/** @import {Described, HouseRuleOption, RulesState} from "../../contract/types.js" */
/** @typedef {RulesState["house_rules"]} HouseRules */

const PICTURED_IN_WINGS = ["diplomat", "rows-of-four", "beleaguered-castle"];

/**
 * @param {import("../../host/host.js").Host} host
 * @returns {Promise<(Described & {title: string})[]>} every game, Diplomat first
 */
export async function loadFamily(host) {
  const { games } = await host.call("describe_games", {});
  return games.map((game) => ({ ...game, title: t("game-title", { game: game.name }) }));
}

/** @param {{name: string}} game */
export const layoutOf = ({ name }) => (PICTURED_IN_WINGS.includes(name) ? "wings" : "columns");

/** @param {{name: string}} game */
export const blurbOf = ({ name }) => t(`game-blurb-${name}`);

/** @param {Described} game */
export const otherNames = ({ other_names: names }) => (names.length > 0 ? t("game-other-names", { names }) : "");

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
      return [name, choices.find((value) => String(value) === text) ?? text];
    }),
  );
}

/**
 * One choice of a house rule, as a message that starts in lower case.
 * @param {Described} game
 * @param {string} rule
 * @param {HouseRuleOption["default"]} value
 */
export const choiceOf = (game, rule, value) => ({ id: `house-choice-${rule}`, args: { value, word: game.pile_word } });
