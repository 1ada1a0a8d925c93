/** A win: the cards leave the foundations and wheel into a wreath. */

import { centreOf } from "../../board/layout.js";
import { cardFace } from "../../cards/cards.js";
import { el } from "../../shared/dom.js";

/** @import {Board} from "../../board/board.js" */
/** @import {GameState} from "../../contract/types.js" */

const FLIGHT_MS = 900;
const STAGGER_MS = 28;
/** It comes to rest within five seconds, so nobody needs a way to stop it. */
const WHEEL_MS = 4600;

/**
 * @param {GameState} won
 * @param {Board} board
 * @param {boolean} moving
 */
export function celebration(won, board, moving) {
  const suits = ["S", "H", "C", "D"].map((suit) => won.foundations.findIndex((foundation) => foundation.suit === suit));
  const cards = suits.flatMap((home) => won.foundations[home].cards.map((card) => ({ card, home })));
  const wreath = el("div", { class: "wreath", "aria-hidden": "true" });
  const { clientWidth, clientHeight } = board.element;

  for (const [index, { card, home }] of cards.entries()) {
    const leaf = el("div", { class: "leaf" }, cardFace(card, { strip: "left" }));
    const resting = `translate(0, 0) rotate(${index / cards.length}turn) translateY(var(--reach))`;
    leaf.style.transform = resting;
    wreath.append(leaf);
    if (!moving) continue;
    const { x, y } = centreOf(board.layout.card(`f${home + 1}`, 0, 0));
    const start = `translate(${x - clientWidth / 2}px, ${y - clientHeight / 2}px)`;
    leaf.animate(
      { transform: [`${start} rotate(0turn) translateY(0)`, resting], opacity: [0, 1, 1, 1, 1] },
      { duration: FLIGHT_MS, delay: index * STAGGER_MS, easing: "ease-out", fill: "backwards" },
    );
  }
  if (moving) {
    const easing = "cubic-bezier(0.6, 0, 0.25, 1)";
    wreath.animate({ rotate: ["0turn", "1turn"] }, { duration: WHEEL_MS, easing });
  }
  return wreath;
}
