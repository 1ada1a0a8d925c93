/** How a game went, in words, and beside a friend's result for the same cards. */

import { marksOf } from "../../pages/common/past-game.js";
import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { clockText } from "../../shared/names.js";
import { t } from "../../shared/words.js";

/** @import {Contest, GameState, Result} from "../../contract/types.js" */

/**
 * Such as "120 moves in 5:02, with undo". An imported record may not say how it was played.
 * @param {GameState} game
 * @param {boolean} timed
 * @param {number} [moves] by default, those on the table
 */
export function summary(game, timed, moves = game.moves) {
  const { clock, marks_known: isKnown } = game;
  const isTimed = timed && isKnown && clock.elapsed_ms > 0;
  const result = isTimed
    ? t("result-timed", { moves, time: clockText(clock.elapsed_ms / 1000) })
    : t("result-moves", { moves });
  const marks = marksOf(game);
  return marks || isKnown ? t("result-with-marks", { result, marks }) : result;
}

/** @param {Contest} contest */
export function sideBySide({ yours, theirs }) {
  const yesOrNo = (/** @type {boolean} */ used) => t(used ? "contest-yes" : "contest-no");
  /** @type {[string, (result: Result) => string][]} */
  const figures = [
    [t("contest-result"), ({ won, cards_up: count }) => (won ? t("contest-won") : t("contest-cards-up", { count }))],
    [t("contest-moves"), ({ moves }) => `${moves}`],
    [t("contest-time"), ({ elapsed_ms: ms }) => clockText(ms / 1000)],
    [t("contest-undo"), ({ used_undo: used }) => yesOrNo(used)],
    [t("contest-help"), ({ assisted }) => yesOrNo(assisted)],
  ];
  if (yours.second_try || theirs.second_try)
    figures.push([t("contest-second-try"), (each) => yesOrNo(each.second_try)]);
  const column = { scope: "col" };
  const sender = el("bdi", {}, theirs.name || t("contest-friend"));
  const rows = figures.map(([name, words]) =>
    el("tr", {}, el("th", { scope: "row" }, name), el("td", {}, words(yours)), el("td", {}, words(theirs))),
  );
  return el(
    "table",
    { class: "contest", "aria-label": t("contest-title") },
    el("thead", {}, el("tr", {}, el("td"), el("th", column, t("contest-you")), el("th", column, sender))),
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
    if (contest) openSheet(t("contest-title"), sideBySide(contest)).classList.add("gives-way");
  }

  /** @param {GameState} game */
  function introduce({ challenge, begun, won }) {
    if (!challenge || won) return;
    const { name } = challenge.theirs;
    const [named, nameless] = begun
      ? ["contest-answer-from", "contest-answer-from-friend"]
      : ["contest-from", "contest-from-friend"];
    const actions = begun ? [{ label: t("contest-compare"), run: compare, primary: true }] : [];
    messages.notice("challenge", { text: t(name ? named : nameless, { name }), actions });
  }

  events.on("state", ({ state, previous, cause }) => {
    if (cause !== "sync") messages.dismiss("challenge");
    const isAnother = state.id === previous?.id && state.challenge?.theirs.name !== previous.challenge?.theirs.name;
    if (isAnother || (cause === "open" && !state.begun)) introduce(state);
    if (cause === "move" && (state.stuck || state.pointless) && !previous?.pointless) compare();
  });
  events.on("arrived", ({ query }) => query.has("challenge") && session.state && introduce(session.state));
  return { compare };
}
