/** What a board shows of each pile besides its cards: outline, number, count and button. */

import { cardBack, rankIcon, suitIcon } from "../cards/cards.js";
import { el, setText } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";
import { describePile } from "./describe.js";
import { isFoundation, isRow, pilesOf, STOCK, WASTE } from "./piles.js";

/** @import {Layout} from "./layout.js" */
/** @import {Position, Rect, Shape} from "./types.js" */
/** @typedef {{outline: HTMLElement, badge: HTMLElement, button: HTMLButtonElement}} Place */

/** Buttons reach this far past their cards, in card widths: half of the narrowest gap. */
const BUTTON_REACH = 0.035;
/** On a narrower stock, words would hide it, so the redeals are a sign and a number. */
const WORDS_FROM_WIDTH = 90;

/**
 * @param {HTMLElement} element
 * @param {Rect} rect
 * @param {number} [reach]
 */
function cover(element, { x, y, width, height }, reach = 0) {
  Object.assign(element.style, {
    left: `${x - reach}px`,
    top: `${y - reach}px`,
    width: `${width + 2 * reach}px`,
    height: `${height + 2 * reach}px`,
  });
}

export class Places {
  under = el("div", { class: "board-outlines", "aria-hidden": "true" });
  over = el("div", { class: "board-badges", "aria-hidden": "true" });
  buttons = el("div", { class: "board-buttons" });
  /** @type {Map<string, Place>} */
  #places = new Map();
  #redeals = el("div", { class: "board-redeals" });
  #isBrief = false;

  /** @param {string} pile */
  get(pile) {
    return this.#places.get(pile);
  }

  /**
   * Buttons outlive a change of layout or game, so that the focus stays where it is.
   * @param {Shape} shape
   * @param {Layout} layout
   */
  build(shape, layout) {
    const old = this.#places;
    const piles = [...layout.slots.keys()].sort((a, b) => readingOrder(a) - readingOrder(b));
    this.#places = new Map();
    this.under.replaceChildren();
    this.over.replaceChildren();
    for (const [pile, { button }] of old) {
      if (!layout.slots.has(pile)) button.remove();
    }
    for (const [order, pile] of piles.entries()) {
      const outline = el("div", { class: "board-outline" }, ...emblem(shape, pile));
      const badge = el("div", { class: "board-badge" });
      const rect = layout.card(pile, 0, 0);
      cover(outline, rect);
      badge.style.left = `${rect.x + rect.width / 2}px`;
      badge.style.top = `${rect.y + rect.height}px`;
      this.under.append(outline);
      if (pile === STOCK && layout.labelSize) this.#placeRedeals(rect, outline);
      if (layout.labelSize) this.#label(shape, layout, pile, badge);

      const attributes = { type: "button", class: "board-pile", "data-pile": pile, tabindex: -1 };
      const button = old.get(pile)?.button ?? el("button", attributes);
      if (!old.has(pile)) this.buttons.insertBefore(button, this.buttons.children[order] ?? null);
      this.#places.set(pile, { outline, badge, button });
    }
    const first = this.get("1")?.button;
    if (first && !this.buttons.querySelector("[tabindex='0']")) first.tabIndex = 0;
  }

  /**
   * @param {Position} position
   * @param {Shape} shape
   * @param {Layout} layout
   */
  update(position, shape, layout) {
    const piles = pilesOf(position);
    const twoWays = shape.foundations.some(({ down }) => down);
    for (const [pile, { outline, badge, button }] of this.#places) {
      const count = pile === STOCK ? (position.stock ?? 0) : (piles.get(pile)?.length ?? 0);
      const redeals = pile === STOCK && count === 0 ? (position.redeals_left ?? 0) : 0;
      const heaped = count > 1 && (pile === WASTE || (shape.heaps && isRow(pile)));
      outline.classList.toggle("stocked", pile === STOCK && count > 0);
      outline.classList.toggle("redeal", redeals > 0);
      outline.classList.toggle("heaped", heaped || (pile === STOCK && count > 1));

      if (isFoundation(pile)) {
        const { down } = shape.foundations[Number(pile.slice(1)) - 1];
        setText(badge, twoWays ? (down ? "↓" : "↑") : "");
      } else {
        setText(badge, heaped || pile === STOCK || (pile === WASTE && count) ? `${count}` : "");
      }
      if (pile === STOCK) setText(this.#redeals, count > 0 || redeals > 0 ? redealWords(position, this.#isBrief) : "");
      cover(button, layout.extent(pile, count), layout.cardWidth * BUTTON_REACH);
      const name = describePile(position, pile);
      if (button.ariaLabel !== name) button.ariaLabel = name;
    }
  }

  /**
   * @param {Rect} stock
   * @param {HTMLElement} outline
   */
  #placeRedeals(stock, outline) {
    this.#isBrief = stock.width < WORDS_FROM_WIDTH;
    outline.append(this.#redeals);
  }

  /**
   * @param {Shape} shape
   * @param {Layout} layout
   * @param {string} pile
   * @param {HTMLElement} badge
   */
  #label(shape, layout, pile, badge) {
    this.over.append(badge);
    const { label } = layout.slot(pile);
    if (!label) return;
    // Where there are more piles than digits, a pile's key is two digits.
    const number = el("div", { class: "board-number" }, pile.padStart(shape.piles > 10 ? 2 : 1, "0"));
    number.style.left = `${label.x}px`;
    number.style.top = `${label.y}px`;
    this.under.append(number);
  }
}

/**
 * @param {Position} position
 * @param {boolean} isBrief
 */
function redealWords({ rules, redeals_left: count = 0 }, isBrief) {
  if (!rules?.redeals) return "";
  return isBrief ? `↻${count}` : t("board-redeals-left", { count });
}

/** @param {string} pile */
function readingOrder(pile) {
  if (isRow(pile)) return Number(pile);
  if (isFoundation(pile)) return 200 + Number(pile.slice(1));
  return pile === WASTE ? 100 : 101;
}

/**
 * What an empty place shows.
 * @param {Shape} shape
 * @param {string} pile
 */
function emblem(shape, pile) {
  if (pile === STOCK) return [icon("restart"), cardBack()];
  if (!isFoundation(pile)) return [];
  const { suit, down } = shape.foundations[Number(pile.slice(1)) - 1];
  return [rankIcon(down ? "K" : "A"), suitIcon(suit)];
}
