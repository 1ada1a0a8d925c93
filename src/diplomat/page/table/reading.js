/** Commands that put the table into words: read a pile, list the moves, find a card. */

import { describePile, pileName } from "../board/describe.js";
import { focusedPile } from "../board/focus.js";
import { cardsIn, isFoundation, STOCK, WASTE } from "../board/piles.js";
import { openSheet } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { capital, cardName, counted } from "../shared/names.js";
import { readCards } from "./card-lists.js";
import { spotsOf } from "./lights.js";
import { actionButton, say } from "./messages.js";
import { hand, play } from "./play.js";
import { board, state } from "./session.js";

/** @import {Option} from "../board/types.js" */
/** @import {State} from "./types.js" */

export function readPile() {
  const pile = hand.held?.pile ?? focusedPile(board);
  if (!state || !pile) return say("Go to a pile with the arrow keys, or pick its card up, first.");
  say(`${describePile(state, pile, true)}.`);
}

export function readTable() {
  if (!state) return;
  const tops = state.tableau.map((cards, index) => {
    const top = cards.at(-1);
    return `${index + 1}, ${top ? cardName(top) : "empty"}`;
  });
  const talon = state.rules.has_stock ? [WASTE, STOCK] : [];
  const sentences = [
    `Top cards: ${tops.join("; ")}`,
    ...talon.map((pile) => describePile(/** @type {State} */ (state), pile)),
    `Foundations need: ${state.needed.map(cardName).join(", ") || "nothing"}`,
  ];
  say(`${sentences.join(". ")}.`);
}

/**
 * @param {State} now
 * @param {Option} option
 */
function whatMoves(now, { move, source, count }) {
  if (move === "d") return "Draw a card";
  if (move === "r") return "Redeal";
  const card = capital(cardName(cardsIn(now, source).at(-count) ?? ""));
  const run = count > 1 ? ` and ${counted(count - 1, "card")} on it` : "";
  return `${card}${run}, from ${pileName(now, source)}`;
}

/**
 * The legal moves, grouped by what moves.
 * @param {State} now
 */
function movesByCard(now) {
  /** @type {Map<string, Option[]>} */
  const groups = new Map();
  for (const option of now.legal) {
    const what = whatMoves(now, option);
    groups.set(what, [...(groups.get(what) ?? []), option]);
  }
  return [...groups];
}

export function listMoves() {
  const now = state;
  if (!now) return;
  const sentences = movesByCard(now).map(([what, options]) => {
    if (!options[0].move.includes("-")) return what;
    const rows = options.filter(({ target }) => !isFoundation(target));
    const anywhere = rows.length === now.tableau.length;
    const named = options.filter((option) => !anywhere || !rows.includes(option));
    const targets = named.map(({ target }) => pileName(now, target));
    return `${what}, to ${[...targets, ...(anywhere ? [`any ${now.rules.pile_word}`] : [])].join(" or ")}`;
  });
  say(sentences.length ? `${sentences.join(". ")}.` : "No moves are left.");
  const movable = now.legal.filter(({ move }) => move.includes("-"));
  board.mark(
    "note",
    movable.map(({ source, count }) => ({ pile: source, index: -count })),
  );
}

/** The same list with a button for each move, for those who play by voice, switch or swipe. */
export function chooseFromMoves() {
  const now = state;
  if (!now || now.paused) return;
  const buttons = movesByCard(now).flatMap(([what, options]) =>
    options.map(({ move, target }) =>
      actionButton({
        label: move.includes("-") ? `${what}, to ${pileName(now, target)}` : what,
        run() {
          sheet.close();
          play(move);
        },
      }),
    ),
  );
  const none = buttons.length === 0 && el("p", {}, "No moves are left.");
  const sheet = openSheet("Moves", el("div", { class: "move-list" }, ...buttons), none);
}

/**
 * @param {State} now
 * @param {string} card
 */
function whereIs(now, card) {
  const places = spotsOf([card]).map(({ pile, index }) => {
    const depth = board.count(pile) - 1 - index;
    const name = pileName(now, pile);
    return depth ? `in ${name}, under ${counted(depth, "card")}` : `on top of ${name}`;
  });
  for (const [index, { cards }] of now.foundations.entries()) {
    if (cards.includes(card)) places.push(`on foundation ${index + 1}`);
  }
  const unseen = now.rules.packs - places.length;
  if (unseen > 0) places.push(unseen > 1 ? "both in the stock" : "in the stock");
  return `${capital(cardName(card))}: ${places.join("; and ")}.`;
}

export function findCard() {
  if (!state || state.paused) return;
  const typed = el("input", { autocomplete: "off", autofocus: true });
  const problem = el("p", { class: "problem", role: "alert" });
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const [now, cards] = [state, readCards(typed.value)];
    if (!now || cards.length === 0) {
      problem.textContent = "Write a card, like 7h or queen of clubs, or a rank, like aces.";
      return;
    }
    sheet.close();
    say(cards.map((card) => whereIs(now, card)).join(" "), { stay: true });
    board.mark("note", spotsOf(cards));
  };
  const sheet = openSheet(
    "Find a card",
    el(
      "form",
      { class: "inline-form", onsubmit },
      el("label", { class: "field" }, "Card or rank, such as 7h or aces", typed),
      el("button", { class: "button primary" }, "Find"),
    ),
    problem,
  );
}
