/** The rules page: Diplomat in full, or another game by how it differs. */

import { fromRoot, queryFor } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { fullTitle, loadFamily, readHouseRules } from "../common/family.js";
import { loadFigures, numeral, percent, share } from "../common/figures.js";
import { fact, listContents, sentence } from "../common/page.js";
import { drawPictures, loadPictures, stillBoard } from "../common/picture.js";
import { describeRules } from "./rule-words.js";

/** @import {Page} from "../common/page.js" */
/** @import {Preview, RulesState} from "../../contract/types.js" */
/** @typedef {import("../common/family.js").Relative} Relative */

const IMPOSSIBLE_DEAL = "ms3381977660";

/** @param {Page} page @param {import("../common/figures.js").Rates} [rates] */
function showHeadline({ find }, { solver, hints } = {}) {
  const undecided = solver?.undecided ? `, and left ${numeral(solver.undecided)} undecided` : "";
  const sentences = [
    solver &&
      `A solver that sees every card won ${percent(share(solver))} of ${numeral(solver.deals)} deals${undecided}.`,
    hints &&
      `Following the hints, with no undo and no peeking, won ${percent(share(hints))} of ${numeral(hints.deals)} deals.`,
  ].filter(Boolean);
  find("headline").textContent = sentences.join(" ");
  find("headline").hidden = sentences.length === 0;
}

/** @param {Page} page @param {RulesState} rules @param {RulesState} classic */
function showDifferences({ find }, rules, classic) {
  const usual = describeRules(classic);
  const changed = describeRules(rules).flatMap(({ topic, words }, index) => {
    const before = usual[index].words;
    return words === before ? [] : fact(topic, words, el("small", {}, `In Diplomat: ${before}`));
  });
  find("difference-list").append(el("dl", { class: "facts" }, ...changed));
  find("differences").hidden = false;
}

/** @param {Page} page @param {Relative} game @param {RulesState} rules */
function showHouseRules({ find }, game, rules) {
  for (const { label, choices, refusal, default: usual } of game.house_rule_options) {
    const others = choices.filter(({ value }) => value !== usual).map(({ words }) => words);
    const span = others.length > 3 ? `${others[0]}, and so on up to ${others.at(-1)}` : null;
    const offer = sentence((span ?? others.join(", or ")).toLowerCase());
    const own = choices.find(({ value }) => value === usual)?.words.toLowerCase();
    find("house-rule-list").append(
      refusal
        ? fact(label, `Not in ${game.title}: ${refusal}.`)
        : fact(label, offer, el("small", {}, `Usually: ${own}.`)),
    );
  }
  find("play").append(
    el("a", { class: "button primary", href: fromRoot(`/${queryFor(rules)}`) }, `Play ${game.title}`),
    el("a", { class: "button", href: fromRoot(`/games${queryFor(rules)}#house-rules`) }, "Choose house rules"),
  );
}

/** @param {Page} page @param {Relative[]} family */
function showFamily({ find }, family) {
  for (const game of family) {
    const link = el("a", { class: "relative", href: fromRoot(`/rules${queryFor(game)}`) }, game.title);
    find("family-list").append(el("li", {}, link, el("span", {}, game.blurb)));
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
  const { host, url, find } = page;
  const query = url.searchParams;
  const [family, figures, pictures] = await Promise.all([loadFamily(host), loadFigures(), loadPictures()]);
  const [classic] = family;
  showFamily(page, family);
  const opening = await host.call("preview", {
    game: query.get("game") ?? classic.name,
    house_rules: readHouseRules(classic.house_rule_options, query),
  });
  const rules = opening.rules;
  const game = family.find(({ name }) => name === rules.name) ?? classic;
  const alias = game.other_names.length ? ` Also known as ${game.other_names.join(" or ")}.` : "";

  document.title = `Rules of ${fullTitle(rules)} · Diplomat`;
  find("title").textContent = `How to play ${fullTitle(rules)}`;
  const hasHouseRules = rules.key !== game.key;
  find("blurb").textContent = hasHouseRules ? `${game.title}, with house rules.` : game.blurb + alias;
  showHeadline(page, figures.rates[rules.key]);
  find("glance-list").append(...describeRules(rules).map(({ topic, words }) => fact(topic, words)));
  showHouseRules(page, game, rules);

  if (rules.key === classic.key) {
    find("in-full").hidden = false;
    showOpening(page, "opening", opening, "wings", "Deal 1, laid out in wings.");
    showOpening(page, "columns", opening, "columns", "The same deal in columns.");
    const impossible = await host.call("preview", { deal: IMPOSSIBLE_DEAL });
    showOpening(page, "impossible-deal", impossible, "columns", `Deal ${IMPOSSIBLE_DEAL}.`);
  } else {
    showDifferences(page, rules, classic);
    showOpening(page, "opening", opening, game.layout, `Deal 1 of ${game.title}.`);
    // The pictures show a game's own rules, which a house rule may contradict.
    const own = Object.keys(pictures).filter((id) => pictures[id].game === rules.key);
    find("examples").append(...own.map((id) => el("figure", { "data-picture": id })));
  }
  listContents(page, "h2");
  await drawPictures(page, pictures);
}
