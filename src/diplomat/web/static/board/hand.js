/** The player's hand: it picks cards up, puts them down, and reports the move to its host. */

import { capital, cardName, counted } from "../shared/names.js";
import { chooseMove, foundationsDiffer, optionsFor, optionsFrom } from "./choose.js";
import { pileName } from "./describe.js";
import { followArrowKeys } from "./focus.js";
import { cardsIn, isFoundation, isRow, STOCK, WASTE } from "./piles.js";
import { Pointer } from "./pointer.js";

/** @import {Board} from "./board.js" */
/** @import {Held} from "./choose.js" */
/** @import {Playable, Spot} from "./types.js" */

/**
 * @typedef {object} Host
 * @property {() => Playable | null} state
 * @property {(move: string) => unknown} play gets every attempted move, legal or not
 * @property {(task: () => unknown) => unknown} [enqueue] runs the player's actions in order
 * @property {() => boolean} [isWaiting] whether an earlier action is still under way
 * @property {(pile: string, count: number) => unknown} [explain] says why cards cannot be lifted
 * @property {(text: string, visible: boolean) => void} [say]
 * @property {(name: "oneTap" | "shortcuts") => boolean} [prefers]
 * @property {(spot: Spot | null) => void} [attend] told of the card that is held or pointed at
 */

const DOUBLE_TAP_MS = 400;

export class Hand {
  /** @type {Held | null} */
  held = null;
  /** @type {Held | null} */
  #carried = null;
  /** @type {Spot | null} */
  #pointed = null;
  #lastTap = { pile: "", time: 0, played: false };
  #turns = Promise.resolve(/** @type {unknown} */ (undefined));

  /**
   * @param {Board} board
   * @param {Host} host
   */
  constructor(board, host) {
    this.board = board;
    this.host = host;
    // This role makes a screen reader pass the arrow and letter keys on to the page.
    board.element.setAttribute("role", "application");
    board.element.classList.add("playable");
    board.element.append(board.places.buttons);
    this.pointer = new Pointer(board, this);
    followArrowKeys(board);
  }

  /** Whether the cards on show are the latest, and so may be dragged. */
  get isFree() {
    return !this.host.isWaiting?.();
  }

