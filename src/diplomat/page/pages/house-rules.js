/** The dialog in which house rules are chosen for a new game. */

import { ApiError, api } from "../shared/api.js";
import { openSheet } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { queryFor, readHouseRules } from "./family.js";
import { rateBars } from "./figures.js";
import { sentence } from "./page.js";

/**
 * @param {import("./family.js").HouseRuleOption} option
 * @param {string} title the game's
 * @param {import("./family.js").HouseValue} chosen
 */
function field({ name, label, choices, refusal, default: usual }, title, chosen) {
  if (refusal) {
    const why = el("span", { class: "note" }, `Not in ${title}: ${refusal}.`);
    return el("p", { class: "field" }, label, why);
  }
  const options = choices.map(({ value, words }) =>
    el("option", { value: String(value), selected: value === chosen }, words, value === usual && " (usual)"),
  );
  return el("label", { class: "field" }, label, el("select", { name }, ...options));
}

/**
 * @param {import("./family.js").Relative} game
 * @param {import("./figures.js").Figures} figures
 * @param {import("./family.js").HouseRules} preset
 */
export function chooseHouseRules(game, figures, preset) {
  const options = game.house_rule_options;
  const outcome = el("div", { class: "stack", role: "status" });
  const read = el("a", { class: "button", href: `/rules${queryFor(game)}` }, "Read these rules");
  const form = el(
    "form",
    { class: "stack house-rules", onchange: check, onsubmit: deal },
    ...options.map((option) => field(option, game.title, preset[option.name] ?? option.default)),
    outcome,
    el("div", { class: "actions" }, el("button", { class: "button primary" }, "Deal a new game"), read),
  );
  let asked = 0;

  /** @returns {Promise<import("./family.js").Rules | null>} the chosen rules, unless refused */
  async function check() {
    const turn = ++asked;
    const house_rules = readHouseRules(options, new FormData(form));
    try {
      const { rules } = await api("POST", "/api/preview", { game: game.name, house_rules });
      if (turn !== asked) return rules;
      const apart = rules.key !== game.key && "Results under these rules are counted apart.";
      const summary = el("p", { class: "note" }, apart || `These are the usual rules of ${game.title}.`);
      outcome.replaceChildren(el("div", { class: "stack" }, summary, ...rateBars(figures.rates[rules.key])));
      read.href = `/rules${queryFor(rules)}`;
      return rules;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      outcome.replaceChildren(el("p", { class: "message bad" }, sentence(error.message)));
      return null;
    }
  }

  /** @param {SubmitEvent} event */
  async function deal(event) {
    event.preventDefault();
    const rules = await check();
    if (rules) location.assign(`/${queryFor(rules)}&new=1`);
  }

  openSheet(`House rules for ${game.title}`, form);
  check();
}
