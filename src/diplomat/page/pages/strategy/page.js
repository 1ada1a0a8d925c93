/** The strategy page: the method's habits and the usual mistakes, with what each was measured to be worth. */

import { fromRoot } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { loadJson } from "../../shared/files.js";
import { locale } from "../../shared/language.js";
import { rich, t } from "../../shared/words.js";
import { loadFigures, percent, rateBar, share } from "../common/figures.js";
import { listContents } from "../common/page.js";
import { drawPictures, loadPictures } from "../common/picture.js";

/** @import {Page} from "../common/page.js" */
/** @import {Cost, Figures, Rate} from "../common/figures.js" */
/** @typedef {Record<string, Rate & {cost: number, margin: number}>} ByHabit */
/** @typedef {{method: Rate, without: ByHabit, learnt: ByHabit, overdone: ByHabit}} Worth from training/measure_habits.py */

/** Where the page says what it costs to overdo a habit. */
const OVERDONE_AT = { "waste-first": "when-to-draw", "go-up": "landing-place" };

/** @param {Rate} rate */
const in100 = (rate) => Math.round(100 * share(rate));

/** @param {Page} page @param {string} topic @param {...(Node | string)} words */
function addFinding({ find }, topic, ...words) {
  find(topic)
    .querySelector(".prose")
    ?.append(el("p", { class: "message" }, ...words));
}

/** @param {Page} page @param {Worth} worth */
function showWorth(page, { method, without, overdone }) {
  const { find } = page;
  const all = in100(method);
  find("method-wins").append(...rich("strategy-method-wins", { wins: all }));
  for (const [habit, rate] of Object.entries(without).sort(([, a], [, b]) => b.cost - a.cost)) {
    const id = rate.cost > rate.margin ? "strategy-without" : "strategy-without-alike";
    addFinding(page, habit, ...rich(id, { wins: in100(rate), all }));
    if (habit !== "ending") find("habits").append(find(habit));
  }
  for (const [habit, topic] of Object.entries(OVERDONE_AT)) {
    addFinding(page, topic, ...rich(`strategy-overdone-${habit}`, { wins: in100(overdone[habit]), all }));
  }
}

/** @param {Page} page @param {Worth} worth */
function showLearning({ find }, { method, without, learnt }) {
  const cell = (/** @type {Rate} */ rate) =>
    el("td", {}, t("strategy-interval", { share: share(rate), low: rate.low, high: rate.high }));
  const heads = ["habit", "without", "learnt"].map((name) => el("th", { scope: "col" }, t(`strategy-column-${name}`)));
  const rows = Object.entries(learnt).map(([habit, rate]) => {
    find("learnt").append(rateBar(el("a", { href: `#${habit}` }, t(`habit-${habit}`)), rate));
    return el("tr", {}, el("th", { scope: "row" }, t(`habit-${habit}`)), cell(without[habit]), cell(rate));
  });
  find("measured").append(
    el("p", {}, t("strategy-measured-how", { deals: method.deals })),
    el("table", {}, el("thead", {}, el("tr", {}, ...heads)), el("tbody", {}, ...rows)),
  );
}

/**
 * A difference is claimed only where it is beyond chance, at 95%.
 * @param {Cost} rate
 * @param {Rate} baseline
 */
function verdict(rate, baseline) {
  const cost = 100 * (share(baseline) - share(rate));
  const points = Math.abs(cost).toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const finding = Math.abs(cost) <= rate.error ? "unclear" : cost > 0 ? "real" : "gain";
  return t(`strategy-cost-${finding}`, { with: percent(share(rate)), without: percent(share(baseline)), points });
}

/** @param {Page} page @param {Figures["mistakes"]} mistakes */
function showCosts(page, { baseline, ...mistakes }) {
  const measured = Object.entries(mistakes).flatMap(([id, rate]) => (rate ? [{ id, rate }] : []));
  if (!baseline || measured.length === 0) return;
  const costs = page.find("costs");
  costs.append(el("h3", {}, t("strategy-costs-title")), el("p", {}, t("strategy-costs")));
  costs.append(rateBar(t("strategy-no-mistake"), baseline));
  for (const { id, rate } of measured.sort((a, b) => share(b.rate) - share(a.rate))) {
    addFinding(page, id, verdict(rate, baseline));
    costs.append(rateBar(el("a", { href: `#${id}` }, t(`strategy-${id}-title`)), rate));
  }
  costs.hidden = false;
}

/** @param {Page} page */
function linkLessons({ main }) {
  for (const topic of main.querySelectorAll(".topic")) {
    /** @param {string} field @param {string} action */
    const link = (field, action) => {
      const name = t("strategy-link-name", { action, topic: topic.querySelector("h3")?.textContent ?? "" });
      return el("a", { class: "button", href: fromRoot(`/?${field}=${topic.id}`), "aria-label": name }, action);
    };
    const opens = topic.getAttribute("data-opens");
    if (!opens) continue;
    const links = [link(opens, t("strategy-lesson")), link("puzzle", t("strategy-puzzles"))];
    topic.querySelector(".prose")?.append(el("div", { class: "actions" }, ...links));
  }
}

/** @param {Page} page */
export async function mount(page) {
  const loading = /** @type {const} */ ([loadFigures(), loadPictures(), loadJson("pages/strategy/worth.json")]);
  const [figures, pictures, worth] = await Promise.all(loading);
  showWorth(page, worth);
  showLearning(page, worth);
  showCosts(page, figures.mistakes);
  listContents(page, ".topic h3");
  linkLessons(page);
  await drawPictures(page, pictures);
}
