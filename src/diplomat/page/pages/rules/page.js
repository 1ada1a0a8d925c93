/** The rules page: Diplomat in full, or another game by how it differs. */

import { fromRoot, gameAt, queryFor } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { blurbOf, choiceOf, layoutOf, loadFamily, otherNames, readHouseRules } from "../common/family.js";
import { isFloor, loadFigures, winsIn100 } from "../common/figures.js";
import { fact, listContents } from "../common/page.js";
import { drawPictures, loadPictures, stillBoard } from "../common/picture.js";
import { describeRules } from "./rule-words.js";

/** @import {Page} from "../common/page.js" */
/** @import {Described, Preview, RulesState} from "../../contract/types.js" */

const IMPOSSIBLE_DEAL = "ms3381977660";
const MOST_CHOICES_LISTED = 3;

/** @param {Page} page @param {import("../common/figures.js").Rates} [rates] */
function showHeadline({ find }, { solver, hints } = {}) {
  const sentences = [
    solver && t(isFloor(solver) ? "rules-can-be-won-at-least" : "rules-can-be-won", { wins: winsIn100(solver) }),
    hints && t("games-wins", { wins: winsIn100(hints) }),
  ].filter(Boolean);
  if (sentences.length === 0) return;
  find("headline").append(sentences.join(" "), " ", el("a", { href: fromRoot("/rates") }, t("rules-see-rates")));
  find("headline").hidden = false;
}

/** @param {Page} page @param {RulesState} rules @param {RulesState} classic */
function showDifferences({ find }, rules, classic) {
  const usual = describeRules(classic);
  const changed = describeRules(rules).flatMap(({ topic, facts, words }, index) => {
    const before = usual[index];
    return facts === before.facts
      ? []
      : fact(topic, words, el("small", {}, t("rules-in-diplomat", { rule: before.words })));
  });
  find("difference-list").append(el("dl", { class: "facts" }, ...changed));
  find("differences").hidden = false;
}

/** @param {Page} page @param {Described} game @param {RulesState} rules */
function showHouseRules({ find }, game, rules) {
  for (const { name, choices: values, refusal, default: usual } of game.house_rule_options) {
    const choices = values.filter((value) => value !== usual).map((value) => choiceOf(game, name, value));
    const offer = () =>
      choices.length > MOST_CHOICES_LISTED
        ? t("rules-house-range", { first: choices[0], last: choices.at(-1) })
        : t("rules-house-choices", { choices });
    const details = refusal
      ? [t("games-house-refused", { game: game.name, reason: refusal })]
      : [offer(), el("small", {}, t("rules-house-usual", { choice: choiceOf(game, name, usual) }))];
    find("house-rule-list").append(fact(t(`house-rule-${name}`), ...details));
  }
  const href = fromRoot(`/games${queryFor(rules)}#house-rules`);
  find("choose").append(el("a", { class: "button", href }, t("rules-choose")));
}

/** @param {Page} page @param {(Described & {title: string})[]} family */
function showFamily({ find }, family) {
  for (const game of family) {
    const link = el("a", { class: "relative", href: fromRoot(`/rules${queryFor(game)}`) }, game.title);
    find("family-list").append(el("li", {}, link, el("span", {}, blurbOf(game))));
  }
}

/** @param {Page} page @param {string} id @param {Preview} position @param {string} layout @param {string} caption */
function showOpening({ find }, id, position, layout, caption) {
  const frame = el("div", { class: "frame whole felt" });
  find(id).append(frame, el("figcaption", {}, caption));
  stillBoard(frame, position, { layout, label: caption, labels: false });
}

/** @param {Page} page */
export async function mount(page) {
  const { host, main, url, find } = page;
  const [family, figures, pictures] = await Promise.all([loadFamily(host), loadFigures(), loadPictures()]);
  const [classic] = family;
  showFamily(page, family);
  const opening = await host.call("preview", {
    game: gameAt(url) ?? classic.name,
    house_rules: readHouseRules(classic.house_rule_options, url.searchParams),
  });
  const rules = opening.rules;
  const game = family.find(({ name }) => name === rules.name) ?? classic;

  const name = t("rules-page-name", { title: opening.title });
  document.title = t("page-title", { page: name });
  if (game !== classic) main.dataset.description = t("rules-page-about", { game: game.name, blurb: blurbOf(game) });
  find("title").textContent = name;
  find("blurb").textContent =
    rules.key === game.key
      ? `${blurbOf(game)} ${otherNames(game)}`.trim()
      : t("rules-with-house-rules", { game: game.name });
  const play = { class: "button primary", href: fromRoot(`/${queryFor(rules)}`) };
  find("play").append(el("a", play, t("rules-play", { game: game.name })));
  showHeadline(page, figures.rates[rules.key]);
  find("glance-list").append(...describeRules(rules).map(({ topic, words }) => fact(topic, words)));
  showHouseRules(page, game, rules);

  if (rules.key === classic.key) {
    find("differences").remove();
    find("in-full").hidden = false;
    showOpening(page, "opening", opening, "columns", t("rules-opening-columns"));
    showOpening(page, "wings", opening, "wings", t("rules-opening-wings"));
    const impossible = await host.call("preview", { deal: IMPOSSIBLE_DEAL });
    showOpening(page, "impossible-deal", impossible, "columns", t("rules-deal-number", { deal: IMPOSSIBLE_DEAL }));
  } else {
    find("in-full").remove();
    showDifferences(page, rules, classic);
    showOpening(page, "opening", opening, layoutOf(game), t("rules-opening", { game: game.name }));
    // The pictures show a game's own rules, which a house rule may contradict.
    const own = Object.keys(pictures).filter((id) => pictures[id].game === rules.key);
    find("examples").append(...own.map((id) => el("figure", { "data-picture": id })));
  }
  listContents(page, "h2");
  await drawPictures(page, pictures);
}
