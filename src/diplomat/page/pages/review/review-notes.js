/** What a review has to say, as lists whose entries lead to their positions. */

import { fromRoot } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { capital, counted } from "../../shared/names.js";

/** @import {DecisionData, ReviewData} from "../../contract/types.js" */
/** @typedef {{look: (made: number) => void, tryAgain: (made: number) => void}} Ways */

/**
 * @param {string} label
 * @param {string} name its full name, since several buttons share a label
 * @param {() => void} onclick
 */
function button(label, name, onclick) {
  return el("button", { type: "button", class: "button", "aria-label": `${label}: ${name}`, onclick }, label);
}

/**
 * @param {number} move
 * @param {Ways} ways
 */
function waysOn(move, { look, tryAgain }) {
  return el(
    "div",
    { class: "actions" },
    button("Show", `move ${move}`, () => look(move - 1)),
    button("Try again from here", `move ${move}`, () => tryAgain(move - 1)),
  );
}

/** @param {DecisionData} decision */
export function costWords({ grade, cost }) {
  return capital(cost === null ? grade : `${grade}, −${Math.round(cost * 100)} points`);
}

/** @param {DecisionData} decision */
export function betterWords({ better, reason }) {
  const words = better.flatMap((stage) => stage.words).filter((move) => move !== "draw");
  const rest = words.length > 1 ? `, and ${counted(words.length - 1, "more move")}` : "";
  return words.length > 0 ? `${capital(words[0])}${rest}. ${reason}` : reason;
}

/**
 * @param {DecisionData} decision
 * @param {Ways} ways
 */
function decisionNote(decision, ways) {
  const { move, words, grade, text } = decision;
  return el(
    "li",
    { class: `decision ${grade}`, "data-move": move },
    el("h3", {}, `Move ${move}: ${words}`),
    el("span", { class: "tag" }, costWords(decision)),
    text && el("p", {}, text),
    el("p", {}, el("strong", {}, "Better: "), betterWords(decision)),
    waysOn(move, ways),
  );
}

/**
 * @param {string} title
 * @param {...import("../../shared/dom.js").Child} content
 */
function section(title, ...content) {
  return el("section", { class: "stack" }, el("h2", {}, title), ...content);
}

/**
 * @param {ReviewData} review
 * @param {Ways} ways
 */
function loss({ lost_at: lostAt, last_winnable: winnable, first_lost: lost }, ways) {
  if (winnable === null || lost === null) return [];
  const text = lostAt
    ? `Knowing the stock, the game could be won until move ${lostAt}, and not after it.`
    : `Knowing the stock, the game could be won before move ${winnable + 1}, and not after move ${lost}.`;
  return [section("Where it was lost", el("p", {}, text), waysOn(winnable + 1, ways))];
}

/**
 * @param {ReviewData} review
 * @param {Ways} ways
 */
function usualMistakes({ mistakes }, { look }) {
  const titles = new Map(mistakes.map(({ id, title }) => [id, title]));
  const kinds = [...titles].map(([id, title]) => {
    const moves = [...new Set(mistakes.filter((mistake) => mistake.id === id).map(({ move }) => move))];
    const chips = moves.map((move) => button(String(move), title.toLowerCase(), () => look(move - 1)));
    return el(
      "li",
      {},
      el(
        "div",
        { class: "heading-row" },
        el("h3", {}, title),
        el("a", { href: fromRoot(`/?lesson=${id}`), "aria-label": `Lesson: ${title}` }, "Lesson"),
      ),
      el("div", { class: "actions" }, el("span", { class: "note" }, moves.length > 1 ? "Moves" : "Move"), ...chips),
    );
  });
  return kinds.length > 0 ? [section("The usual mistakes", el("ul", { class: "notes" }, ...kinds))] : [];
}

/**
 * @param {ReviewData} review
 * @param {Ways} ways
 */
export function reviewNotes(review, ways) {
  const decisions = review.decisions
    .filter(({ move }) => review.costliest.includes(move))
    .map((decision) => decisionNote(decision, ways));
  const unlucky = review.bad_luck.map(({ move, text }) =>
    el(
      "li",
      { class: "unlucky" },
      el("p", {}, `Move ${move}. ${text}`),
      button("Show", `after move ${move}`, () => ways.look(move)),
    ),
  );
  const retry = el("a", { class: "button", href: fromRoot("/?lesson=retry") }, "Retry my mistakes");
  return [
    ...loss(review, ways),
    ...(decisions.length > 0
      ? [section("Costliest decisions", el("ol", { class: "notes" }, ...decisions), retry)]
      : []),
    ...usualMistakes(review, ways),
    ...(unlucky.length > 0 ? [section("Bad luck", el("ul", { class: "notes" }, ...unlucky))] : []),
  ];
}
