/** The chart of a review. Pointing at it chooses a move. */

import { svg } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { drawCurve, percent } from "../common/chart.js";

/** @import {Scale} from "../common/chart.js" */
/** @import {ReviewData} from "../../contract/types.js" */

const BAND = { gap: 8, height: 18, letter: 7 };
const SNAP = 7;
/** @type {Record<string, number>} */
const RADII = { blunder: 6, mistake: 4.75, slip: 3, doubtful: 4, deep: 3.5 };

export class ReviewChart {
  /** @type {ReviewData | null} */
  #review = null;
  /** @type {Scale | null} */
  #scale = null;
  #made = 0;
  #cursor = svg("line", { class: "cursor" });

  /**
   * @param {HTMLElement} box
   * @param {number} cards how many the game has
   * @param {(made: number) => void} choose
   */
  constructor(box, cards, choose) {
    this.box = box;
    this.cards = cards;
    new ResizeObserver(() => this.#draw()).observe(box);
    /** @param {PointerEvent} event */
    const point = (event) => {
      const scale = this.#scale;
      if (!scale || !event.buttons) return;
      const x = event.clientX - box.getBoundingClientRect().left;
      const near = this.#review?.decisions.find(({ move }) => Math.abs(scale.x(move - 1) - x) < SNAP);
      choose(near && event.type === "pointerdown" ? near.move - 1 : scale.index(x));
    };
    box.addEventListener("pointerdown", (event) => {
      box.setPointerCapture(event.pointerId);
      point(event);
    });
    box.addEventListener("pointermove", point);
  }

  /** @param {ReviewData} review */
  show(review) {
    this.#review = review;
    this.#draw();
  }

  /** @param {number} made */
  moveCursor(made) {
    this.#made = made;
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, String(this.#scale?.x(made) ?? 0));
  }

  #draw() {
    const review = this.#review;
    if (!review) return;
    const foot = BAND.gap + BAND.height + 2;
    const values = review.chances ?? review.cards_up;
    const levels = review.chances ? { top: 1, format: percent } : { top: this.cards, format: String };
    const { picture, scale } = drawCurve(this.box, { values, foot, ...levels });
    this.#scale = scale;
    const place = (/** @type {number} */ made) => ({ cx: scale.x(made), cy: scale.y(values[made] ?? 0) });
    const luck = review.swings
      .filter(({ kind }) => kind === "luck")
      .map(({ move }) => {
        const { cx, cy } = place(move);
        return svg("path", { class: "spot luck", d: `M${cx} ${cy - 6}l6 6-6 6-6-6z` });
      });
    const costly = review.decisions.map(({ move, grade }) =>
      svg("circle", { class: `spot ${grade}`, ...place(move - 1), r: RADII[grade] }),
    );
    this.#cursor.setAttribute("y1", "2");
    this.#cursor.setAttribute("y2", String(scale.y(0) + BAND.gap + BAND.height));
    picture.append(...verdictBand(review, scale), this.#cursor, ...luck, ...costly.reverse());
    this.moveCursor(this.#made);
  }
}

/**
 * What the solver proved, as a band under the curve.
 * @param {ReviewData} review
 * @param {Scale} scale
 */
function verdictBand({ moves, last_winnable: winnable, first_lost: lost, lost_at: lostAt }, { x, y }) {
  const end = Math.max(moves, 1);
  const doubtFrom = winnable === moves ? end : (winnable ?? 0);
  /** @type {[string, number, number][]} */
  const parts = [
    ["winnable", 0, doubtFrom],
    ["unknown", doubtFrom, lostAt ? doubtFrom : (lost ?? end)],
    ["unwinnable", lostAt ? doubtFrom : (lost ?? end), end],
  ];
  const top = y(0) + BAND.gap;
  return parts.flatMap(([verdict, from, to]) => {
    const name = t("verdict-name", { verdict });
    const width = x(to) - x(from);
    const label = svg("text", { x: x(from) + width / 2, y: top + BAND.height / 2 }, name);
    const strip = svg("rect", { x: x(from), y: top, width, height: BAND.height, rx: 3 });
    return width > 0 ? [svg("g", { class: `band ${verdict}` }, strip, width > name.length * BAND.letter && label)] : [];
  });
}
