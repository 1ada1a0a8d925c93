/** What each key of the table does. */

import { focusedPile } from "../../board/focus.js";
import { WASTE } from "../../board/piles.js";
import { t } from "../../shared/words.js";
import { findCard, listMoves, readPile, readTable } from "../messages/reading.js";
import { lookThrough } from "../sheets/waste.js";

/**
 * @param {import("../parts.js").Parts} parts
 * @param {import("../table.js").Controls} controls
 */
export function bindKeys(parts, controls) {
  const { board, messages, session } = parts;
  const { hand, play, undo, redo, finish, newDeal, openNewGame, togglePause, addKey, openKeySheet } = controls;
  /** @type {Record<string, import("./keys.js").Command[]>} */
  const groups = {
    moves: [
      { key: "w", does: t("keys-waste"), run: takeWaste },
      { key: "f", does: t("keys-foundation"), run: () => sendUp(0) },
      { key: "g", does: t("keys-second-foundation"), run: () => sendUp(1) },
      { key: "d", does: t("keys-draw"), run: () => play("d") },
      { key: "r", does: t("keys-redeal"), run: () => play("r") },
      { key: "escape", does: t("keys-put-back"), run: putBack, whilePaused: true },
    ],
    game: [
      { key: "u", does: t("keys-undo"), run: undo, repeats: true },
      { key: "z", run: undo, repeats: true },
      { key: "y", does: t("keys-redo"), run: redo, repeats: true },
      { key: "e", does: t("keys-finish"), run: finish },
      { key: "n", does: t("keys-new"), run: newGame, whilePaused: true },
      { key: "p", does: t("keys-pause"), run: togglePause, atOnce: true },
      { key: "?", does: t("keys-list"), run: openKeySheet, whilePaused: true },
    ],
    reading: [
      { key: "s", does: t("keys-look"), run: () => lookThrough(parts) },
      { key: "i", does: t("keys-read-pile"), run: () => readPile(parts, hand) },
      { key: "t", does: t("keys-read-table"), run: () => readTable(parts) },
      { key: "l", does: t("menu-list-moves"), run: () => listMoves(parts) },
      { key: "/", does: t("find-title"), run: () => findCard(parts) },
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
