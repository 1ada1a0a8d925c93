/** What a review has to say, as lists whose entries lead to their positions. */

import { habitLink, lineList } from "../../coach/line-list.js";
import { fromRoot, queryFor } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { rich, say, t } from "../../shared/words.js";
import { costWords, sayAll } from "./remarks.js";

/** @import {DecisionData, PastPosition, ReviewData} from "../../contract/types.js" */
/** @import {Child} from "../../shared/dom.js" */
/**
 * @typedef {object} Ways
 * @property {PastPosition} game
 * @property {(made: number, along?: number) => void} look `along` is so many moves of the better way from there
 * @property {(made: number) => void} tryAgain
 */

/** @type {(label: string, move: number, onclick: () => void, shown?: string) => HTMLElement} */
const button = (label, move, onclick, shown = label) =>
  el(
    "button",
    { type: "button", class: "button", "aria-label": t("review-button-for", { label, move }), onclick },
    shown,
  );

/** @type {(label: string, topic: string, address: string) => HTMLElement} */
const link = (label, topic, address) =>
  el("a", { href: fromRoot(address), "aria-label": t("review-link-for", { label, topic }) }, label);

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const section = (title, ...content) => el("section", { class: "stack" }, el("h2", {}, title), ...content);

/** @type {(title: string, entries: HTMLElement[]) => HTMLElement[]} */
const listSection = (title, entries) =>
  entries.length > 0 ? [section(title, el("ul", { class: "notes" }, ...entries))] : [];

/** @type {(move: number, ways: Ways) => HTMLElement} */
const waysOn = (move, { look, tryAgain }) =>
  el(
    "div",
    { class: "actions" },
    button(t("review-show"), move, () => look(move - 1)),
    button(t("review-try-again"), move, () => tryAgain(move - 1)),
  );

/**
 * @param {DecisionData} decision
 * @param {Ways} ways
 */
function decisionNote(decision, ways) {
  const { move, words, grade, text, reason, reach, luck, habit } = decision;
  const stages = [...decision.better, ...decision.rest];
  const moves = stages.flatMap((stage) => stage.moves).length;
  const list = lineList(stages, (along) => ways.look(move - 1, along)).element;
  return el(
    "li",
    { class: `decision ${grade}`, "data-move": move },
    el("h3", {}, t("review-move-played", { move, played: words })),
    el("span", { class: "tag" }, costWords(decision)),
    el("p", {}, say(text), " ", luck && say(luck)),
    el("p", {}, ...rich("review-better", { reason }), " ", reach && say(reach)),
    habit && el("p", {}, habitLink(habit)),
    el("details", {}, el("summary", {}, t("review-list-better", { moves })), list),
    waysOn(move, ways),
  );
}

/**
 * Every decision that the summary counts: the costliest, and the others folded away.
 * @param {ReviewData} review
 * @param {Ways} ways
 */
function decisionSections({ decisions, costliest }, ways) {
  const list = (/** @type {DecisionData[]} */ some) =>
    el("ol", { class: "notes" }, ...some.map((decision) => decisionNote(decision, ways)));
  /** @param {DecisionData[]} some @param {string} id */
  const folded = (some, id) =>
    some.length > 0 && el("details", {}, el("summary", {}, t(id, { count: some.length })), list(some));
  const open = decisions.filter(({ move }) => costliest.includes(move));
  const deep = decisions.filter(({ grade }) => grade === "deep");
  const smaller = decisions.filter((decision) => !open.includes(decision) && !deep.includes(decision));
  const retry = fromRoot(`/?lesson=retry&of=${ways.game.game_id}`);
  if (decisions.length === 0) return [];
  return [
    section(
      t(open.length > 0 ? "review-costliest" : "review-decisions"),
      open.length > 0 && list(open),
      folded(smaller, "review-smaller"),
      folded(deep, "review-long-plans-folded"),
      open.length > 0 && el("a", { class: "button", href: retry }, t("review-retry")),
    ),
  ];
}

/**
 * @param {ReviewData} review
 * @param {Ways} ways
 */
function loss({ lost_at: move, last_winnable: winnable, first_lost: last }, ways) {
  if (winnable === null || last === null) return [];
  const facts = { stock: ways.game.rules.has_stock, first: winnable + 1, last };
  const text = move ? t("review-lost-exactly", { ...facts, move }) : t("review-lost-within", facts);
  return [section(t("review-where-lost"), el("p", {}, text), waysOn(winnable + 1, ways))];
}

/** @param {ReviewData} review */
function habitNotes({ habits }) {
  return habits.slice(0, 3).map(({ id, count, cost, is_lacked: isLacked }) => {
    const facts = { count, points: Math.round((cost ?? 0) * 100) };
    const told = count ? t(cost === null ? "review-habit-count" : "review-habit-cost", facts) : "";
    return el(
      "li",
      {},
      el("h3", {}, el("a", { href: fromRoot(`/strategy#${id}`) }, t(`habit-${id}`))),
      el("p", {}, t(`habit-${id}-rule`), " ", isLacked ? `${t("review-habit-lacked")} ` : "", told),
    );
  });
}

/**
 * @param {ReviewData} review
 * @param {Ways} ways
 */
function usualMistakes({ mistakes }, { game, look }) {
  return [...new Set(mistakes.map(({ id }) => id))].map((id) => {
    const these = mistakes.filter((mistake) => mistake.id === id);
    const title = say(these[0].title);
    const links = these.every((mistake) => mistake.has_lesson)
      ? [link(t("review-lesson"), title, `/?lesson=${id}`), link(t("review-puzzles"), title, `/?puzzle=${id}`)]
      : [link(t("review-rules"), title, `/rules${queryFor(game.rules)}`)];
    const chips = [...new Set(these.map(({ move }) => move))].map((move) =>
      button(title, move, () => look(move - 1), t("review-move", { move })),
    );
    const heading = el("div", { class: "heading-row" }, el("h3", {}, title), ...links);
    return el("li", {}, heading, el("div", { class: "actions" }, ...chips));
  });
}

/**
 * @param {ReviewData} review
 * @param {Ways} ways
 */
export function reviewNotes(review, ways) {
  /** @type {(title: string, text: string, habit: DecisionData["habit"], move: number, made: number) => HTMLElement} */
  const brief = (title, text, habit, move, made) =>
    el(
      "li",
      { class: "brief" },
      el("p", {}, el("strong", {}, t("as-sentence", { text: title })), " ", text, " ", habit && habitLink(habit)),
      button(t("review-show"), move, () => ways.look(made)),
    );
  const praised = review.good_moves.map(({ move, words, text, habit }) =>
    brief(t("review-move-played", { move, played: words }), say(text), habit, move, move - 1),
  );
  const swings = review.swings.map(({ first, move, text, habit }) =>
    first < move
      ? brief(t("review-moves", { first, last: move }), sayAll(text), habit, first, first - 1)
      : brief(t("review-move", { move }), sayAll(text), habit, move, move),
  );
  return [
    ...decisionSections(review, ways),
    ...listSection(t("review-habits"), habitNotes(review)),
    ...loss(review, ways),
    ...listSection(t("review-well-played"), praised),
    ...listSection(t("review-usual-mistakes"), usualMistakes(review, ways)),
    ...listSection(t("review-swings"), swings),
  ];
}
