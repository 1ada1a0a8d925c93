/** Starts the table: binds the keys, and opens the game that the address names. */

import { focusedPile } from "../board/focus.js";
import { WASTE } from "../board/piles.js";
import "../coach/coach.js";
import { api } from "../shared/api.js";
import { settings } from "../shared/settings.js";
import { startClock, togglePause } from "./clock.js";
import { watchEndings } from "./endings.js";
import { newDeal, openNewGame } from "./games.js";
import { openKeySheet } from "./key-sheet.js";
import { addKey, listenToKeys } from "./keys.js";
import { notice, say } from "./messages.js";
import { finish, hand, play, redo, undo } from "./play.js";
import { enqueue } from "./queue.js";
import { findCard, listMoves, readPile, readTable } from "./reading.js";
import { board, open, state } from "./session.js";
import { listenForSounds } from "./sound.js";
import { spread, spreadOnRightClick } from "./spread.js";
import "./toolbar.js";

/** @type {Record<string, import("./keys.js").Command[]>} */
const KEYS = {
  Moves: [
    { key: "w", does: "Pick up the waste card", run: () => hand.press(WASTE) },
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
    { key: "p", does: "Pause or resume", run: togglePause, whilePaused: true },
    { key: "?", does: "This list", run: openKeySheet, whilePaused: true },
  ],
  Reading: [
    { key: "s", does: "Spread the waste, or the heaps", run: () => spread() },
    { key: "i", does: "Read the whole pile", run: readPile },
    { key: "t", does: "Read the table", run: readTable },
    { key: "l", does: "List the moves", run: listMoves },
    { key: "/", does: "Find a card", run: findCard },
  ],
};

/** @param {0 | 1} choice */
function sendUp(choice) {
  // A click leaves the focus on a pile too, but then nothing shows where it is.
  const focusShows = document.activeElement?.matches(":focus-visible");
  hand.sendUp(choice, focusShows ? focusedPile(board) : undefined);
}

function putBack() {
  hand.pointer.cancelDrag();
  say("");
  hand.putBack();
  board.clearMarks(["note"]);
}

function newGame() {
  return state?.won ? newDeal() : openNewGame();
}

function followSettings() {
  const mirrored = settings.get("mirrored");
  document.body.classList.toggle("mirrored", mirrored);
  const [layout, largeIndices] = ["layout", "largeIndices"].map(settings.get);
  board.configure({ layout, mirrored, largeIndices });
  hand.refresh();
}

async function openFirstGame() {
  await settings.load();
  if (!(await open(location.search)) && location.search) {
    // The link was faulty. Go on with the last game, but keep saying what was wrong.
    const text = document.querySelector("[data-notice=failure] p")?.textContent ?? "";
    await open("");
    notice("link", { text });
  }
  board.element.removeAttribute("aria-busy");
}

async function showServerNotices() {
  const { notices = [] } = await api("GET", "/api/health").catch(() => ({}));
  for (const [index, text] of notices.entries()) notice(`server-${index}`, { text });
}

for (const [group, keys] of Object.entries(KEYS)) {
  for (const command of keys) addKey({ ...command, group });
}
settings.onChange(followSettings);
followSettings();
startClock();
watchEndings();
listenForSounds();
spreadOnRightClick();
// By then the page's other modules have added their keys and listeners.
document.addEventListener("DOMContentLoaded", () => {
  enqueue(openFirstGame).then(showServerNotices);
  listenToKeys();
});
