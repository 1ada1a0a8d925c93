/** Measured win rates. They live in figures.json alone, and what is not there is not shown. */

import { Failure } from "../../host/host.js";
import { el } from "../../shared/dom.js";
import { loadJson } from "../../shared/files.js";

/** @typedef {{deals: number, won: number, undecided: number, low: number, high: number}} Rate */
/** @typedef {{solver?: Rate, hints?: Rate}} Rates */
/** @typedef {Rate & {error: number}} Cost `error` is the 95% margin of the points that a mistake loses */
/** @typedef {{rates: Record<string, Rates | undefined>, mistakes: Record<string, Cost | undefined>}} Figures */

/**
 * The least share of deals that hints must win, for each grade.
 * @type {[number, string][]}
 */
const GRADES = [
  [0.99, "Gentle"],
  [0.95, "Easy"],
  [0.55, "Moderate"],
  [0.25, "Hard"],
  [0, "Very hard"],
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

/** @param {Rate} hints */
export const grade = (hints) => GRADES.find(([least]) => share(hints) >= least)?.[1];

/** @param {number} count */
export const numeral = (count) => count.toLocaleString("en");

/**
 * With as many decimals as it takes not to round "nearly all" up to all, or "a few" down to none.
 * @param {number} fraction
 */
export function percent(fraction) {
  const gap = 100 * Math.min(fraction, 1 - fraction);
  if (gap < 1e-9) return `${Math.round(100 * fraction)}%`;
  return `${(100 * fraction).toFixed(Math.max(1, Math.ceil(-Math.log10(gap) - 1e-9)))}%`;
}

/** What a rate rests on. @param {Rate} rate */
export function basis(rate) {
  const undecided = rate.undecided ? `, ${numeral(rate.undecided)} undecided` : "";
  return `${percent(rate.low)} to ${percent(rate.high)}; ${numeral(rate.deals)} deals${undecided}`;
}

/**
 * A labelled bar, with the interval and the number of deals beneath it.
 * @param {import("../../shared/dom.js").Child} label
 * @param {Rate} rate
 */
export function rateBar(label, rate) {
  const filled = el("span");
  const hedge = rate.undecided > rate.deals / 100 ? "at least " : "";
  filled.style.width = `${100 * share(rate)}%`;
  return el(
    "div",
    { class: "rate" },
    el("span", {}, label),
    el("strong", {}, hedge + percent(share(rate))),
    el("span", { class: "bar" }, filled),
    el("small", {}, basis(rate)),
  );
}

/** @param {Rates} [rates] */
export function rateBars({ hints, solver } = {}) {
  return [hints && rateBar("Following hints", hints), solver && rateBar("Winnable", solver)];
}
