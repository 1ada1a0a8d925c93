/** The player's hand: it picks cards up, puts them down, and reports the move to its host. */

import { capital, cardName, counted } from "../shared/names.js";
import { Choices } from "./choose.js";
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

const DOUBLE_TAP_MS = 500;

export class Hand {
  /** @type {Held | null} */
  held = null;
  /** @type {Held | null} */
  #carried = null;
  /** @type {Spot | null} */
  #pointed = null;
  #lastTap = { pile: "", time: 0, did: "" };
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
    this.#inTurn((choices) => {
      const { held } = this;
      if (held?.pile !== pile) return this.#touch(choices, { pile, index: -1 });
      if (held.count >= choices.liftable(pile)) return this.putBack();
      return this.#pickUp(choices, { pile, count: held.count + 1 });
    });
  }

  /**
   * @param {Required<Spot>} spot
   * @param {PointerEvent} event
   */
  tap(spot, { timeStamp: time, pointerType }) {
    this.#inTurn((choices) => {
      const { pile } = spot;
      const { held } = this;
      const last = this.#lastTap;
      const before = last.pile === pile && time - last.time < DOUBLE_TAP_MS ? last.did : "";
      const oneTap = !held && pile !== STOCK && this.host.prefers?.("oneTap");
      this.#lastTap = { pile, time, did: "" };
      // Someone who double-clicks from habit does not mean to move the next card too.
      if (oneTap && before === "played" && pointerType === "mouse") return;
      if (before === "put back" || (before === "touched" && held?.pile === pile)) {
        return choices.hasFoundationChoice(pile) ? this.#offerChoice(choices, pile) : this.#play(`${pile}-f`);
      }

      const obvious = oneTap && choices.obvious(spot);
      const same = held?.pile === pile && held.count === choices.grasp(spot).count;
      this.#lastTap.did = obvious ? "played" : same ? "put back" : "touched";
      if (obvious) return this.#play(obvious);
      return same ? this.putBack() : this.#touch(choices, spot);
    });
  }

  /** @param {string | null} lane the pile in whose path the tap fell */
  tapFelt(lane) {
    this.#inTurn((choices) => {
      const fits = lane && this.held && choices.targets(this.held).includes(lane);
      return fits ? this.#touch(choices, { pile: lane, index: -1 }) : this.putBack();
    });
  }

  /**
   * Send the held card to a foundation.
   * @param {0 | 1} choice which of the foundations that take it
   * @param {string} [otherwise] the pile to take it from if nothing is held
   */
  sendUp(choice, otherwise) {
    this.#inTurn((choices) => {
      const pile = this.held?.pile ?? otherwise;
      if (!pile || pile === STOCK || isFoundation(pile)) {
        return this.host.say?.("Pick a card up first.", true);
      }
      const chosen = choice > 0 && choices.toFoundations(pile)[choice];
      return this.#play(chosen ? chosen.move : `${pile}-f`);
    });
  }

  /**
   * Light the way for dragged cards, and give the piles that take them.
   * @param {Held | null} held
   */
  carry(held) {
    this.#carried = held;
    this.refresh();
    return (held && this.#choices?.targets(held)) ?? [];
  }

  /**
   * @param {Held} held
   * @param {string} card the lowest of the dragged cards
   * @param {string | null} target
   */
  drop(held, card, target) {
    this.#inTurn((choices) => {
      this.letGo();
      if (cardsIn(choices.state, held.pile).at(-held.count) !== card) return;
      const nowhere = !target || target === STOCK || target === WASTE;
      if (nowhere || (held.count > 1 && isFoundation(target))) {
        const tooMany = held.count > choices.liftable(held.pile);
        if (tooMany) return this.host.explain?.(held.pile, held.count);
        return nowhere || this.host.say?.("Cards go to a foundation one at a time.", true);
      }
      return this.#play(choices.move(held, target));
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
    const choices = this.#choices;
    const held = this.#carried ?? this.held;
    const lifted = Array.from({ length: held?.count ?? 0 }, (_, depth) => ({
      pile: held?.pile ?? "",
      index: -1 - depth,
    }));
    const targets = choices && held ? choices.targets(held) : [];
    this.board.mark("held", lifted);
    // Where every pile would take the card, they are lit faintly, so that a foundation stands out.
    const anywhere = targets.filter(isRow).length === choices?.state.tableau.length;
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

  get #choices() {
    const state = this.host.state();
    return state && new Choices(state, this.host.prefers?.("shortcuts") ?? false);
  }

  /** @param {(choices: Choices) => unknown} action */
  #inTurn(action) {
    const task = () => {
      const choices = this.#choices;
      return choices && action(choices);
    };
    if (this.host.enqueue) this.host.enqueue(task);
    else this.#turns = this.#turns.then(task).catch(reportError);
  }

  /**
   * @param {Choices} choices
   * @param {Required<Spot>} spot
   */
  #touch(choices, { pile, index }) {
    if (pile === STOCK) return this.#play(choices.state.obvious[STOCK] ?? "d");
    if (this.held && this.held.pile !== pile && pile !== WASTE) {
      return this.#play(choices.move(this.held, pile));
    }
    if (cardsIn(choices.state, pile).length === 0 || isFoundation(pile)) {
      this.letGo();
      return this.host.explain?.(pile, 1);
    }
    return this.#pickUp(choices, choices.grasp({ pile, index }));
  }

  /**
   * @param {Choices} choices
   * @param {Held} held
   */
  #pickUp(choices, held) {
    this.held = held;
    if (this.board.isCatchingUp) this.board.settle();
    this.refresh();
    const card = capital(cardName(cardsIn(choices.state, held.pile).at(-held.count) ?? ""));
    const more = held.count > 1 ? ` and ${counted(held.count - 1, "card")} on it` : "";
    const targets = choices.targets(held).map((pile) => pileName(choices.state, pile));
    const fits = targets.length > 6 ? `${targets.length} places` : targets.join(", ") || "nowhere";
    this.host.say?.(`${card}${more} picked up. Fits: ${fits}.`, false);
  }

  /**
   * @param {Choices} choices
   * @param {string} pile
   */
  #offerChoice(choices, pile) {
    this.held = { pile, count: 1 };
    this.refresh();
    const names = choices.toFoundations(pile).map(({ target }) => pileName(choices.state, target));
    this.host.say?.(`It fits two foundations. Choose ${names.join(" or ")}.`, true);
  }

  /** @param {string} move */
  #play(move) {
    this.letGo();
    return this.host.play(move);
  }
}
