/** Questions about the position on the table. An answer that comes after the next move is dropped. */

import { Failure } from "../host/host.js";
import { t } from "../shared/words.js";

/** @typedef {ReturnType<typeof createQuestions>} Questions */
/** @import {Operations} from "../contract/types.js" */

const SLOW_MS = 400;
/** An answer to one of these makes a game count as played with help, once it is handed over to be shown. */
const HELP = ["advise", "verdict", "solution", "last_winnable"];

/** @param {import("../table/table.js").Table} table */
export function createQuestions(table) {
  /** @type {Set<AbortController>} */
  const waiting = new Set();
  /** @type {Set<() => void>} */
  const followers = new Set();
  let lastSeen = "";

  /** @param {() => void} follower called when the cards, or the game, have changed */
  function onNewPosition(follower) {
    followers.add(follower);
  }

  table.on("entered", ({ signal }) =>
    signal.addEventListener("abort", () => {
      lastSeen = "";
      for (const question of waiting) question.abort();
    }),
  );
  table.on("state", ({ state }) => {
    const seen = JSON.stringify([state.id, state.moves, state.tableau, state.waste, state.paused]);
    if (seen === lastSeen) return;
    lastSeen = seen;
    for (const question of waiting) question.abort();
    for (const follower of followers) follower();
  });

  /**
   * @template {keyof Operations} Asked
   * @param {Asked} topic
   * @param {{quietly?: boolean, with?: object, help?: boolean}} [how] quietly: the player did not ask, so say nothing
   * @returns {Promise<Operations[Asked]["reply"] | null>} null if the position has changed, or the question failed
   */
  async function ask(topic, { quietly = false, with: fields, help = HELP.includes(topic) } = {}) {
    const id = table.state?.id;
    if (!id) return null;
    const question = new AbortController();
    waiting.add(question);
    let slow = 0;
    let spoke = false;
    const say = (/** @type {string} */ text) => {
      spoke = !quietly && !question.signal.aborted;
      if (spoke) table.say(text, { stay: true });
    };
    try {
      slow = setTimeout(() => say(t("coach-thinking")), SLOW_MS);
      const request = /** @type {any} */ ({ game_id: id, ...fields });
      const answer = await table.host.call(topic, request, { signal: question.signal });
      if (question.signal.aborted) return null;
      if (help) noteHelp();
      if (spoke) table.say("");
      return answer;
    } catch (error) {
      if (question.signal.aborted) return null;
      if (!(error instanceof Failure)) throw error;
      say(error.message);
      return null;
    } finally {
      clearTimeout(slow);
      waiting.delete(question);
    }
  }

  /** In the table's queue, so that it is known before any move that the help leads to. */
  function noteHelp() {
    const id = table.state?.id;
    if (id) table.enqueue(() => table.tryTo(() => table.host.call("note_help", { game_id: id })));
  }

  /** If it is not, this says why. */
  function isInPlay() {
    const { state } = table;
    if (state?.won || state?.paused) table.say(t(state.won ? "hint-won" : "coach-paused"));
    return state !== null && !state.won && !state.paused;
  }

  /**
   * Plays the coach's moves as one undo step. If the stock's order is not known, the last goes by
   * itself, so that the table can ask which card was turned.
   * @param {string[]} moves
   * @param {boolean} autoplay
   */
  async function playMoves(moves, autoplay) {
    if (table.state?.stock_known) return table.act({ type: "moves", moves, autoplay });
    if (moves.length > 1 && !(await table.act({ type: "moves", moves: moves.slice(0, -1) }))) return false;
    return table.act({ type: "move", move: moves[moves.length - 1] });
  }

  return { onNewPosition, ask, noteHelp, isInPlay, playMoves };
}
