/** The rules page: Diplomat in full, or another game by how it differs. */

import { api } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { fullTitle, loadFamily, queryFor, readHouseRules } from "./family.js";
import { loadFigures, numeral, percent, share } from "./figures.js";
import { fact, listContents, sentence, startPage } from "./page.js";
import { drawPictures, loadPictures, stillBoard } from "./picture.js";
import { describeRules } from "./rule-words.js";

/** @typedef {import("./family.js").Rules} Rules */
/** @typedef {import("./family.js").Relative} Relative */

/** @param {import("./figures.js").Rates} [rates] */
function showHeadline({ solver, hints } = {}) {
  const undecided = solver?.undecided ? `, and left ${numeral(solver.undecided)} undecided` : "";
  const sentences = [
    solver &&
      `A solver that sees every card won ${percent(share(solver))} of ${numeral(solver.deals)} deals${undecided}.`,
    hints &&
      `Following the hints, with no undo and no peeking, won ${percent(share(hints))} of ${numeral(hints.deals)} deals.`,
  ].filter(Boolean);
  byId("headline").textContent = sentences.join(" ");
  byId("headline").hidden = sentences.length === 0;
}

/** @param {Rules} rules @param {Rules} classic */
function showDifferences(rules, classic) {
  const usual = describeRules(classic);
  const changed = describeRules(rules).flatMap(({ topic, words }, index) => {
    const before = usual[index].words;
    return words === before ? [] : fact(topic, words, el("small", {}, `In Diplomat: ${before}`));
  });
  byId("difference-list").append(el("dl", { class: "facts" }, ...changed));
  byId("differences").hidden = false;
}

/** @param {Relative} game @param {Rules} rules */
function showHouseRules(game, rules) {
  for (const { label, choices, refusal, default: usual } of game.house_rule_options) {
    const others = choices.filter(({ value }) => value !== usual).map(({ words }) => words);
    const span = others.length > 3 ? `${others[0]}, and so on up to ${others.at(-1)}` : null;
    const offer = sentence((span ?? others.join(", or ")).toLowerCase());
    const own = choices.find(({ value }) => value === usual)?.words.toLowerCase();
    byId("house-rule-list").append(
      refusal
        ? fact(label, `Not in ${game.title}: ${refusal}.`)
        : fact(label, offer, el("small", {}, `Usually: ${own}.`)),
    );
  }
  byId("play").append(
    el("a", { class: "button primary", href: `/${queryFor(rules)}` }, `Play ${game.title}`),
    el("a", { class: "button", href: `/games${queryFor(rules)}#house-rules` }, "Choose house rules"),
  );
}

/** @param {Relative[]} family */
function showFamily(family) {
  for (const game of family) {
    const link = el("a", { class: "relative", href: `/rules${queryFor(game)}` }, game.title);
    byId("family-list").append(el("li", {}, link, el("span", {}, game.blurb)));
  }
}

/** @param {string} id @param {any} position @param {string} layout @param {string} caption */
function showOpening(id, position, layout, caption) {
  const frame = el("div", { class: "frame whole felt" });
  byId(id).append(frame, el("figcaption", {}, caption));
  stillBoard(frame, position, { layout, label: caption, labels: false });
}

startPage(async () => {
  const query = new URLSearchParams(location.search);
  const [family, figures, pictures] = await Promise.all([loadFamily(), loadFigures(), loadPictures()]);
  const [classic] = family;
  showFamily(family);
  const opening = await api("POST", "/api/preview", {
    game: query.get("game") ?? classic.name,
    house_rules: readHouseRules(classic.house_rule_options, query),
  });
  /** @type {Rules} */
  const rules = opening.rules;
  const game = family.find(({ name }) => name === rules.name) ?? classic;
  const alias = game.other_names.length ? ` Also known as ${game.other_names.join(" or ")}.` : "";

  document.title = `Rules of ${fullTitle(rules)} · Diplomat`;
  byId("title").textContent = `How to play ${fullTitle(rules)}`;
  const hasHouseRules = rules.key !== game.key;
  byId("blurb").textContent = hasHouseRules ? `${game.title}, with house rules.` : game.blurb + alias;
  showHeadline(figures.rates[rules.key]);
  byId("glance-list").append(...describeRules(rules).map(({ topic, words }) => fact(topic, words)));
  showHouseRules(game, rules);

  if (rules.key === classic.key) {
    byId("in-full").hidden = false;
    showOpening("opening", opening, "wings", "Deal 1, laid out in wings.");
    showOpening("columns", opening, "columns", "The same deal in columns.");
  } else {
    showDifferences(rules, classic);
    showOpening("opening", opening, game.layout, `Deal 1 of ${game.title}.`);
    // The pictures show a game's own rules, which a house rule may contradict.
    const own = Object.keys(pictures).filter((id) => pictures[id].game === rules.key);
    byId("examples").append(...own.map((id) => el("figure", { "data-picture": id })));
  }
  listContents("h2");
  await drawPictures(pictures);
});
