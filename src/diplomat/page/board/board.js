/** A board shows positions. It knows no rules, and takes no input until it is given a Hand. */

import { packKey } from "../cards/cards.js";
import { svg } from "../shared/dom.js";
import { motionIsReduced } from "../shared/theme.js";
import { t } from "../shared/words.js";
import { drawArrow } from "./arrows.js";
import { centreOf, Layout } from "./layout.js";
import { afterTransfer, pilesOf, sameCards, shapeOf } from "./piles.js";
import { Places } from "./places.js";
import { Sprites } from "./sprites.js";

/** @import {Arrow, Piles, Position, Spot, Transfer} from "./types.js" */

const DEFAULTS = {
  layout: "auto",
  mirrored: false,
  label: t("board-picture"),
  labels: true,
  snug: true,
  /** If not 0, the longest pile that room is kept for, in place of the longest that the rules allow. */
  longest: 0,
  largeIndices: false,
};
/** The pause between the cards of a cascade: long ones hurry. */
const SLOWEST_STEP_MS = 170;
const FASTEST_STEP_MS = 25;
const CASCADE_MS = 2200;
/** A pile seldom comes within this many cards of the longest that there can be. */
const RARE_CARDS = 3;
/** A page that is out of sight draws no frame, so the wait for one ends after this. */
const FIRST_FRAME_MS = 80;

export class Board {
  places = new Places();
  sprites = new Sprites();
  /** @type {Position} */
  position = { tableau: [] };
  /** @type {Piles} */
  piles = new Map();
  shape = shapeOf(this.position, 1);
  layout = new Layout(this.shape, 0, 0, DEFAULTS);
  /** @type {Promise<void> | null} while a card that the player has moved waits for its first frame */
  takeOff = null;

  #arrowLayer = svg("svg", { class: "board-arrows", "aria-hidden": "true" });
  #resizes = new ResizeObserver(() => this.#draw("none"));
  #options = DEFAULTS;
  #laidOutFor = "";
  #outgrown = false;
  /** @type {Position | null} */
  #drawn = null;
  /** @type {Map<string, Spot[]>} */
  #marks = new Map();
  /** @type {[Element, string][]} */
  #marked = [];
  #areMarksStale = false;
  /** @type {Arrow[]} */
  #arrows = [];
  /** @type {Piles[]} what the cards have yet to pass through; the first is on show */
  #stages = [];
  #stageTimer = 0;
  /** @type {Transfer[]} moves that the player has made, and that have yet to be confirmed */
  #expected = [];
  /** @type {(() => void) | null} */
  #onCaughtUp = null;

