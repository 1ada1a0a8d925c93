/** How a game went, in words, and beside a friend's result for the same cards. */

import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { clockText, counted } from "../../shared/names.js";

/** @import {Contest, GameState, Result} from "../../contract/types.js" */

/** @param {Pick<Result, "used_undo" | "assisted">} marks */
const aids = ({ used_undo: undo, assisted }) => [undo && "undo", assisted && "help"].filter(Boolean).join(" and ");

/**
 * Such as "120 moves in 5:02, with undo". An imported record may not say how it was played.
 * @param {GameState} game
 * @param {boolean} timed
 */
export function summary(game, timed) {
  const { moves, clock, marks_known: isKnown } = game;
  const time = timed && isKnown && clock.elapsed_ms > 0 ? ` in ${clockText(clock.elapsed_ms / 1000)}` : "";
  const marks = aids(game) || (isKnown && "no undo or help");
  return `${counted(moves, "move")}${time}${marks ? `, with ${marks}` : ""}`;
}

/** @param {Result} result */
const senderOf = ({ name }) => el("bdi", {}, name || "Your friend");

/** @param {Contest} contest */
export function sideBySide({ yours, theirs }) {
  const yesOrNo = (/** @type {boolean} */ used) => (used ? "Yes" : "No");
  /** @type {[string, (result: Result) => string][]} */
  const figures = [
    ["Result", ({ won, cards_up: up }) => (won ? "Won" : `${counted(up, "card")} up`)],
    ["Moves", ({ moves }) => `${moves}`],
    ["Time", ({ elapsed_ms: ms }) => clockText(ms / 1000)],
    ["Undo", ({ used_undo: used }) => yesOrNo(used)],
    ["Help", ({ assisted }) => yesOrNo(assisted)],
  ];
  const column = { scope: "col" };
  const rows = figures.map(([name, words]) =>
    el("tr", {}, el("th", { scope: "row" }, name), el("td", {}, words(yours)), el("td", {}, words(theirs))),
  );
  return el(
    "table",
    { class: "contest", "aria-label": "Both results" },
    el("thead", {}, el("tr", {}, el("td"), el("th", column, "You"), el("th", column, senderOf(theirs)))),
    el("tbody", {}, ...rows),
  );
}

/**
 * A challenge says who sent it. The results come with the win card, when no move is left, or on request.
 * @param {import("../parts.js").Parts} parts
 */
export function followChallenges({ events, messages, session }) {
  function compare() {
    const contest = session.state?.challenge;
    if (contest) openSheet("Both results", sideBySide(contest)).classList.add("gives-way");
  }

  events.on("state", ({ state: { challenge, can_undo: isBegun, stuck, pointless }, previous, cause }) => {
    if (cause !== "sync") messages.dismiss("challenge");
    if (!challenge) return;
    if (cause === "open" && !isBegun) {
      const text = `${challenge.theirs.name || "A friend"} challenges you. Play these cards, then see both results.`;
      messages.notice("challenge", { text });
    }
    if (cause === "move" && (stuck || pointless) && !previous?.pointless) compare();
  });
  return { compare };
}
