/** Commands that put the table into words: read a pile, list the moves, find a card. */

import { describePile } from "../../board/describe.js";
import { focusedPile } from "../../board/focus.js";
import { cardsIn, isFoundation, STOCK, WASTE } from "../../board/piles.js";
import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { actionButton } from "../../shared/notices.js";
import { t } from "../../shared/words.js";
import { spotsOf } from "../aids/lights.js";
import { readCards } from "../sheets/card-lists.js";

/** @import {Parts} from "../parts.js" */
/** @import {Play} from "../input/play.js" */
/** @import {GameState, MoveState} from "../../contract/types.js" */

const sentence = (/** @type {string} */ text) => t("as-sentence", { text });

/**
 * @param {Parts} parts
 * @param {Play["hand"]} hand
 */
export function readPile({ board, messages: { say }, session: { state } }, hand) {
  const pile = hand.held?.pile ?? focusedPile(board);
  if (!state || !pile) return say(t("read-no-pile"));
  say(sentence(describePile(state, pile, true)));
}

/** @param {Parts} parts */
export function readTable({ messages: { say }, session: { state } }) {
  if (!state) return;
  const tops = state.tableau.map((cards, index) => {
    const card = cards.at(-1);
    return t(card ? "read-top" : "read-top-empty", { number: index + 1, card });
  });
  const talon = state.rules.has_stock ? [WASTE, STOCK].map((pile) => sentence(describePile(state, pile))) : [];
  const needed = state.won ? [] : [t("read-needed", { cards: state.needed })];
  say([t("read-tops", { tops }), ...talon, ...needed].join(" "));
}

/**
 * @param {GameState} now
 * @param {MoveState} option
 * @param {string[] | "anywhere"} to
 */
function moveWords(now, { move, source: from, count }, to) {
  if (!move.includes("-")) return t(move === "d" ? "moves-draw" : "moves-redeal");
  const card = cardsIn(now, from).at(-count);
  return t(to === "anywhere" ? "moves-anywhere" : "moves-move", { card, more: count - 1, from, to });
}

/**
 * A sentence for each card that can move, with all its places.
 * @param {GameState} now
 */
function moveSentences(now) {
  const sameCards = (/** @type {MoveState} */ it) =>
    now.legal.filter(
      ({ source, count, move }) => source === it.source && count === it.count && (move === "r") === (it.move === "r"),
    );
  return now.legal
    .filter((option) => sameCards(option)[0] === option)
    .flatMap((option) => {
      const targets = sameCards(option).map(({ target }) => target);
      const ups = targets.filter(isFoundation);
      if (targets.length - ups.length < now.tableau.length) return [moveWords(now, option, targets)];
      return [...(ups.length > 0 ? [moveWords(now, option, ups)] : []), moveWords(now, option, "anywhere")];
    })
    .map(sentence);
}

/** @param {Parts} parts */
export function listMoves({ board, messages: { say }, session: { state: now } }) {
  if (!now) return;
  say(moveSentences(now).join(" ") || t("moves-none"));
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
  const buttons = now.legal.map((option) =>
    actionButton({
      label: moveWords(now, option, [option.target]),
      run() {
        sheet.close();
        play(option.move);
      },
    }),
  );
  const none = buttons.length === 0 && el("p", {}, t("moves-none"));
  const sheet = openSheet(t("moves-title"), el("div", { class: "move-list" }, ...buttons), none);
  sheet.classList.add("of-position");
}

/**
 * @param {Parts["board"]} board
 * @param {GameState} now
 * @param {string} card
 */
function whereIs(board, now, card) {
  const places = spotsOf(board, [card]).map(({ pile, index }) => {
    const count = board.count(pile) - 1 - index;
    return t(count ? "find-under" : "find-on-top", { card, pile, count });
  });
  for (const [index, { cards }] of now.foundations.entries()) {
    if (cards.includes(card)) places.push(t("find-up", { card, pile: `f${index + 1}` }));
  }
  const unseen = now.rules.packs - places.length;
  if (unseen > 0) places.push(t("find-in-stock", { card, count: unseen }));
  return places.join(" ");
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
      problem.textContent = t("find-unread");
      return;
    }
    sheet.close();
    say(cards.map((card) => whereIs(board, now, card)).join(" "), { stay: true });
    board.mark("note", spotsOf(board, cards));
  };
  const sheet = openSheet(
    t("find-title"),
    el(
      "form",
      { class: "inline-form", onsubmit },
      el("label", { class: "field" }, t("find-type"), typed),
      el("button", { class: "button primary" }, t("find-submit")),
    ),
    problem,
  );
}
