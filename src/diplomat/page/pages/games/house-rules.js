/** The dialog in which house rules are chosen for a new game. */

import { Failure } from "../../host/host.js";
import { fromRoot, queryFor } from "../../shared/addresses.js";
import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { choiceOf, readHouseRules } from "../common/family.js";
import { hintsWin } from "../common/figures.js";

/** @import {Described, HouseRuleOption, RulesState} from "../../contract/types.js" */
/** @import {Page} from "../common/page.js" */

/**
 * @param {HouseRuleOption} option
 * @param {Described} game
 * @param {HouseRuleOption["default"]} chosen
 */
function field({ name, choices, refusal, default: usual }, game, chosen) {
  const label = t(`house-rule-${name}`);
  if (refusal) {
    const why = el("span", { class: "note" }, t("games-house-refused", { game: game.name, reason: refusal }));
    return el("p", { class: "field refused" }, label, why);
  }
  const options = choices.map((value) => {
    const choice = t("house-choice", { choice: choiceOf(game, name, value) });
    const words = value === usual ? t("games-house-usual", { choice }) : choice;
    return el("option", { value: String(value), selected: value === chosen }, words);
  });
  return el("label", { class: `field ${name}` }, label, el("select", { name }, ...options));
}

/**
 * @param {Page} page
 * @param {Described} game
 * @param {import("../common/figures.js").Figures} figures
 * @param {import("../common/family.js").HouseRules} preset
 */
export function chooseHouseRules({ host, go, signal }, game, figures, preset) {
  const options = game.house_rule_options.toSorted((a, b) => Number(!!a.refusal) - Number(!!b.refusal));
  const outcome = el("div", { class: "stack", role: "status" });
  const read = el("a", { class: "button", href: fromRoot(`/rules${queryFor(game)}`) }, t("games-house-read"));
  const form = el(
    "form",
    { id: "chosen-rules", class: "stack house-rules", onchange: follow, onsubmit: deal },
    ...options.map((option) => field(option, game, preset[option.name] ?? option.default)),
    el("div", { class: "actions" }, read),
  );
  let asked = 0;

  /**
   * A game with no stock deals all its cards, so either side of its shape settles the other.
   * @param {Event} event
   */
  function follow({ target }) {
    const sides = [...form.querySelectorAll("select")].filter(({ name }) => name === "piles" || name === "depth");
    const [changed, other] = sides[0] === target ? sides : sides.toReversed();
    if (!game.has_stock && changed === target) other.value = String((game.piles * game.depth) / Number(changed.value));
    check();
  }

  /** @returns {Promise<RulesState | null>} the chosen rules, unless refused */
  async function check() {
    const turn = ++asked;
    const house_rules = readHouseRules(options, new FormData(form));
    try {
      const { rules } = await host.call("preview", { game: game.name, house_rules });
      if (turn !== asked) return rules;
      const summary = t(rules.key === game.key ? "games-house-plain" : "games-house-apart", { game: game.name });
      const note = el("p", { class: "note" }, summary);
      outcome.replaceChildren(el("div", { class: "stack" }, note, hintsWin(figures.rates[rules.key])));
      read.href = fromRoot(`/rules${queryFor(rules)}`);
      return rules;
    } catch (error) {
      if (signal.aborted) return null;
      if (!(error instanceof Failure)) throw error;
      outcome.replaceChildren(el("p", { class: "message bad" }, error.message));
      return null;
    }
  }

  /** @param {SubmitEvent} event */
  async function deal(event) {
    event.preventDefault();
    const rules = await check();
    if (rules) go(`/${queryFor(rules)}&new=1`);
  }

  const submit = el("button", { class: "button primary", form: form.id }, t("games-house-deal"));
  const sheet = openSheet(t("games-house-title", { game: game.name }), form);
  sheet.append(el("div", { class: "stack always-in-sight" }, outcome, submit));
  check();
}
