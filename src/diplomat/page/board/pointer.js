/** Mouse, pen and touch on a board, turned into taps and drags for a Hand. */

import { dropTarget, laneAt, spotAt } from "./aim.js";
import { isFoundation, STOCK } from "./piles.js";

/** @import {Board} from "./board.js" */
/** @import {Hand} from "./hand.js" */
/** @import {Point, Rect, Spot} from "./types.js" */

/**
 * @typedef {object} Drag
 * @property {import("./choose.js").Held} held
 * @property {string} card
 * @property {Rect} rect where the card lay
 * @property {(offset: Point) => void} moveBy
 * @property {string[]} legal
 * @property {string | null} target
 *
 * @typedef {{id: number, start: Point, origin: DOMRect, spot: Required<Spot> | null, farthest: number, drag?: Drag}} Press
 */

/** In pixels: cards follow the pointer after the first, but a press is a tap up to the second. */
const DRAG_FROM = 4;
const WOBBLE = 24;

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
    if (event.button !== 0) return;
    // A second finger leaves a drag alone, but takes over from a palm that merely rests.
    if (this.#press?.drag && event.pointerId !== this.#press.id) return;
    this.#cancel();
    const origin = this.board.element.getBoundingClientRect();
    const start = pointOf(event, origin);
    const spot = spotAt(this.board, start);
    // A tap on a top card means the top card, also if a move that is under way changes the pile.
    if (spot && spot.index === this.board.count(spot.pile) - 1) spot.index = -1;
    this.#press = { id: event.pointerId, start, origin, spot, farthest: 0 };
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
    if (press.farthest > DRAG_FROM) press.drag ??= this.#startDrag(spotAt(this.board, press.start));
    const { drag } = press;
    if (!drag) return;

    drag.moveBy(offset);
    const card = { ...drag.rect, x: drag.rect.x + offset.x, y: drag.rect.y + offset.y };
    const target = dropTarget(this.board, drag.held.pile, card, point, drag.legal);
    if (target === drag.target) return;
    drag.target = target;
    this.board.mark("over", target && drag.legal.includes(target) ? [{ pile: target }] : []);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (event.pointerId !== press?.id) return;
    this.#move(event);
    this.#press = null;
    this.#lastRelease = event.timeStamp;
    const { drag, spot } = press;
    if (drag) this.#endDrag();
    if (drag && press.farthest > WOBBLE) {
      this.hand.drop(drag.held, drag.card, drag.target);
    } else if (spot) {
      this.hand.tap(spot, event);
    } else {
      this.hand.tapFelt(laneAt(this.board, press.start));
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
    if (pile && !followsPointer) this.hand.press(pile);
  }

  /**
   * @param {Required<Spot> | null} spot
   * @returns {Drag | undefined}
   */
  #startDrag(spot) {
    if (!spot || spot.index < 0 || spot.pile === STOCK || isFoundation(spot.pile)) return;
    const { board } = this;
    const { pile, index } = spot;
    const card = board.piles.get(pile)?.[index];
    if (!card || !this.hand.isFree) return;
    board.settle();
    const held = { pile, count: board.count(pile) - index, exact: true };
    return {
      held,
      card,
      rect: board.layout.card(pile, index, board.count(pile)),
      moveBy: board.sprites.carry(board.sprites.in(pile).slice(index)),
      legal: this.hand.carry(held),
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
