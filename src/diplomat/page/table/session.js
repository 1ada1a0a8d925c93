/** The game on the table: the latest confirmed state, and the requests that change it. Call these from the queue. */

import { Board } from "../board/board.js";
import { cardsIn } from "../board/piles.js";
import { ApiError, api } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { persist } from "./connection.js";
import { emit } from "./events.js";
import { announce, dismiss, notice, say } from "./messages.js";
import { askTurnedCard } from "./turned-card.js";

/** @import {Transfer} from "../board/types.js" */
/** @import {Change, Reply, State} from "./types.js" */

export const board = new Board(byId("board"), { snug: false, label: "Cards" });

/** @type {State | null} */
export let state = null;

/** @type {Record<string, Change["cause"]>} */
const CAUSES = { move: "move", moves: "move", finish: "move", undo: "undo", redo: "redo" };
const TAB = Math.random().toString(36).slice(2);
let requests = 0;

/**
 * @param {State} next
 * @param {Change["cause"]} cause
 * @param {{said?: string, moves?: string[], transfers?: Transfer[]}} [news]
 */
function show(next, cause, { said = "", moves = [], transfers = [] } = {}) {
  const previous = state;
  state = next;
  const opened = cause === "open";
  const fresh = opened && next.moves === 0;
  say("");
  announce(said);
  board.show(next, { animate: fresh || !opened, deal: fresh, transfers });
  if (location.pathname + location.search !== next.address) {
    history.replaceState(null, "", next.address);
  }
  emit("state", { state: next, previous, cause, moves, transfers });
  if (next.won && !opened && !previous?.won) emit("won", { state: next });
}

/**
 * A failure is shown, and gives null.
 * @template Result
 * @param {() => Promise<Result>} send
 */
async function attempt(send) {
  try {
    const result = await persist(send);
    dismiss("failure");
    return result;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    board.settle();
    notice("failure", { text: error.message });
    return null;
  }
}

/**
 * Show the answer of any call that gives a state, or a reply that holds one.
 * @param {(state: State | null) => Promise<State | Reply | null | undefined>} send
 * @returns {Promise<boolean>}
 */
export async function request(send) {
  const answer = await attempt(() => send(state));
  if (!answer) return false;
  if ("outcome" in answer) return receive(answer, {});
  show(answer, answer.id === state?.id ? "sync" : "open");
  return true;
}

/** @param {string} query a link's query, such as `?deal=123` */
export function open(query) {
  return request(() => api("POST", "/api/open", { query }));
}

/** Catch up with what another tab, or the terminal, has done. */
export async function sync() {
  const latest = await attempt(() => api("GET", `/api/games/${state?.id}`));
  const same = ["revision", "paused", "autoplay"].every(
    (fact) => latest?.[fact] === state?.[/** @type {keyof State} */ (fact)],
  );
  if (latest && !same) show(latest, "sync");
}

/**
 * @param {Record<string, any>} action
 * @returns {Promise<boolean>} whether it was done
 */
export async function act(action) {
  if (!state) return false;
  const { id, revision } = state;
  if (action.type === "move") startMoving(state, action.move);
  const body = { ...action, revision, request: `${TAB}-${++requests}` };
  /** @type {Reply | null} */
  const reply = await attempt(() => api("POST", `/api/games/${id}/actions`, body));
  if (reply?.refusal?.code === "unknown-stock" && action.type === "move" && !action.turned) {
    const turned = await askTurnedCard(reply.state.unseen ?? []);
    board.settle();
    return turned !== "" && act({ ...action, turned });
  }
  return reply !== null && receive(reply, action);
}

/**
 * A card that is known to fit sets off at once, without waiting for the disk.
 * @param {State} now
 * @param {string} move
 */
function startMoving(now, move) {
  const option = now.legal.find((legal) => legal.move === move);
  if (!option || now.paused || move === "r") return;
  if (move === "d") return board.previewDraw();
  const cards = cardsIn(now, option.source).slice(-option.count);
  board.preview({ cards, from: option.source, to: option.target });
}

/**
 * @param {Reply} reply
 * @param {Record<string, any>} action
 */
function receive({ outcome, state: next, transfers, said, refusal }, action) {
  if (outcome === "stale") {
    show(next, "sync");
    say("This game was played on elsewhere. The table has caught up.");
    return false;
  }
  if (outcome === "refused") {
    board.settle();
    if (!refusal) return false;
    say(refusal.reason, { tone: "bad" });
    emit("refused", { move: action.move, code: refusal.code, message: refusal.reason });
    return false;
  }
  if (action.type === "lift") return true;
  const moves = action.moves ?? (action.move ? [action.move] : []);
  show(next, CAUSES[action.type] ?? "sync", { said, moves, transfers });
  return true;
}
