/** What a review has to say, as lists whose entries lead to their positions. */

import { fromRoot } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { capital, counted } from "../../shared/names.js";

/** @import {DecisionData, PastPosition, ReviewData, StageData} from "../../contract/types.js" */
/** @typedef {{look: (made: number) => void, tryAgain: (made: number) => void, retryAddress: string}} Ways */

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
function costWords({ grade, cost }) {
  if (grade === "deep") return "Deep resource";
  return capital(cost === null ? grade : `${grade}, −${Math.round(cost * 100)} points`);
}

/** @param {DecisionData} decision */
function betterMove({ better }) {
  const [first = "", ...rest] = better.flatMap((stage) => stage.words);
  return `${capital(first)}${rest.length > 0 ? `, and ${counted(rest.length, "more move")}` : ""}.`;
}

/**
 * The line under the board. The notes have the rest.
 * @param {ReviewData | null} review
 * @param {number} made
 * @param {PastPosition} position
 */
export function remarkOn(review, made, { next, won }) {
  const isNext = (/** @type {{move: number}} */ { move }) => move === made + 1;
  const decision = review?.decisions.find(isNext);
  const attempts = review?.mistakes.filter((mistake) => isNext(mistake) && mistake.text !== decision?.text) ?? [];
  const remarks = [
    review?.bad_luck.some(({ move }) => move === made) && "That card was bad luck.",
    next ? `Next, you played: ${next.words}.` : won ? "You won." : "The game stands here.",
    review?.lost_at === made + 1 && "That move lost the game.",
    review?.good_moves.some(isNext) && "Well played.",
    decision && `${costWords(decision)}.`,
    ...new Set(attempts.map(({ text }) => text)),
    decision && decision.grade !== "deep" && `Better: ${betterMove(decision)}`,
  ];
  return remarks.filter(Boolean).join(" ");
}

/**
 * @param {string} title
 * @param {StageData[]} stages
 * @param {number} start
 */
function foldedMoves(title, stages, start) {
  const moves = stages.flatMap(({ words }) => words.map((move) => el("li", {}, capital(move))));
  return el("details", {}, el("summary", {}, title), el("ol", { start }, ...moves));
}

/**
 * @param {DecisionData} decision
 * @param {Ways} ways
 * @param {(text: string | null) => string | null} once gives a text only the first time
 */
function decisionNote(decision, ways, once) {
  const { move, words, grade, better, rest } = decision;
  const [text, reason, luck] = [decision.text, decision.reason, decision.luck].map(once);
  const count = better.flatMap(({ moves }) => moves).length;
  const moves = foldedMoves("The moves", better, 1);
  if (rest.length > 0) moves.append(foldedMoves("How the plan goes on", rest, count + 1));
  return el(
    "li",
    { class: `decision ${grade}`, "data-move": move },
    el("h3", {}, `Move ${move}: ${words}`),
    el("span", { class: "tag" }, costWords(decision)),
    text && el("p", {}, text),
    el("p", {}, el("strong", {}, grade === "deep" ? "It begins: " : "Better: "), betterMove(decision), " ", reason),
    luck && el("p", {}, luck),
    (count > 1 || rest.length > 0) && moves,
    waysOn(move, ways),
  );
}

/**
 * Every decision that the summary counts: the costliest, and the others folded away.
 * @param {ReviewData} review
 * @param {Ways} ways
 */
function decisionSections({ decisions, costliest }, ways) {
  const said = new Set();
  const once = (/** @type {string | null} */ text) => (said.has(text) ? null : said.add(text) && text);
  const list = (/** @type {DecisionData[]} */ some) =>
    el("ol", { class: "notes" }, ...some.map((decision) => decisionNote(decision, ways, once)));
  /** @param {DecisionData[]} some @param {string} noun */
  const folded = (some, noun) =>
    some.length > 0 && el("details", {}, el("summary", {}, counted(some.length, noun)), list(some));
  const open = decisions.filter(({ move }) => costliest.includes(move));
  const deep = decisions.filter(({ grade }) => grade === "deep");
  const smaller = decisions.filter((decision) => !open.includes(decision) && !deep.includes(decision));
  if (decisions.length === 0) return [];
  return [
    section(
      open.length > 0 ? "Costliest decisions" : "Decisions",
      open.length > 0 && list(open),
      folded(smaller, "smaller decision"),
      folded(deep, "deep resource"),
      open.length > 0 && el("a", { class: "button", href: fromRoot(ways.retryAddress) }, "Retry my mistakes"),
    ),
  ];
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
        el("a", { href: fromRoot(`/?puzzle=${id}`), "aria-label": `Puzzles: ${title}` }, "Puzzles"),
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
  const praised = review.good_moves.map(({ move, words, text }) =>
    el(
      "li",
      { class: "praised" },
      el("p", {}, el("strong", {}, `Move ${move}: ${words}. `), text),
      button("Show", `move ${move}`, () => ways.look(move - 1)),
    ),
  );
  const unlucky = review.bad_luck.map(({ move, text }) =>
    el(
      "li",
      { class: "unlucky" },
      el("p", {}, `Move ${move}. ${text}`),
      button("Show", `after move ${move}`, () => ways.look(move)),
    ),
  );
  return [
    ...loss(review, ways),
    ...decisionSections(review, ways),
    ...(praised.length > 0 ? [section("Well played", el("ul", { class: "notes" }, ...praised))] : []),
    ...usualMistakes(review, ways),
    ...(unlucky.length > 0 ? [section("Bad luck", el("ul", { class: "notes" }, ...unlucky))] : []),
  ];
}
