/** Which move the player means, picked from those that the application listed. */

import { cardsIn, isFoundation } from "./piles.js";

/** @import {GameState} from "../contract/types.js" */

/**
 * @typedef {object} Held
 * @property {string} pile
 * @property {number} count the cards picked up
 * @property {string[]} seen the whole pile, as it was then
 * @property {boolean} [exact] these cards move as they are, or not at all
 * @property {boolean} [carries] a run may go card by card through the spaces
 */

export class Choices {
  /** @param {GameState} state */
  constructor(state) {
    this.state = state;
  }

  /** @param {Pick<Held, "pile" | "carries">} held */
  from({ pile, carries }) {
    const { legal, shortcuts } = this.state;
    return [...legal, ...(carries ? shortcuts : [])].filter(
      ({ move, source }) => source === pile && move.includes("-"),
    );
  }

  /** @param {string} pile */
  toFoundations(pile) {
    return this.from({ pile }).filter(({ target }) => isFoundation(target));
  }

  /** @param {string} pile */
  hasFoundationChoice(pile) {
    return this.state.foundation_choices.includes(pile);
  }

  /**
   * The most cards that may be picked up from a pile.
   * @param {Held} held
   */
  liftable(held) {
    return Math.max(1, this.state.liftable[held.pile] ?? 0, ...this.from(held).map(({ count }) => count));
  }

  /** @param {Held} held */
  canLift(held) {
    return held.seen.length > 0 && !isFoundation(held.pile) && held.count <= this.liftable(held);
  }

  /** @param {Held} held */
  targets(held) {
    return [...new Set(this.#optionsFor(held).map(({ target }) => target))];
  }

  /**
   * The move in notation. An illegal one is given too, for the application to explain.
   * @param {Held} held
   * @param {string} target
   */
  move(held, target) {
    const direct = this.#optionsFor(held).find((option) => option.target === target);
    const up = isFoundation(target) ? this.state.sent_up[held.pile] : undefined;
    return direct?.move ?? up ?? `${held.pile}-${target}${held.count > 1 ? `x${held.count}` : ""}`;
  }

  /**
   * The one-tap move, unless the player has a real choice of foundation to make.
   * @param {Held} held
   */
  obvious(held) {
    const { pile, count } = held;
    if (count === 1) return this.hasFoundationChoice(pile) ? undefined : this.state.obvious[pile];
    const move = this.state.obvious_runs[`${pile}x${count}`];
    return this.from(held).some((option) => option.move === move) ? move : undefined;
  }

  /** @param {Held} held */
  #optionsFor(held) {
    const all = this.from(held);
    const asHeld = all.filter(({ count }) => count === held.count);
    if (held.exact) return asHeld;
    // Only one length of run fits on a given card, so there the player need not say how long.
    const implied = all.filter(({ target }) => isFoundation(target) || cardsIn(this.state, target).length > 0);
    return [...asHeld, ...implied];
  }
}
