/** Questions about the position on the table. An answer that comes after the next move is dropped. */

import { ApiError, api } from "../shared/api.js";
import { table } from "../table/table.js";
import { PREPARING, ready } from "./asking.js";

const SLOW_MS = 400;

/** @type {Set<AbortController>} */
const waiting = new Set();
/** @type {Set<() => void>} */
const followers = new Set();
let lastSeen = "";

/** @param {() => void} follower called when the cards, or the game, have changed */
export function onNewPosition(follower) {
  followers.add(follower);
}

table.on("state", ({ state }) => {
  const seen = JSON.stringify([state.id, state.moves, state.tableau, state.waste, state.paused]);
  if (seen === lastSeen) return;
  lastSeen = seen;
  for (const question of waiting) question.abort();
  for (const follower of followers) follower();
});

/**
 * @param {string} topic the last part of the route
 * @param {{quietly?: boolean, method?: string}} [how] quietly: the player did not ask, so say nothing
 * @returns {Promise<any>} null if the position has changed, or the question failed
 */
export async function ask(topic, { quietly = false, method = "POST" } = {}) {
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
    if (method === "POST") await ready(() => say(PREPARING));
    slow = setTimeout(() => say("Thinking…"), SLOW_MS);
    const answer = await api(method, `/api/games/${id}/${topic}`, undefined, { signal: question.signal });
    if (question.signal.aborted) return null;
    if (spoke) table.say("");
    return answer;
  } catch (error) {
    if (question.signal.aborted) return null;
    if (!(error instanceof ApiError)) throw error;
    say(error.message);
    return null;
  } finally {
    clearTimeout(slow);
    waiting.delete(question);
  }
}

/**
 * Plays the coach's moves as one undo step. If the stock's order is not known, the last goes by
 * itself, so that the table can ask which card was turned.
 * @param {string[]} moves
 * @param {boolean} autoplay
 */
export async function playMoves(moves, autoplay) {
  if (table.state?.stock_known) return table.play(moves, { autoplay });
  if (moves.length > 1 && !(await table.play(moves.slice(0, -1)))) return false;
  return table.act({ type: "move", move: moves.at(-1) });
}
