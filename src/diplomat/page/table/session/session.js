/** The game on the table: the latest confirmed state, and the requests that change it. Call these from the queue. */

import { cardsIn } from "../../board/piles.js";
import { Failure } from "../../host/host.js";
import { callPiles, say as inWords, t } from "../../shared/words.js";
import { askTurnedCard } from "../sheets/turned-card.js";

/** @import {ActionReply, GameState, TransferState} from "../../contract/types.js" */
/** @import {Change, Deed} from "../types.js" */

/** @type {Record<string, Change["cause"]>} */
const CAUSES = { move: "move", moves: "move", finish: "move", undo: "undo", redo: "redo", line: "open" };

/**
 * @param {object} parts
 * @param {import("../../host/host.js").Host} parts.host
 * @param {import("../../board/board.js").Board} parts.board
 * @param {import("./events.js").TableEvents} parts.events
 * @param {import("../input/queue.js").Queue} parts.queue
 * @param {import("../messages/messages.js").Messages} parts.messages
 * @param {ReturnType<typeof import("./connection.js").createConnection>} parts.connection
 */
export function createSession({ host, board, events: { emit }, queue, messages, connection: { persist } }) {
  const { say, clearLine, announce, notice, dismiss } = messages;
  /** @type {GameState | null} */
  let state = null;
  const tab = Math.random().toString(36).slice(2);
  let requests = 0;
  /** Whether the input that is waiting was meant for other cards than these. */
  let isMisled = false;

  /**
   * @param {GameState} next
   * @param {Change["cause"]} cause
   * @param {{said?: ActionReply["said"], transfers?: TransferState[]}} [news]
   */
  function show(next, cause, { said, transfers = [] } = {}) {
    const previous = state;
    state = next;
    const opened = cause === "open";
    // On a first visit the site has dealt these cards already, from a table that has no id.
    const fresh = opened && next.moves === 0 && !(previous?.id === "" && previous.deal === next.deal);
    clearLine();
    callPiles(next.rules.pile_word, board.layout.name === "columns");
    board.show(next, { animate: fresh || !opened, deal: fresh, transfers });
    if (said) announce(said.map(inWords).join(" "));
    emit("state", { state: next, previous, cause, transfers });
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
      if (!(error instanceof Failure)) throw error;
      notice("failure", { text: error.message, rank: "trouble" });
      return null;
    }
  }

  /**
   * Show the answer of any call that gives a state.
   * @param {(state: GameState | null) => Promise<GameState | null | undefined>} send
   * @param {Change["cause"]} [cause] by default, another game is opened and the same one is caught up with
   * @returns {Promise<boolean>}
   */
  async function request(send, cause) {
    const answer = await attempt(() => send(state));
    if (!answer) return false;
    show(answer, cause ?? (answer.id === state?.id ? "sync" : "open"));
    return true;
  }

  /** @param {string} query a link's query, such as `?deal=123` */
  function open(query) {
    return request(() => host.call("open", { query }));
  }

  /** Catch up with what another tab, or the terminal, has done. */
  async function sync() {
    if (!state) return;
    const { id } = state;
    const latest = await attempt(() => host.call("read_game", { game_id: id }));
    const same =
      latest?.revision === state.revision && latest.paused === state.paused && latest.autoplay === state.autoplay;
    if (latest && !same) show(latest, "sync");
  }

  /**
   * @param {Deed} action
   * @returns {Promise<boolean>} whether it was done
   */
  async function act(action) {
    if (!state) return false;
    if (isMisled) {
      say(t("table-moves-not-made"), { tone: "bad" });
      return false;
    }
    const { id, revision } = state;
    const forget = action.type === "move" ? startMoving(state, action.move) : undefined;
    // On the site, Python would take the processor from the frame that shows the card set off.
    if (board.takeOff && !queue.hasMore()) await board.takeOff;
    const body = { ...action, revision, request: `${tab}-${++requests}` };
    const reply = await attempt(() => host.call("act", { game_id: id, action: body }));
    forget?.();
    if (!reply) board.settle();
    if (reply?.refusal?.code === "unknown-stock" && action.type === "move" && !action.turned) {
      const turned = await askTurnedCard(reply.state.unseen ?? []);
      board.settle();
      return turned !== "" && act({ ...action, turned });
    }
    return reply !== null && receive(reply, action);
  }

  /**
   * A card that is known to fit sets off at once, without waiting for the disk.
   * @param {GameState} now
   * @param {string} move
   * @returns {(() => void) | undefined} ends the wait for it
   */
  function startMoving(now, move) {
    const option = now.legal.find((legal) => legal.move === move);
    if (!option || now.paused || move === "r") return;
    if (move === "d") return void board.previewDraw();
    const cards = cardsIn(now, option.source).slice(-option.count);
    return board.expect({ cards, from: option.source, to: option.target }, { first: true });
  }

  /**
   * @param {ActionReply} reply
   * @param {Deed} action
   */
  function receive({ outcome, state: next, transfers, said, refusal }, action) {
    if (outcome === "stale") {
      show(next, "sync");
      say(t("table-move-not-made"), { tone: "bad" });
      return false;
    }
    if (outcome === "refused") {
      board.settle();
      if (!refusal) return false;
      say(inWords(refusal.reason), { tone: "bad" });
      emit("refused", {});
      return false;
    }
    if (action.type === "lift") return true;
    show(next, CAUSES[action.type] ?? "sync", { said, transfers });
    return true;
  }

  return {
    /** Null until the first has arrived. */
    get state() {
      return state;
    },
    /** Paint a game that the host has yet to confirm. @param {GameState} known */
    showMeanwhile: (known) => show(known, "open"),
    /** @param {boolean} now while true, every action is refused */
    setMisled(now) {
      isMisled = now;
    },
    attempt,
    request,
    open,
    sync,
    act,
  };
}
