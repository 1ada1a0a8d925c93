/** Mouse, pen and touch on a board, turned into taps and drags for a Hand. */

import { dropTarget, laneAt, spotAt } from "./aim.js";
import { isFoundation, STOCK, sameCards, WASTE } from "./piles.js";

/** @import {Board} from "./board.js" */
/** @import {Hand} from "./hand.js" */
/** @import {Point, Rect, Touch} from "./types.js" */

/**
 * @typedef {object} Drag
 * @property {import("./choose.js").Held} held
 * @property {Rect} rect where the card lay
 * @property {(offset: Point) => void} moveBy
 * @property {string | null} target
 *
 * @typedef {{id: number, start: Point, origin: DOMRect, touch: Touch | null, farthest: number, drag?: Drag}} Press
 */

/** In pixels: cards follow the pointer after the first, but a press is a tap up to the second. */
const DRAG_FROM = 4;
const WOBBLE = 24;

const isLiftable = (/** @type {Touch} */ { pile, seen }) => seen.length > 0 && !isFoundation(pile);

export class Pointer {
  /** @type {Press | null} */
  #press = null;
  #lastRelease = Number.NEGATIVE_INFINITY;

  /**
   * @param {Board} board
   * @param {Hand} hand
   */
  constructor(board, hand) {
    this.board = board;
    this.hand = hand;
    const { element } = board;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("lostpointercapture", (event) => {
      if (event.target === element && event.pointerId === this.#press?.id) this.#cancel();
    });
    element.addEventListener("pointerleave", () => hand.pointAt(null));
    element.addEventListener("click", (event) => this.#click(event));
    // As when a phone is turned: what lies under the finger is no longer what it was aimed at.
    element.addEventListener("rearranged", () => this.#cancel());
  }

  /** After a new position: a drag goes on, unless its own pile has changed under it. */
  checkDrag() {
    const held = this.#press?.drag?.held;
    if (!held || sameCards(this.board.inSight(held.pile), held.seen)) return;
    this.cancelDrag();
    this.hand.refuseChanged(held, held.pile);
  }

  /** Let dragged cards slide back. */
  cancelDrag() {
    if (!this.#press?.drag) return;
    this.#press = null;
    this.#endDrag();
    this.board.settle();
  }

  #cancel() {
    this.cancelDrag();
    this.#press = null;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    // On a Mac, Control and a click is a right-click.
    if (event.button !== 0 || event.ctrlKey) return;
    // A second finger leaves a drag alone, but takes over from a palm that merely rests.
    if (this.#press?.drag && event.pointerId !== this.#press.id) return;
    this.#cancel();
    const origin = this.board.element.getBoundingClientRect();
    const start = pointOf(event, origin);
    const spot = spotAt(this.board, start);
    const touch = spot && { ...spot, seen: this.board.inSight(spot.pile) };
    this.#press = { id: event.pointerId, start, origin, touch, farthest: 0 };
    if (event.isTrusted) this.board.element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (!press) {
      if (event.pointerType === "touch") return;
      const origin = this.board.element.getBoundingClientRect();
      return this.hand.pointAt(spotAt(this.board, pointOf(event, origin)));
    }
    if (event.pointerId !== press.id) return;
    const point = pointOf(event, press.origin);
    const offset = { x: point.x - press.start.x, y: point.y - press.start.y };
    press.farthest = Math.max(press.farthest, Math.hypot(offset.x, offset.y));
    if (press.farthest > DRAG_FROM) press.drag ??= this.#startDrag(press.touch);
    const { drag } = press;
    if (!drag) return;

    drag.moveBy(offset);
    const card = { ...drag.rect, x: drag.rect.x + offset.x, y: drag.rect.y + offset.y };
    const legal = this.hand.targets;
    const target = dropTarget(this.board, drag.held.pile, card, point, legal);
    if (target === drag.target) return;
    drag.target = target;
    this.board.mark("over", target && legal.includes(target) ? [{ pile: target }] : []);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (event.pointerId !== press?.id) return;
    this.#move(event);
    this.#press = null;
    this.#lastRelease = event.timeStamp;
    const { drag, touch } = press;
    if (drag) this.#endDrag();
    const end = laneAt(this.board, pointOf(event, press.origin));
    const turnsCard = touch?.pile === STOCK && (end === STOCK || end === WASTE);
    if (press.farthest <= WOBBLE || turnsCard) {
      if (touch) this.hand.tap(touch, event.timeStamp);
      else this.hand.tapFelt(laneAt(this.board, press.start));
    } else if (drag) {
      this.hand.drop(drag.held, drag.target);
    } else if (!touch) {
      this.hand.putBack();
    } else if (isLiftable(touch)) {
      this.hand.refuseChanged(this.hand.grasp(touch), touch.pile);
    } else {
      this.hand.tug(touch.pile);
    }
    // By the next frame a legal move has taken the cards on; any others slide back.
    if (drag) requestAnimationFrame(() => this.board.isCatchingUp || this.board.settle());
  }

  /**
   * Enter, Space and assistive technology click a pile without any pointer.
   * @param {MouseEvent} event
   */
  #click(event) {
    const pile = event.target instanceof HTMLElement && event.target.dataset.pile;
    const followsPointer = event.detail > 0 && event.timeStamp - this.#lastRelease < 1000;
    if (!pile || followsPointer || event.ctrlKey) return;
    if (pile === STOCK) this.hand.tap({ pile, index: -1, seen: [] }, event.timeStamp);
    else this.hand.press(pile);
  }

  /**
   * @param {Touch | null} touch
   * @returns {Drag | undefined}
   */
  #startDrag(touch) {
    const { board } = this;
    if (!touch || !isLiftable(touch) || !sameCards(board.inSight(touch.pile), touch.seen)) return;
    const { pile, index, seen } = touch;
    const held = { ...this.hand.grasp(touch), exact: true };
    board.settle();
    this.hand.carry(held);
    return {
      held,
      rect: board.layout.card(pile, index, seen.length),
      moveBy: board.sprites.carry(board.sprites.in(pile).slice(index)),
      target: null,
    };
  }

  #endDrag() {
    this.board.sprites.release();
    this.board.mark("over", []);
    this.hand.carry(null);
  }
}

/**
 * @param {PointerEvent} event
 * @param {DOMRect} origin
 */
function pointOf(event, origin) {
  return { x: event.clientX - origin.x, y: event.clientY - origin.y };
}