  /**
   * @param {HTMLElement} element
   * @param {Partial<typeof DEFAULTS>} [options]
   */
  constructor(element, options = {}) {
    this.element = element;
    element.classList.add("board");
    element.setAttribute("role", "img");
    element.append(this.places.under, this.sprites.element, this.places.over, this.#arrowLayer);
    this.configure(options);
    this.#resizes.observe(element);
  }

  /** @param {Partial<typeof DEFAULTS>} options */
  configure(options) {
    this.#options = { ...this.#options, ...options };
    this.element.ariaLabel = this.#options.label;
    this.#draw("none");
  }

  /**
   * @param {Position} position
   * @param {object} [how]
   * @param {boolean} [how.animate]
   * @param {boolean} [how.deal] bring every card in from the pack
   * @param {Transfer[]} [how.transfers] the steps from the last position, to be shown one by one
   */
  show(position, { animate = true, deal = false, transfers = [] } = {}) {
    const moving = animate && !motionIsReduced() && (deal || this.piles.size > 0);
    let piles = this.piles;
    clearTimeout(this.#stageTimer);
    this.#stages = (moving && !this.isAhead && !this.sprites.isCarrying ? transfers.slice(0, -1) : []).map(
      (transfer) => {
        piles = afterTransfer(piles, transfer);
        return piles;
      },
    );
    this.position = position;
    this.piles = pilesOf(position);
    this.#marks.clear();
    this.#arrows = [];
    this.#drawn = null;
    if (deal) this.sprites.clear();
    if (deal || !animate) this.#outgrown = false;
    this.#draw(moving ? (deal ? "deal" : "travel") : "none");
    const pause = Math.max(FASTEST_STEP_MS, CASCADE_MS / transfers.length);
    this.#advanceAfter(Math.min(SLOWEST_STEP_MS, pause));
  }

  /**
   * Show cards where they were put, before the position that this leads to is known.
   * @param {Transfer} transfer
   * @param {{first?: boolean}} [how] first: it comes before the others that are expected
   * @returns {() => void} forgets it; the cards stay until they are next drawn
   */
  expect(transfer, { first = false } = {}) {
    this.#expected = first ? [transfer, ...this.#expected] : [...this.#expected, transfer];
    this.#setOff(() => this.settle());
    return () => {
      this.#expected = this.#expected.filter((other) => other !== transfer);
    };
  }

  /** Whether the cards are shown ahead of the position. */
  get isAhead() {
    return this.#expected.length > 0;
  }

  /**
   * A pile as the player sees it: as in the position, after the moves that are expected.
   * @param {string} pile
   */
  inSight(pile) {
    return this.#afterExpected(this.piles).get(pile) ?? [];
  }

  /** Start a draw before the card is known. */
  previewDraw() {
    if (!motionIsReduced()) this.#setOff(() => this.sprites.startTurning(this.layout));
  }

  /** Send every card straight to its place. */
  settle() {
    clearTimeout(this.#stageTimer);
    this.#stages = [];
    this.#drawCards(this.#usualMotion());
  }

  /** Whether cards are still to set off for their places. */
  get isCatchingUp() {
    return this.#stages.length > 0;
  }

  /** @param {() => void} action run once the last card has set off; replaces any that is waiting */
  whenCaughtUp(action) {
    if (this.isCatchingUp) this.#onCaughtUp = action;
    else action();
  }

  /**
   * @param {string} kind
   * @param {Spot[]} spots
   */
  mark(kind, spots) {
    this.#marks.set(kind, spots);
    this.#drawMarks();
  }

  /** @param {Arrow[]} arrows */
  arrows(arrows) {
    this.#arrows = arrows;
    this.#drawArrows();
  }

  /** @param {string[]} [kinds] by default, all that a host draws to explain a position */
  clearMarks(kinds = ["hint", "good", "bad", "note"]) {
    for (const kind of kinds) this.#marks.delete(kind);
    this.#drawMarks();
    this.arrows([]);
  }

  /** @param {string} pile */
  count(pile) {
    return this.piles.get(pile)?.length ?? 0;
  }

  destroy() {
    clearTimeout(this.#stageTimer);
    this.#resizes.disconnect();
    this.element.replaceChildren();
  }

  /** Cards start large. If a pile gets very long they shrink, once, to suit the longest there can be. */
  #shapeToFit() {
    const { snug, longest } = this.#options;
    const shape = shapeOf(this.position, snug ? 1 : longest);
    if (snug || longest || shape.heaps) return shape;
    const usual = shape.limit - RARE_CARDS;
    this.#outgrown ||= this.position.tableau.some((cards) => cards.length > usual);
    return this.#outgrown ? shape : { ...shape, longest: usual };
  }

  /** @param {Piles} piles */
  #afterExpected(piles) {
    return this.#expected.reduce((before, transfer) => {
      const lifted = before.get(transfer.from)?.slice(-transfer.cards.length) ?? [];
      return sameCards(lifted, transfer.cards) ? afterTransfer(before, transfer) : before;
    }, piles);
  }

  /**
   * Marks and faces change a frame after a card sets off, so that its first frame paints nothing.
   * @param {() => void} start
   */
  #setOff(start) {
    if (this.takeOff || motionIsReduced()) return start();
    const late = new Promise((resolve) => setTimeout(resolve, FIRST_FRAME_MS));
    const shown = Promise.resolve().then(() => this.sprites.latest?.ready);
    const finish = () => {
      this.takeOff = null;
      this.#drawCards(this.#usualMotion());
    };
    this.takeOff = Promise.race([shown, late]).then(finish, finish);
    start();
  }

  #usualMotion() {
    return motionIsReduced() ? "none" : "travel";
  }

  /** @param {number} pause */
  #advanceAfter(pause) {
    if (!this.isCatchingUp) return;
    this.#stageTimer = setTimeout(() => {
      this.#stages.shift();
      this.#drawCards("travel");
      this.#advanceAfter(pause);
    }, pause);
  }

  /** @param {"none" | "travel" | "deal"} motion */
  #draw(motion) {
    const { clientWidth: width, clientHeight: height, style, dataset } = this.element;
    if (!width || !height || this.piles.size === 0) return;
    this.shape = this.#shapeToFit();
    const key = JSON.stringify([this.shape, width, height, this.#options, packKey()]);
    if (key !== this.#laidOutFor) {
      const before = this.layout;
      this.#laidOutFor = key;
      this.layout = new Layout(this.shape, width, height, this.#options);
      this.places.build(this.shape, this.layout);
      style.setProperty("--card-width", `${this.layout.cardWidth}px`);
      style.setProperty("--card-height", `${this.layout.cardHeight}px`);
      style.setProperty("--label-size", `${this.layout.labelSize}px`);
      dataset.layout = this.layout.name;
      if (before.isUpright !== this.layout.isUpright || before.name !== this.layout.name) {
        this.element.dispatchEvent(new Event("rearranged"));
      }
    } else if (motion === "none" && this.#drawn === this.position) {
      return; // nothing has changed, so cards in the air may fly on
    }
    this.#drawn = this.position;
    this.places.update(this.position, this.shape, this.layout);
    this.#drawCards(motion);
    this.#drawArrows();
  }

  /** @param {"none" | "travel" | "deal"} motion */
  #drawCards(motion) {
    if (!this.#drawn) return;
    this.sprites.draw(this.#afterExpected(this.#stages[0] ?? this.piles), this.layout, motion, this.takeOff !== null);
    this.#drawMarks();
    const waiting = this.#onCaughtUp;
    this.#onCaughtUp = null;
    if (waiting) this.whenCaughtUp(waiting);
  }

  /** One action changes several kinds of mark. They are drawn once, after it. */
  async #drawMarks() {
    if (this.#areMarksStale) return;
    this.#areMarksStale = true;
    await null;
    this.#areMarksStale = false;
    if (this.takeOff) return;
    for (const [element, name] of this.#marked) element.classList.remove(name);
    this.#marked = [];
    if (this.isCatchingUp) return;
    for (const [kind, spots] of this.#marks) {
      for (const { pile, index } of spots) {
        const sprite = this.sprites.in(pile).at(index ?? -1);
        const element = sprite?.element ?? this.places.get(pile)?.outline;
        if (element) this.#marked.push([element, `mark-${kind}`]);
      }
    }
    for (const [element, name] of this.#marked) element.classList.add(name);
  }

  #drawArrows() {
    const anchor = (/** @type {Spot} */ { pile, index = -1 }) => {
      const count = this.count(pile);
      return centreOf(this.layout.showing(pile, index < 0 ? count + index : index, count));
    };
    this.#arrowLayer.replaceChildren(
      ...this.#arrows.map((arrow) => drawArrow(arrow, anchor(arrow.from), anchor(arrow.to), this.layout.cardWidth)),
    );
  }
}
