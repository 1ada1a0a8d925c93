/** Measured win rates. They live in figures.json alone, and what is not there is not shown. */

import { Failure } from "../../host/host.js";
import { el } from "../../shared/dom.js";
import { loadJson } from "../../shared/files.js";

/** @typedef {{deals: number, won: number, undecided: number, low: number, high: number}} Rate */
/** @typedef {{solver?: Rate, hints?: Rate}} Rates */
/** @typedef {Rate & {error: number}} Cost `error` is the 95% margin of the points that a mistake loses */
/** @typedef {{rates: Record<string, Rates | undefined>, mistakes: Record<string, Cost | undefined>}} Figures */

/**
 * For each grade, the least share of deals that the hints win, less their share in Diplomat.
 * @type {[number, string][]}
 */
const GRADES = [
  [0.005, "Kinder than Diplomat"],
  [-0.025, "Much like Diplomat"],
  [-0.35, "Tougher than Diplomat"],
  [-1, "Far tougher"],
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
  if (hints === classic) return "Rewards planning";
  return GRADES.find(([least]) => share(hints) - share(classic) >= least)?.[1];
}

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
