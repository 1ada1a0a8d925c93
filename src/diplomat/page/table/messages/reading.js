/** Commands that put the table into words: read a pile, list the moves, find a card. */

import { describePile, pileName } from "../../board/describe.js";
import { focusedPile } from "../../board/focus.js";
import { cardsIn, isFoundation, STOCK, WASTE } from "../../board/piles.js";
import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { capital, cardName, counted } from "../../shared/names.js";
import { actionButton } from "../../shared/notices.js";
import { spotsOf } from "../aids/lights.js";
import { readCards } from "../sheets/card-lists.js";

/** @import {Parts} from "../parts.js" */
/** @import {Play} from "../input/play.js" */
/** @import {GameState, MoveState} from "../../contract/types.js" */

/**
 * @param {Parts} parts
 * @param {Play["hand"]} hand
 */
export function readPile({ board, messages: { say }, session: { state } }, hand) {
  const pile = hand.held?.pile ?? focusedPile(board);
  if (!state || !pile) return say("Go to a pile with the arrow keys, or pick its card up, first.");
  say(`${describePile(state, pile, true)}.`);
}

/** @param {Parts} parts */
export function readTable({ messages: { say }, session: { state } }) {
  if (!state) return;
  const tops = state.tableau.map((cards, index) => {
    const top = cards.at(-1);
    return `${index + 1}, ${top ? cardName(top) : "empty"}`;
  });
  const talon = state.rules.has_stock ? [WASTE, STOCK] : [];
  const sentences = [
    `Top cards: ${tops.join("; ")}`,
    ...talon.map((pile) => describePile(state, pile)),
    `Foundations need: ${state.needed.map(cardName).join(", ") || "nothing"}`,
  ];
  say(`${sentences.join(". ")}.`);
}

/**
 * @param {GameState} now
 * @param {MoveState} option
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
 * @param {GameState} now
 */
function movesByCard(now) {
  /** @type {Map<string, MoveState[]>} */
  const groups = new Map();
  for (const option of now.legal) {
    const what = whatMoves(now, option);
    groups.set(what, [...(groups.get(what) ?? []), option]);
  }
  return [...groups];
}

/** @param {Parts} parts */
export function listMoves({ board, messages: { say }, session: { state: now } }) {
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

/**
 * The same list with a button for each move, for those who play by voice, switch or swipe.
 * @param {Parts} parts
 * @param {Play["play"]} play
 */
export function chooseFromMoves({ session: { state: now } }, play) {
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
  sheet.classList.add("of-position");
}

/**
 * @param {Parts["board"]} board
 * @param {GameState} now
 * @param {string} card
 */
function whereIs(board, now, card) {
  const places = spotsOf(board, [card]).map(({ pile, index }) => {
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

/** @param {Parts} parts */
export function findCard({ board, messages: { say }, session }) {
  if (!session.state || session.state.paused) return;
  const typed = el("input", { autocomplete: "off", autofocus: true });
  const problem = el("p", { class: "problem", role: "alert" });
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const [now, cards] = [session.state, readCards(typed.value)];
    if (!now || cards.length === 0) {
      problem.textContent = "Write a card, like 7h or queen of clubs, or a rank, like aces.";
      return;
    }
    sheet.close();
    say(cards.map((card) => whereIs(board, now, card)).join(" "), { stay: true });
    board.mark("note", spotsOf(board, cards));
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
