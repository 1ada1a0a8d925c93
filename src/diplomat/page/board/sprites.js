/** The card elements. They are reused from one position to the next, so that cards travel. */

import { cardBack, cardFace, packKey } from "../cards/cards.js";
import { el } from "../shared/dom.js";
import { isRow, STOCK } from "./piles.js";

/** @import {Layout} from "./layout.js" */
/** @import {Piles, Point} from "./types.js" */

/**
 * @typedef {object} Sprite
 * @property {string} card
 * @property {HTMLElement} element
 * @property {string} pile
 * @property {number} index
 * @property {Point} at where it lies, or is on its way to
 * @property {string} art which face is drawn on it
 * @property {number} scale
 * @property {Animation | null} flight
 * @property {boolean} carried
 */

const TRAVEL_MS = 210;
const TURN_MS = 80;
const DEAL_MS = 620;
const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";
/** Cards in the air lie above every pile, the latest on top. */
const AIR = 200;
/** In a squared pile, only this many of the top cards are drawn. */
const DRAWN_DEPTH = 2;

const translation = (/** @type {Point} */ { x, y }) => `${x}px ${y}px`;
const toDevicePixel = (/** @type {number} */ length) => Math.round(length * devicePixelRatio) / devicePixelRatio;

export class Sprites {
  element = el("div", { class: "board-cards", "aria-hidden": "true" });
  /** @type {Map<string, Sprite[]>} */
  #piles = new Map();
  #takeOffs = 0;
  /** @type {Animation | undefined} the last to be started */
  latest;

  /** @param {string} pile */
  in(pile) {
    return this.#piles.get(pile) ?? [];
  }

  get isCarrying() {
    return [...this.#piles.values()].flat().some(({ carried }) => carried);
  }

  clear() {
    this.#piles.clear();
    this.element.replaceChildren();
  }

  /**
   * @param {Piles} piles
   * @param {Layout} layout
   * @param {"none" | "travel" | "deal"} motion
   * @param {boolean} keepFaces cards only move, and keep their looks until the next time
   */
  draw(piles, layout, motion, keepFaces) {
    const spare = this.#dropChanged(piles);
    const source = layout.slots.get(STOCK) ?? layout.slot("f1");
    const deepest = Math.max(1, ...[...piles.values()].map((cards) => cards.length));
    for (const [pile, cards] of piles) {
      const sprites = this.in(pile);
      this.#piles.set(pile, sprites);
      const face = layout.face(pile, cards.length);
      for (const [index, card] of cards.entries()) {
        const arriving = index >= sprites.length;
        const known = arriving ? takeSpare(spare, card) : sprites[index];
        const sprite = known ?? this.#create(card, source);
        sprites[index] = sprite;
        if (arriving) Object.assign(sprite, { pile, index });
        if (!(keepFaces && known)) dress(sprite, face, layout, cards.length);
        if (sprite.carried && !arriving) continue;

        const { x, y } = layout.card(pile, index, cards.length);
        const to = { x: toDevicePixel(x), y: toDevicePixel(y) };
        if (motion === "none" || (motion === "deal" && !isRow(pile))) {
          place(sprite, to);
        } else if (motion === "deal") {
          const turn = (index + (Number(pile) - 1) / piles.size) / deepest;
          this.#fly(sprite, to, true, turn * DEAL_MS);
        } else if (arriving || to.x !== sprite.at.x || to.y !== sprite.at.y) {
          this.#fly(sprite, to, arriving || Number(sprite.element.style.zIndex) >= AIR);
          if (!known) turnOver(sprite);
        }
      }
    }
    for (const sprite of spare) this.#retire(sprite, motion === "travel" ? source : null);
  }

  /**
   * Hold cards at a distance from where they were picked up, until `release`.
   * @param {Sprite[]} sprites
   * @returns {(offset: Point) => void}
   */
  carry(sprites) {
    const starts = sprites.map(({ at }) => at);
    for (const sprite of sprites) {
      place(sprite, sprite.at);
      sprite.carried = true;
      sprite.element.classList.add("carried");
      sprite.element.style.zIndex = `${AIR + ++this.#takeOffs}`;
    }
    return ({ x, y }) => {
      for (const [index, sprite] of sprites.entries()) {
        if (!sprite.carried) continue;
        sprite.at = { x: starts[index].x + x, y: starts[index].y + y };
        sprite.element.style.translate = translation(sprite.at);
      }
    };
  }

  /**
   * The first half of turning the stock's top card, which can be shown before its face is known.
   * @param {Layout} layout
   */
  startTurning(layout) {
    const stock = layout.slot(STOCK);
    const element = el("div", { class: "board-card" }, cardBack());
    Object.assign(element.style, { translate: translation(stock), zIndex: AIR });
    element.style.setProperty("--scale", `${stock.scale ?? 1}`);
    this.element.append(element);
    this.latest = element.animate({ scale: ["1 1", "0.1 1.06"] }, TURN_MS);
    this.latest.onfinish = () => element.remove();
  }

  /** The next draw takes the carried cards on from where they are. */
  release() {
    for (const sprite of [...this.#piles.values()].flat()) letGo(sprite);
  }

  /**
   * Take from each pile the cards above the part that stays as it is.
   * @param {Piles} piles
   */
  #dropChanged(piles) {
    const spare = [];
    for (const [pile, sprites] of this.#piles) {
      const cards = piles.get(pile) ?? [];
      const first = sprites.findIndex((sprite, index) => sprite.card !== cards[index]);
      if (first >= 0) spare.push(...sprites.splice(first));
    }
    for (const sprite of spare) letGo(sprite);
    return spare;
  }

  /**
   * @param {string} card
   * @param {Point} at
   * @returns {Sprite}
   */
  #create(card, at) {
    const element = el("div", { class: "board-card", "data-card": card });
    this.element.append(element);
    return { card, element, pile: STOCK, index: 0, at, art: "", scale: 1, flight: null, carried: false };
  }

  /**
   * @param {Sprite} sprite
   * @param {Point} to
   * @param {boolean} lifted
   * @param {number} [delay] until then the card is still in the pack, and not seen
   */
  #fly(sprite, to, lifted, delay) {
    const { element } = sprite;
    const from = sprite.flight ? getComputedStyle(element).translate : translation(sprite.at);
    place(sprite, to);
    if (lifted) {
      const order = delay === undefined ? ++this.#takeOffs : sprite.index;
      element.style.zIndex = `${AIR + order}`;
    }
    const path = { translate: [from, translation(to)] };
    const flight = element.animate(delay === undefined ? path : { ...path, opacity: [0, 1, 1, 1] }, {
      duration: TRAVEL_MS,
      easing: EASING,
      fill: "backwards",
      delay: delay ?? 0,
    });
    sprite.flight = this.latest = flight;
    flight.onfinish = () => {
      if (sprite.flight === flight) place(sprite, to);
    };
  }