  /**
   * A pile chosen by its key, or with Enter. Choosing it again takes more of a run, or lets go.
   * @param {string} pile
   */
  press(pile) {
    this.#inTurn((state) => {
      const { held } = this;
      if (held?.pile !== pile) return this.#touch(state, { pile, index: -1 });
      if (held.count >= this.#liftable(state, pile)) return this.putBack();
      return this.#pickUp(state, { pile, count: held.count + 1 });
    });
  }

  /**
   * @param {Required<Spot>} spot
   * @param {number} time
   */
  tap(spot, time) {
    this.#inTurn((state) => {
      const { pile } = spot;
      const last = this.#lastTap;
      const again = last.pile === pile && time - last.time < DOUBLE_TAP_MS;
      const oneTap = !this.held && pile !== STOCK && this.host.prefers?.("oneTap");
      // Someone who double-clicks from habit does not mean to move the next card too.
      if (oneTap && again && last.played) return;
      const obvious = oneTap && this.#obvious(state, spot);
      this.#lastTap = { pile, time, played: Boolean(obvious) };
      if (obvious) return this.#play(obvious);
      if (this.held?.pile !== pile) return this.#touch(state, spot);
      if (!again) return this.putBack();
      this.#lastTap.pile = "";
      if (this.#hasChoice(state, pile)) return this.#offerChoice(state, pile);
      return this.#play(`${pile}-f`);
    });
  }

  /** @param {string | null} lane the pile in whose path the tap fell */
  tapFelt(lane) {
    this.#inTurn((state) => {
      const fits = lane && this.held && this.#targets(state, this.held).includes(lane);
      return fits ? this.#touch(state, { pile: lane, index: -1 }) : this.putBack();
    });
  }

  /**
   * Send the held card to a foundation.
   * @param {0 | 1} choice which of the foundations that take it
   * @param {string} [otherwise] the pile to take it from if nothing is held
   */
  sendUp(choice, otherwise) {
    this.#inTurn((state) => {
      const pile = this.held?.pile ?? otherwise;
      if (!pile || pile === STOCK || isFoundation(pile)) {
        return this.host.say?.("Pick a card up first.", true);
      }
      const chosen = choice > 0 && this.#foundationFits(state, pile)[choice];
      return this.#play(chosen ? chosen.move : `${pile}-f`);
    });
  }

  /**
   * Light the way for dragged cards, and give the piles that take them.
   * @param {Held | null} held
   */
  carry(held) {
    const state = this.host.state();
    this.#carried = held;
    this.refresh();
    if (!state || !held) return [];
    return this.#targets(state, held);
  }

  /**
   * @param {Held} held
   * @param {string} card the lowest of the dragged cards
   * @param {string | null} target
   */
  drop(held, card, target) {
    this.#inTurn((state) => {
      this.letGo();
      if (cardsIn(state, held.pile).at(-held.count) !== card) return;
      const nowhere = !target || target === STOCK || target === WASTE;
      if (nowhere || (held.count > 1 && isFoundation(target))) {
        const tooMany = held.count > this.#liftable(state, held.pile);
        if (tooMany) return this.host.explain?.(held.pile, held.count);
        return nowhere || this.host.say?.("Cards go to a foundation one at a time.", true);
      }
      return this.#play(chooseMove(state, held, target, this.#shortcuts));
    });
  }

  /** @param {Spot | null} spot */
  pointAt(spot) {
    if (spot?.pile === this.#pointed?.pile && spot?.index === this.#pointed?.index) return;
    this.#pointed = spot;
    this.refresh();
  }

  putBack() {
    if (this.held) this.host.say?.("Put back.", false);
    this.letGo();
  }

  letGo() {
    this.held = null;
    this.refresh();
  }

  /** Draw the hand's marks again, as after a new position. */
  refresh() {
    const state = this.host.state();
    const held = this.#carried ?? this.held;
    const lifted = Array.from({ length: held?.count ?? 0 }, (_, depth) => ({
      pile: held?.pile ?? "",
      index: -1 - depth,
    }));
    const targets = state && held ? this.#targets(state, held) : [];
    this.board.mark("held", lifted);
    // Where every pile would take the card, they are lit faintly, so that a foundation stands out.
    const anywhere = targets.filter(isRow).length === state?.tableau.length;
    const spots = targets.map((pile) => ({ pile }));
    const [open, lit] = [true, false].map((faint) => spots.filter(({ pile }) => faint === (anywhere && isRow(pile))));
    this.board.mark("open", open);
    this.board.mark("target", lit);
    for (const button of this.board.places.buttons.querySelectorAll("button")) {
      const pile = button.dataset.pile ?? "";
      const note = pile === held?.pile ? "picked up" : targets.includes(pile) && "takes the card";
      if (note) button.setAttribute("aria-description", note);
      else button.removeAttribute("aria-description");
    }
    this.host.attend?.(lifted.at(-1) ?? this.#pointed);
  }

  get #shortcuts() {
    return this.host.prefers?.("shortcuts") ?? false;
  }

  /** @param {(state: Playable) => unknown} action */
  #inTurn(action) {
    const task = () => {
      const state = this.host.state();
      return state && action(state);
    };
    if (this.host.enqueue) this.host.enqueue(task);
    else this.#turns = this.#turns.then(task).catch(reportError);
  }

  /**
   * @param {Playable} state
   * @param {Required<Spot>} spot
   */
  #touch(state, { pile, index }) {
    if (pile === STOCK) return this.#play(state.obvious[STOCK] ?? "d");
    if (this.held && pile !== WASTE) {
      return this.#play(chooseMove(state, this.held, pile, this.#shortcuts));
    }
    const size = cardsIn(state, pile).length;
    if (size === 0 || isFoundation(pile)) {
      this.letGo();
      return this.host.explain?.(pile, 1);
    }
    const wanted = index < 0 ? 1 : Math.max(1, size - index);
    const lifts = wanted <= this.#liftable(state, pile);
    return this.#pickUp(state, lifts ? { pile, count: wanted } : { pile, count: 1, wanted });
  }

  /**
   * @param {Playable} state
   * @param {Held} held
   */
  #pickUp(state, held) {
    this.held = held;
    if (this.board.isCatchingUp) this.board.settle();
    this.refresh();
    const card = capital(cardName(cardsIn(state, held.pile).at(-held.count) ?? ""));
    const more = held.count > 1 ? ` and ${counted(held.count - 1, "card")} on it` : "";
    const targets = this.#targets(state, held).map((pile) => pileName(state, pile));
    const fits = targets.length > 6 ? `${targets.length} places` : targets.join(", ") || "nowhere";
    this.host.say?.(`${card}${more} picked up. Fits: ${fits}.`, false);
  }

  /**
   * @param {Playable} state
   * @param {string} pile
   */
  #offerChoice(state, pile) {
    this.held = { pile, count: 1 };
    this.refresh();
    const names = this.#foundationFits(state, pile).map(({ target }) => pileName(state, target));
    this.host.say?.(`It fits two foundations. Choose ${names.join(" or ")}.`, true);
  }

  /** @param {string} move */
  #play(move) {
    this.letGo();
    return this.host.play(move);
  }

  /**
   * The one-tap move, unless the player has a real choice of foundation to make.
   * @param {Playable} state
   * @param {Required<Spot>} spot
   */
  #obvious(state, { pile, index }) {
    if (this.#hasChoice(state, pile)) return undefined;
    const count = index < 0 ? 1 : cardsIn(state, pile).length - index;
    const run = optionsFrom(state, pile, this.#shortcuts).filter((it) => it.count === count);
    const best = run.find(({ target }) => cardsIn(state, target).length > 0) ?? run[0];
    return count > 1 && best ? best.move : state.obvious[pile];
  }

  /**
   * @param {Playable} state
   * @param {string} pile
   */
  #hasChoice(state, pile) {
    return foundationsDiffer(state) && this.#foundationFits(state, pile).length > 1;
  }

  /**
   * @param {Playable} state
   * @param {string} pile
   */
  #foundationFits(state, pile) {
    return optionsFrom(state, pile, false).filter(({ target }) => isFoundation(target));
  }

  /**
   * @param {Playable} state
   * @param {string} pile
   */
  #liftable(state, pile) {
    const counts = optionsFrom(state, pile, this.#shortcuts).map(({ count }) => count);
    return Math.max(1, state.liftable[pile] ?? 0, ...counts);
  }

  /**
   * @param {Playable} state
   * @param {Held} held
   */
  #targets(state, held) {
    return [...new Set(optionsFor(state, held, this.#shortcuts).map(({ target }) => target))];
  }
}
