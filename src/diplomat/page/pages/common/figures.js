/** Measured win rates. They live in figures.json alone, and what is not there is not shown. */

import { Failure } from "../../host/host.js";
import { el, svg } from "../../shared/dom.js";
import { loadJson } from "../../shared/files.js";
import { locale } from "../../shared/language.js";
import { t } from "../../shared/words.js";

/** @import {Child} from "../../shared/dom.js" */
/** @typedef {{deals: number, won: number, undecided: number, low: number, high: number}} Rate */
/** @typedef {Record<string, Rate | undefined>} Rates by player, such as `solver` and `hints` */
/** @typedef {Rate & {error: number}} Cost `error` is the 95% margin of the points that a mistake loses */
/** @typedef {{rates: Record<string, Rates | undefined>, mistakes: Record<string, Cost | undefined>}} Figures */

/**
 * For each grade, the least share of deals that the hints win, less their share in Diplomat.
 * @type {[number, string][]}
 */
const GRADES = [
  [0.005, "easier"],
  [-0.025, "alike"],
  [-0.35, "harder"],
  [-1, "hardest"],
];

/** @returns {Promise<Figures>} */
export async function loadFigures() {
  const none = { rates: {}, mistakes: {} };
  try {
    return { ...none, ...(await loadJson("figures.json")) };
  } catch (error) {
    if (error instanceof Failure) return none;
    throw error;
  }
}

/** @param {Rate} rate */
export const share = (rate) => rate.won / rate.deals;

/**
 * Games are graded against one another, since what a program wins says little of what a person will.
 * @param {Rate} hints
 * @param {Rate} classic
 */
export function grade(hints, classic) {
  const name = hints === classic ? "classic" : GRADES.find(([least]) => share(hints) - share(classic) >= least)?.[1];
  return t(`games-grade-${name}`);
}

/** Too many deals were left undecided for the rate to be more than a floor. @param {Rate} rate */
export const isFloor = (rate) => rate.undecided > rate.deals / 100;

/** @param {Rate} rate */
export const winsIn100 = (rate) => (isFloor(rate) ? Math.floor : Math.round)(100 * share(rate));

/**
 * With as many decimals as it takes not to round "nearly all" up to all, or "a few" down to none.
 * @param {number} fraction
 */
export function percent(fraction) {
  const gap = 100 * Math.min(fraction, 1 - fraction);
  const digits = gap < 1e-9 ? 0 : Math.max(1, Math.ceil(-Math.log10(gap) - 1e-9));
  return fraction.toLocaleString(locale, { style: "percent", minimumFractionDigits: digits });
}

/** @param {Rate} rate */
function bar(rate) {
  // Drawn, since the site's policy allows a written page no style of its own.
  const filled = svg("rect", { width: `${(100 * share(rate)).toFixed(1)}%`, height: "100%" });
  return svg("svg", { class: "bar", "aria-hidden": "true" }, filled);
}

/**
 * @param {Child} label
 * @param {Rate} rate
 * @param {Child} [beneath]
 */
export function rateBar(label, rate, beneath) {
  const figure = isFloor(rate) ? t("rates-at-least", { rate: percent(share(rate)) }) : percent(share(rate));
  return el("div", { class: "rate" }, el("span", {}, label), el("strong", {}, figure), bar(rate), beneath);
}

/** How hard a game is, in a sentence and a bar. @param {Rates} [rates] */
export function hintsWin({ hints } = {}) {
  return hints && el("div", { class: "rate" }, el("span", {}, t("games-wins", { wins: winsIn100(hints) })), bar(hints));
}
