/**
 * The player's hand: it picks cards up, puts them down, and reports the move to its owner.
 *
 * A tap or a drag is read at once, against the cards in sight. When its turn comes it is played
 * as it was made, or refused because those cards have changed. A key is read when its turn comes.
 */

import { say, t } from "../shared/words.js";
import { Choices } from "./choose.js";
import { followArrowKeys } from "./focus.js";
import { markHand, whereItFits } from "./hand-marks.js";
import { cardsIn, isFoundation, isRow, STOCK, sameCards, WASTE } from "./piles.js";
import { Pointer } from "./pointer.js";
import { StockTaps } from "./stock-taps.js";

/** @import {GameState} from "../contract/types.js" */
/** @import {Board} from "./board.js" */
/** @import {Held} from "./choose.js" */
/** @import {Spot, Touch} from "./types.js" */

/**
 * @typedef {object} Owner
 * @property {() => GameState | null} state
 * @property {(move: string, carries?: boolean) => unknown} play gets every attempted move, legal or not
 * @property {(task: () => unknown) => unknown} enqueue runs the player's actions in order
 * @property {() => boolean} isWaiting whether an earlier action is still under way
 * @property {(pile: string, count: number) => unknown} explain says why cards cannot be lifted
 * @property {(reason: string) => void} refuse
 * @property {(text: string, visible: boolean) => void} say
 * @property {(name: "oneTap" | "carryRuns" | "shortcuts") => boolean} prefers
 * @property {(spot: Spot | null) => void} attend told of the card that is held or pointed at
 */

const DOUBLE_TAP_MS = 500;

export class Hand {
  /** @type {Held | null} */
  held = null;
  /** @type {Held | null} picked up by a tap whose turn has yet to come */
  #early = null;
  /** @type {Held | null} */
  #carried = null;
  /** @type {Spot | null} */
  #pointed = null;
  #lastTap = { pile: "", time: 0, did: "" };
  #stockTaps = new StockTaps();

  /**
   * @param {Board} board
   * @param {Owner} owner
   */
  constructor(board, owner) {
    this.board = board;
    this.owner = owner;
    // This role makes a screen reader pass the arrow and letter keys on to the page.
    board.element.setAttribute("role", "application");
    board.element.classList.add("playable");
    board.element.append(board.places.buttons);
    this.pointer = new Pointer(board, this);
    followArrowKeys(board);
  }

  /** The piles that take the cards in the hand. Nobody knows while the cards are ahead of the game. */
  get targets() {
    const held = this.#carried ?? this.#early ?? this.held;
    return (held && !this.board.isAhead && this.#choices?.targets(held)) || [];
  }

  /**
   * What lies from the touched card to the top of its pile.
   * @param {Touch} touch
   * @returns {Held}
   */
  grasp({ pile, index, seen }) {
    const count = Math.max(1, seen.length - Math.max(index, 0));
    return { pile, count, seen, exact: count > 1, carries: this.owner.prefers("carryRuns") };
  }

  /**
   * A pile chosen by its key, or with Enter. Choosing it again takes more of a run, or lets go.
   * @param {string} pile
   */
  press(pile) {
    this.#inTurn((choices) => {
      const { held } = this;
      const carries = this.owner.prefers("shortcuts");
      const wanted = { pile, seen: cardsIn(choices.state, pile), count: 1, carries };
      if (held?.pile === pile) {
        const more = { ...wanted, count: held.count + 1 };
        return choices.canLift(more) ? this.#pickUp(choices, more) : this.putBack();
      }
      if (this.#drawsAt(pile, held)) return this.#play(choices.state.obvious[STOCK] ?? "d");
      if (!held) return this.#pickUp(choices, wanted);
      return this.#putDown(choices, held.count > 1 ? held : { ...held, carries }, pile);
    });
  }

