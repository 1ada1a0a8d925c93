/** The piles are one stop for the Tab key, and the arrow keys move between them as they lie. */

import { centreOf } from "./layout.js";

/** @import {Board} from "./board.js" */

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A pile this much nearer, but off to one side, loses to one straight ahead. */
const SIDEWAYS_COST = 3;

/**
 * @param {Board} board
 * @returns {string | undefined}
 */
export function focusedPile(board) {
  const focused = document.activeElement;
  const onBoard = focused instanceof HTMLElement && board.places.buttons.contains(focused);
  return onBoard ? focused.dataset.pile : undefined;
}

/** @param {Board} board */
export function focusBoard(board) {
  board.places.buttons.querySelector(/** @type {"button"} */ ("[tabindex='0']"))?.focus();
}

/** @param {Board} board */
export function followArrowKeys(board) {
  const { buttons } = board.places;
  buttons.addEventListener("focusin", (event) => {
    for (const button of buttons.querySelectorAll("button")) {
      button.tabIndex = button === event.target ? 0 : -1;
    }
  });
  buttons.addEventListener("keydown", (event) => {
    const from = focusedPile(board);
    const direction = DIRECTIONS[event.key];
    if (!from || !direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    board.places.get(neighbour(board, from, direction))?.button.focus();
  });
}

/**
 * @param {Board} board
 * @param {string} from
 * @param {[number, number]} direction
 */
function neighbour({ layout }, from, [right, down]) {
  const here = centreOf(layout.card(from, 0, 0));
  let best = { pile: from, cost: Number.POSITIVE_INFINITY };
  for (const pile of layout.slots.keys()) {
    const there = centreOf(layout.card(pile, 0, 0));
    const [x, y] = [there.x - here.x, there.y - here.y];
    const ahead = x * right + y * down;
    const cost = ahead + SIDEWAYS_COST * Math.abs(x * down - y * right);
    if (ahead > 1 && cost < best.cost) best = { pile, cost };
  }
  return best.pile;
}