  /**
   * @param {Sprite} sprite
   * @param {Point | null} stock
   */
  #retire(sprite, stock) {
    const { element } = sprite;
    element.removeAttribute("data-pile");
    if (!stock) return element.remove();
    this.#fly(sprite, stock, true);
    const fading = element.animate({ opacity: [1, 1, 0] }, { duration: TRAVEL_MS });
    fading.onfinish = () => element.remove();
  }
}

/**
 * @param {Sprite[]} spare
 * @param {string} card
 */
function takeSpare(spare, card) {
  const found = spare.findIndex((sprite) => sprite.card === card);
  return found < 0 ? undefined : spare.splice(found, 1)[0];
}

/** @param {Sprite} sprite */
function letGo(sprite) {
  if (sprite.carried) sprite.element.classList.remove("carried");
  sprite.carried = false;
}

/**
 * @param {Sprite} sprite
 * @param {Point} at
 */
function place(sprite, at) {
  sprite.flight?.cancel();
  sprite.flight = null;
  sprite.at = at;
  sprite.element.style.translate = translation(at);
  sprite.element.style.zIndex = `${sprite.index + 1}`;
}

/**
 * @param {Sprite} sprite
 * @param {"full" | "simple" | "jumbo"} face
 * @param {Layout} layout
 * @param {number} count the cards in its pile
 */
function dress(sprite, face, layout, count) {
  const { element, pile, index } = sprite;
  const { fan, scale = 1 } = layout.slot(pile);
  const covered = !fan && index < count - DRAWN_DEPTH;
  const corner = fan === "left" ? "right" : "left";
  const strip = layout.strip === "top" ? "top" : corner;
  const art = `${face} ${strip} ${packKey()}`;
  if (sprite.art !== art && !covered) {
    sprite.art = art;
    element.dataset.face = face;
    element.replaceChildren(cardFace(sprite.card, { face, strip }));
  }
  if (element.dataset.pile !== pile) element.dataset.pile = pile;
  if (sprite.scale !== scale) element.style.setProperty("--scale", `${scale}`);
  sprite.scale = scale;
  element.classList.toggle("buried", Boolean(fan) && index < count - 1);
  element.classList.toggle("covered", covered);
}

/** @param {Sprite} sprite */
function turnOver({ element }) {
  element.animate({ scale: ["0.1 1", "1 1"] }, { duration: TRAVEL_MS * 0.8, easing: "ease-out" });
}
