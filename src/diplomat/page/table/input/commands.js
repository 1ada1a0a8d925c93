/** What each key of the table does. */

import { focusedPile } from "../../board/focus.js";
import { WASTE } from "../../board/piles.js";
import { findCard, listMoves, readPile, readTable } from "../messages/reading.js";
import { spread } from "../sheets/spread.js";

/**
 * @param {import("../parts.js").Parts} parts
 * @param {import("../table.js").Controls} controls
 */
export function bindKeys(parts, controls) {
  const { board, messages, session } = parts;
  const { hand, play, undo, redo, finish, newDeal, openNewGame, togglePause, addKey, openKeySheet } = controls;
  /** @type {Record<string, import("./keys.js").Command[]>} */
  const groups = {
    Moves: [
      { key: "w", does: "Pick up the waste card", run: takeWaste },
      { key: "f", does: "Put the card on a foundation", run: () => sendUp(0) },
      { key: "g", does: "The same, on the second foundation that takes it", run: () => sendUp(1) },
      { key: "d", does: "Draw", run: () => play("d") },
      { key: "r", does: "Redeal, in games that allow it", run: () => play("r") },
      { key: "escape", does: "Put the card back", run: putBack, whilePaused: true },
    ],
    Game: [
      { key: "u", does: "Undo (also Z, or Ctrl+Z)", run: undo, repeats: true },
      { key: "z", run: undo, repeats: true },
      { key: "y", does: "Redo (also Ctrl+Y)", run: redo, repeats: true },
      { key: "e", does: "Finish for me", run: finish },
      { key: "n", does: "New game", run: newGame, whilePaused: true },
      { key: "p", does: "Pause or resume", run: togglePause, atOnce: true },
      { key: "?", does: "This list", run: openKeySheet, whilePaused: true },
    ],
    Reading: [
      { key: "s", does: "Spread the waste, or the heaps", run: () => spread(parts) },
      { key: "i", does: "Read the whole pile", run: () => readPile(parts, hand) },
      { key: "t", does: "Read the table", run: () => readTable(parts) },
      { key: "l", does: "List the moves", run: () => listMoves(parts) },
      { key: "/", does: "Find a card", run: () => findCard(parts) },
    ],
  };

  /** @param {0 | 1} choice */
  function sendUp(choice) {
    // A click leaves the focus on a pile too, but then nothing shows where it is.
    const focusShows = document.activeElement?.matches(":focus-visible");
    hand.sendUp(choice, focusShows ? focusedPile(board) : undefined);
  }

  function takeWaste() {
    if (hand.held?.pile !== WASTE) hand.letGo();
    hand.press(WASTE);
  }

  function putBack() {
    hand.pointer.cancelDrag();
    messages.say("");
    hand.putBack();
    board.clearMarks(["note"]);
  }

  function newGame() {
    return session.state?.won ? newDeal() : openNewGame();
  }

  for (const [group, commands] of Object.entries(groups)) {
    for (const command of commands) addKey({ ...command, group });
  }
}
