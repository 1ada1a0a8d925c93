/** Which move the player means, picked from the legal moves that the server listed. */

import { cardsIn, isFoundation } from "./piles.js";

/** @import {Playable, Spot} from "./types.js" */

/**
 * @typedef {object} Held
 * @property {string} pile
 * @property {number} count the cards picked up
 * @property {number} [wanted] the cards pointed at, if that is more than can be picked up
 * @property {boolean} [exact] dragged cards move as they are, or not at all
 */

export class Choices {
  /**
   * @param {Playable} state
   * @param {boolean} shortcuts whether runs may be carried card by card
   */
  constructor(state, shortcuts) {
    this.state = state;
    this.options = [...state.legal, ...(shortcuts ? state.shortcuts : [])].filter(({ move }) => move.includes("-"));
    /** Whether it matters which foundation a card goes to. */
    this.foundationsDiffer = new Set(state.foundations.map(({ direction }) => direction)).size > 1;
  }

  /** @param {string} pile */
  from(pile) {
    return this.options.filter(({ source }) => source === pile);
  }

  /** @param {string} pile */
  toFoundations(pile) {
    return this.from(pile).filter(({ target }) => isFoundation(target));
  }

  /** @param {string} pile */
  hasFoundationChoice(pile) {
    return this.foundationsDiffer && this.toFoundations(pile).length > 1;
  }

  /**
   * The most cards that may be picked up from a pile.
   * @param {string} pile
   */
  liftable(pile) {
    return Math.max(1, this.state.liftable[pile] ?? 0, ...this.from(pile).map(({ count }) => count));
  }

  /**
   * What a tap on a card picks up: the run from there if it may move, and else the top card.
   * @param {Required<Spot>} spot
   * @returns {Held}
   */
  grasp({ pile, index }) {
    const wanted = index < 0 ? 1 : Math.max(1, cardsIn(this.state, pile).length - index);
    return wanted <= this.liftable(pile) ? { pile, count: wanted } : { pile, count: 1, wanted };
  }

  /** @param {Held} held */
  targets(held) {
    return [...new Set(this.#optionsFor(held).map(({ target }) => target))];
  }

  /**
   * The move in notation. An illegal one is given too, for the server to explain.
   * @param {Held} held
   * @param {string} target
   */
  move(held, target) {
    const direct = this.#optionsFor(held).find((option) => option.target === target);
    if (direct) return direct.move;
    if (isFoundation(target)) {
      const [elsewhere] = this.toFoundations(held.pile);
      return elsewhere && !this.foundationsDiffer ? elsewhere.move : `${held.pile}-${target}`;
    }
    const count = held.wanted ?? held.count;
    return `${held.pile}-${target}${count > 1 ? `x${count}` : ""}`;
  }

  /**
   * The one-tap move, unless the player has a real choice of foundation to make.
   * @param {Required<Spot>} spot
   */
  obvious(spot) {
    if (this.hasFoundationChoice(spot.pile)) return undefined;
    const { count } = this.grasp(spot);
    const runs = this.from(spot.pile).filter((option) => count > 1 && option.count === count);
    const best = runs.find(({ target }) => cardsIn(this.state, target).length > 0) ?? runs[0];
    return best ? best.move : this.state.obvious[spot.pile];
  }

  /** @param {Held} held */
  #optionsFor(held) {
    const all = this.from(held.pile);
    const asHeld = all.filter(({ count }) => count === held.count);
    if (held.exact) return asHeld;
    // Only one length of run fits on a given card, so there the player need not say how long.
    const implied = all.filter(({ target }) => isFoundation(target) || cardsIn(this.state, target).length > 0);
    return [...asHeld, ...implied];
  }
}