  /**
   * @param {Touch} touch
   * @param {number} time
   */
  tap(touch, time) {
    const { pile } = touch;
    const holding = this.#early ?? this.held;
    const wanted = this.grasp(touch);
    const last = this.#lastTap;
    const before = last.pile === pile && time - last.time < DOUBLE_TAP_MS ? last.did : "";
    const did = (/** @type {string} */ what) => {
      this.#lastTap = { pile, time, did: what };
    };
    did("");

    /** @param {Choices} choices */
    const take = (choices) => {
      const move = this.owner.prefers("oneTap") && choices.obvious(wanted);
      if (this.#lastTap.time === time) did(move ? "one tap" : "picked up");
      return move ? this.#play(move, wanted) : this.#pickUp(choices, wanted, holding);
    };

    if (this.#drawsAt(pile, holding)) return this.#tapStock(time);
    if (holding && holding.pile !== pile) return this.drop(holding, pile, { wanted, take });
    // Someone who taps twice from habit does not mean to move the next card too.
    if (before === "one tap" && !holding) return;
    if (wanted.count === 1 && (before === "put back" || (before === "picked up" && holding?.count === 1))) {
      return this.#withCards(wanted, (choices) => this.#sendUpOrAsk(choices, wanted));
    }
    if (holding?.count === wanted.count) {
      did("put back");
      return this.putBack();
    }
    if (!holding && this.owner.prefers("oneTap")) {
      did("one tap");
      return this.#withCards(wanted, take);
    }
    did("picked up");
    this.#takeEarly(wanted);
  }

  /** @param {string | null} lane the pile in whose path the tap fell */
  tapFelt(lane) {
    const holding = this.#early ?? this.held;
    if (holding && lane && lane !== holding.pile && lane !== STOCK) this.drop(holding, lane);
    else this.putBack();
  }

  /**
   * A drag from where no card can be lifted.
   * @param {string} pile
   */
  tug(pile) {
    this.putBack();
    this.#inTurn(() => this.owner.explain(pile, 1));
  }

  /**
   * Send the held card to a foundation.
   * @param {0 | 1} choice which of the foundations that take it
   * @param {string} [otherwise] the pile to take it from if nothing is held
   */
  sendUp(choice, otherwise) {
    this.#inTurn((choices) => {
      const pile = this.held?.pile ?? otherwise;
      if (!pile || pile === STOCK || isFoundation(pile)) return this.owner.say(t("hand-empty"), true);
      const chosen = choice > 0 && choices.toFoundations(pile)[choice];
      return this.#play(chosen ? chosen.move : `${pile}-f`);
    });
  }

  /**
   * Light the way for dragged cards.
   * @param {Held | null} held
   */
  carry(held) {
    this.#carried = held;
    this.refresh();
  }

