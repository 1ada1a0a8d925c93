/** The player's own moves: the hand on the board, and the commands of play. */

import { Hand } from "../../board/hand.js";
import { closeSheets } from "../../shared/dialog.js";
import { t } from "../../shared/words.js";
import { lightRelatives } from "../aids/lights.js";

/** @import {Parts} from "../parts.js" */
/** @import {GameState} from "../../contract/types.js" */
/** @typedef {ReturnType<typeof createPlay>} Play */
/** @typedef {(move: string, state: GameState) => string | undefined} MoveCheck gives a warning, which holds the move back once */

/** @param {Parts} parts */
export function createPlay(parts) {
  const { settings, board, session } = parts;
  const { on, emit } = parts.events;
  const { enqueue, isBusy } = parts.queue;
  const { say, announce, notice, dismiss } = parts.messages;
  const { act } = session;
  /** @type {MoveCheck[]} */
  const moveChecks = [];
  /** The move that was last held back; a second try plays it. */
  let warnedOf = "";

  /**
   * @param {string} move
   * @param {boolean} [carries] a run may go card by card through the spaces
   */
  function playMove(move, carries = false) {
    const now = session.state;
    if (!now) return false;
    // Also a run that cannot go is sent as one to carry, so that the refusal names what it lacks.
    const shortcut = carries && move.includes("x") && !now.rules.runs;
    const legal = [...now.legal, ...(shortcut ? now.shortcuts : [])].some((option) => option.move === move);
    const warning = legal && move !== warnedOf && moveChecks.map((it) => it(move, now)).find(Boolean);
    if (!warning) return act({ type: "move", move, ...(shortcut && { shortcut }) });

    warnedOf = move;
    const run = () => enqueue(() => warnedOf === move && playMove(move, carries));
    notice("warning", { text: warning, actions: [{ label: t("table-play-anyway"), run }] });
    return false;
  }

  const hand = new Hand(board, {
    state: () => (session.state?.paused ? null : session.state),
    play: playMove,
    enqueue,
    isWaiting: isBusy,
    explain: (source, count) => act({ type: "lift", source, count }),
    refuse(reason) {
      say(reason, { tone: "bad" });
      emit("refused", {});
    },
    say: (text, visible) => (visible ? say(text) : announce(text)),
    prefers: (name) => settings.get(name),
    attend: (spot) => lightRelatives(parts, spot),
  });

  /** @param {() => unknown} command */
  function instead(command) {
    emit("input", {});
    return enqueue(() => {
      hand.letGo();
      return command();
    });
  }

  const play = (/** @type {string} */ move) => instead(() => playMove(move));
  const undo = () => instead(() => act({ type: "undo" }));
  const redo = () => instead(() => act({ type: "redo" }));
  const finish = () => instead(() => act({ type: "finish" }));

  board.element.addEventListener("pointerdown", () => emit("input", {}));
  board.element.addEventListener("click", (event) => event.detail === 0 && emit("input", {}));

  on("state", ({ state: next, previous, cause }) => {
    const cardsMoved = cause !== "sync" || next.moves !== previous?.moves;
    const fromElsewhere = JSON.stringify(next.tableau) !== JSON.stringify(previous?.tableau);
    if (cardsMoved || fromElsewhere || next.paused) {
      warnedOf = "";
      dismiss("warning");
      closeSheets("of-position");
      if (cause === "open" || next.paused) hand.pointer.cancelDrag();
      else hand.pointer.checkDrag();
      hand.letGo();
    } else {
      hand.refresh();
    }
    board.mark("last", next.last_move && !next.won ? [{ pile: next.last_move.to }] : []);
  });

  const beforeMove = (/** @type {MoveCheck} */ check) => void moveChecks.push(check);
  return { hand, play, undo, redo, finish, beforeMove };
}
