/** The strategy page: habits and mistakes, with what each mistake was measured to cost. */

import { fromRoot } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { loadFigures, percent, rateBar, share } from "../common/figures.js";
import { listContents } from "../common/page.js";
import { drawPictures, loadPictures } from "../common/picture.js";

/** @import {Page} from "../common/page.js" */
/** @typedef {import("../common/figures.js").Rate} Rate */

/**
 * A difference is claimed only where it is beyond chance, at 95%.
 * @param {import("../common/figures.js").Cost} rate
 * @param {Rate} baseline
 */
function verdict(rate, baseline) {
  const rates = `${percent(share(rate))} of deals, against ${percent(share(baseline))} without it`;
  const cost = share(baseline) - share(rate);
  const margin = rate.error / 100;
  const points = Math.abs(100 * cost).toFixed(1);
  const measured = `Made to commit this mistake, the computer player won ${rates}`;
  if (cost > margin) return `${measured}: a cost of ${points} points.`;
  if (cost < -margin) return `${measured}. It gained ${points} points, so here the traditional advice is wrong.`;
  return `${measured}. That is too close to call, so the measurement does not bear out the traditional advice.`;
}

/** @param {Page} page @param {import("../common/figures.js").Figures["mistakes"]} mistakes */
function showCosts({ main, find }, { baseline, ...mistakes }) {
  if (!baseline) return;
  const measured = Object.entries(mistakes).flatMap(([id, rate]) => {
    const heading = main.querySelector(`#${id} h3`);
    return rate && heading ? [{ id, rate, heading }] : [];
  });
  if (measured.length === 0) return;
  measured.sort((a, b) => share(b.rate) - share(a.rate));
  for (const { rate, heading } of measured) {
    heading.parentElement?.append(el("p", { class: "message" }, verdict(rate, baseline)));
  }
  find("costs").append(
    el("h3", {}, "What they cost"),
    el("p", {}, "Deals won by a hastier form of the player behind the hints, when it is made to commit one mistake."),
    rateBar("No mistake", baseline),
    ...measured.map(({ id, rate, heading }) => rateBar(el("a", { href: `#${id}` }, heading.textContent), rate)),
  );
  find("costs").hidden = false;
}

/** @param {Page} page */
function linkLessons({ main }) {
  for (const topic of main.querySelectorAll(".topic")) {
    /** @param {string} field @param {string} words */
    const link = (field, words) => {
      const name = `${words}: ${topic.querySelector("h3")?.textContent}`;
      return el("a", { class: "button", href: fromRoot(`/?${field}=${topic.id}`), "aria-label": name }, words);
    };
    const links = el("div", { class: "actions" }, link("lesson", "Try the lesson"), link("puzzle", "Puzzles"));
    topic.querySelector(".prose")?.append(links);
  }
}

/** @param {Page} page */
export async function mount(page) {
  listContents(page, ".topic h3");
  const [figures, pictures] = await Promise.all([loadFigures(), loadPictures()]);
  showCosts(page, figures.mistakes);
  linkLessons(page);
  await drawPictures(page, pictures);
}