  /**
   * @param {Held} held
   * @param {string | null} target
   * @param {{wanted: Held, take: (choices: Choices) => unknown}} [tapped] taken up instead, if they do not fit there
   */
  drop(held, target, tapped) {
    const onto = tapped?.wanted.seen ?? this.board.inSight(target ?? "");
    const cards = held.seen.slice(-held.count);
    const waits = target && target !== STOCK && target !== WASTE && this.owner.isWaiting();
    const forget = waits ? this.board.expect({ cards, from: held.pile, to: target }) : undefined;
    this.held = null;
    this.#withCards(
      held,
      (choices) => {
        const isAsSeen = !target || sameCards(cardsIn(choices.state, target), onto);
        if (target && isRow(target) && !isAsSeen) return this.refuseChanged(held, target);
        const fits = choices.targets(held).includes(target ?? "");
        if (tapped && isAsSeen && !fits && choices.canLift(tapped.wanted)) return tapped.take(choices);
        return this.#putDown(choices, held, target);
      },
      forget,
    );
  }

  /**
   * @param {Held} held
   * @param {string} pile the one that is not as the player saw it
   */
  refuseChanged({ seen, count }, pile) {
    const card = seen.at(-count);
    this.#refuse(t(card ? "hand-card-not-moved" : "hand-nothing-moved", { card, pile }));
  }

  /** @param {Spot | null} spot */
  pointAt(spot) {
    if (spot?.pile === this.#pointed?.pile && spot?.index === this.#pointed?.index) return;
    this.#pointed = spot;
    this.refresh();
  }

  putBack() {
    if (this.held || this.#early) this.owner.say(t("hand-put-back"), false);
    this.#early = null;
    this.letGo();
  }

  letGo() {
    this.held = null;
    this.refresh();
  }

  /** Draw the hand's marks again, as after a new position. */
  refresh() {
    const held = this.#carried ?? this.#early ?? this.held;
    markHand(this.board, held, this.targets);
    this.owner.attend(held ? { pile: held.pile, index: -held.count } : this.#pointed);
  }

  get #choices() {
    const state = this.owner.state();
    return state && new Choices(state);
  }

  /** @param {number} time */
  #tapStock(time) {
    const { stock, redeals_left: redeals } = this.board.position;
    const isAsking = !this.owner.state()?.stock_known && this.owner.isWaiting();
    const meant = this.#stockTaps.read(time, Boolean(stock), isAsking);
    if (meant === "overrun" && redeals) this.owner.say(t("hand-stock-ended"), true);
    if (meant !== "draw" && meant !== "redeal") return;
    this.#early = null;
    this.#inTurn(({ state }) => this.#play(meant === "draw" ? "d" : (state.obvious[STOCK] ?? "d")));
  }

  /**
   * Having found no place for the waste's card, a player may draw without putting it back first.
   * @param {string} pile
   * @param {Held | null} holding
   */
  #drawsAt(pile, holding) {
    return pile === STOCK && (!holding || holding.pile === WASTE);
  }

  /**
   * @param {(choices: Choices) => unknown} action
   * @param {() => void} [first] runs also if there is no game to act on
   */
  #inTurn(action, first) {
    this.owner.enqueue(() => {
      first?.();
      const choices = this.#choices;
      const acting = choices && action(choices);
      // Cards that were shown where they were put go back, unless the action has taken them on.
      if (first) this.board.settle();
      return acting;
    });
  }

  /**
   * Acts in its turn, if the pile is then as the player saw it.
   * @param {Held} held
   * @param {(choices: Choices) => unknown} action
   * @param {() => void} [first]
   */
  #withCards(held, action, first) {
    this.#early = null;
    this.refresh();
    this.#inTurn((choices) => {
      const isAsSeen = isFoundation(held.pile) || sameCards(cardsIn(choices.state, held.pile), held.seen);
      return isAsSeen ? action(choices) : this.refuseChanged(held, held.pile);
    }, first);
  }

  /**
   * The cards are in the hand at once, so that the next tap puts them down whenever it comes.
   * @param {Held} wanted
   */
  #takeEarly(wanted) {
    if (wanted.seen.length === 0 || isFoundation(wanted.pile)) return this.tug(wanted.pile);
    this.#early = wanted;
    this.refresh();
    this.#inTurn((choices) => {
      if (this.#early !== wanted) return;
      this.#early = null;
      const isAsSeen = sameCards(cardsIn(choices.state, wanted.pile), wanted.seen);
      return isAsSeen ? this.#pickUp(choices, wanted) : this.refuseChanged(wanted, wanted.pile);
    });
  }

  /**
   * @param {Choices} choices
   * @param {Held} held
   * @param {Held | null} [before] the cards that are put back for these
   */
  #pickUp(choices, held, before) {
    const { pile, count, seen } = held;
    if (!choices.canLift(held)) {
      this.letGo();
      return this.owner.explain(pile, count);
    }
    this.held = held;
    if (this.board.isCatchingUp) this.board.settle();
    this.refresh();
    const card = seen.at(-count);
    if (before) this.owner.say(t("hand-swapped", { card: before.seen.at(-before.count), other: card }), true);
    else this.owner.say(t("hand-picked-up", { card, more: count - 1 }), false);
    this.owner.say(whereItFits(choices.targets(held)), false);
  }

  /**
   * @param {Choices} choices
   * @param {Held} held
   * @param {string | null} target
   */
  #putDown(choices, held, target) {
    this.letGo();
    const closed = target && choices.state.rules.closed_piles[target];
    if (target && !closed && !(held.exact && held.count > 1 && isFoundation(target))) {
      return this.#play(choices.move(held, target), held);
    }
    if (held.count > choices.liftable(held)) return this.owner.explain(held.pile, held.count);
    if (target) this.#refuse(closed ? say(closed) : t("hand-one-at-a-time"));
  }

  /**
   * @param {Choices} choices
   * @param {Held} held
   */
  #sendUpOrAsk(choices, held) {
    if (!choices.hasFoundationChoice(held.pile)) return this.#play(`${held.pile}-f`);
    this.held = held;
    this.refresh();
    const piles = choices.toFoundations(held.pile).map(({ target }) => target);
    this.owner.say(t("hand-two-foundations", { piles }), true);
  }

  /** @param {string} reason */
  #refuse(reason) {
    this.letGo();
    this.owner.refuse(reason);
  }

  /**
   * @param {string} move
   * @param {Held} [held]
   */
  #play(move, held) {
    this.letGo();
    return this.owner.play(move, held?.carries);
  }
}
