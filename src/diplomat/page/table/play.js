/** The player's own moves: the hand on the board, and the commands of play. */

import { Hand } from "../board/hand.js";
import { settings } from "../shared/settings.js";
import { emit, on } from "./events.js";
import { lightRelatives } from "./lights.js";
import { announce, dismiss, notice, say } from "./messages.js";
import { enqueue, isBusy } from "./queue.js";
import { act, board, state } from "./session.js";

/** @import {State} from "./types.js" */

/** @type {((move: string, state: State) => string | undefined)[]} */
export const moveChecks = [];
/** The move that was last held back; a second try plays it. */
let warnedOf = "";

/** @param {string} move */
function playMove(move) {
  const now = state;
  if (!now) return false;
  const shortcut = settings.get("shortcuts") && now.shortcuts.some((run) => run.move === move);
  const legal = shortcut || now.legal.some((option) => option.move === move);
  const warning = legal && move !== warnedOf && moveChecks.map((it) => it(move, now)).find(Boolean);
  if (!warning) return act({ type: "move", move, ...(shortcut && { shortcut }) });

  warnedOf = move;
  const run = () => enqueue(() => warnedOf === move && playMove(move));
  notice("warning", { text: warning, actions: [{ label: "Play it anyway", run }] });
  return false;
}

export const hand = new Hand(board, {
  state: () => (state?.paused ? null : state),
  play: playMove,
  enqueue,
  isWaiting: isBusy,
  explain: (source, count) => act({ type: "lift", source, count }),
  say: (text, visible) => (visible ? say(text) : announce(text)),
  prefers: (name) => settings.get(name),
  attend: lightRelatives,
});

/** @param {() => unknown} command */
function instead(command) {
  emit("input", {});
  return enqueue(() => {
    hand.letGo();
    return command();
  });
}

export const play = (/** @type {string} */ move) => instead(() => playMove(move));
export const undo = () => instead(() => act({ type: "undo" }));
export const redo = () => instead(() => act({ type: "redo" }));
export const finish = () => instead(() => act({ type: "finish" }));

board.element.addEventListener("pointerdown", () => emit("input", {}));
board.element.addEventListener("click", (event) => event.detail === 0 && emit("input", {}));

on("state", ({ state: next, previous, cause }) => {
  const cardsMoved = cause !== "sync" || next.moves !== previous?.moves;
  const fromElsewhere = JSON.stringify(next.tableau) !== JSON.stringify(previous?.tableau);
  if (cardsMoved || fromElsewhere || next.paused) {
    warnedOf = "";
    dismiss("warning");
    hand.pointer.cancelDrag();
    hand.letGo();
  } else {
    hand.refresh();
  }
  board.mark("last", next.last_move && !next.won ? [{ pile: next.last_move.to }] : []);
});
