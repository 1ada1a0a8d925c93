/** Progress on the statistics page: the win rate, and each usual mistake, over time. */

import { el, svg } from "../../shared/dom.js";
import { counted } from "../../shared/names.js";
import { drawCurve, percent } from "../common/chart.js";
import { followReview } from "../common/reviewing.js";

/** @import {Page} from "../common/page.js" */
/** @import {Series} from "../../contract/types.js" */

const FOOT = 24;

/** @param {number} time */
const day = (time) => new Date(time).toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric" });

/** @param {Page} page */
export function createProgress({ host, find, attempt }) {
  const section = find("progress");
  /** @type {WeakMap<Element, () => void>} */
  const drawings = new WeakMap();
  const resizes = new ResizeObserver((entries) => {
    for (const { target } of entries) drawings.get(target)?.();
  });
  let latestAsked = 0;

  /**
   * @param {string} title
   * @param {Series} series
   * @param {{top: number, format: (value: number) => string, unit: string}} levels
   */
  function chartPanel(title, { window, points }, { top, format, unit }) {
    const [first, last] = [points[0], points[points.length - 1]];
    const box = el("div", { class: "chart-box" });
    drawings.set(box, () => {
      const values = points.map(({ value }) => value);
      const { picture, scale } = drawCurve(box, {
        values: values.length > 1 ? values : [first.value, first.value],
        top,
        format,
        foot: FOOT,
      });
      const [end, y] = [scale.x(Math.max(points.length - 1, 1)), scale.y(0) + FOOT / 2 + 2];
      picture.append(
        svg("circle", { class: "spot", cx: end, cy: scale.y(last.value), r: 4.5 }),
        svg("text", { x: scale.x(0), y }, day(first.at)),
        svg("text", { class: "last", x: end, y }, day(last.at)),
      );
    });
    resizes.observe(box);
    const earlier = points.find(({ game }) => game >= window && game <= last.game - window);
    const trend = earlier ? `; ${format(earlier.value)} at first` : "";
    const span = last.game > 1 ? `the last ${Math.min(window, last.game)} games` : "one game";
    return el(
      "div",
      { class: "panel" },
      el("h3", {}, title),
      el("p", { class: "note" }, el("strong", {}, format(last.value)), ` ${unit}, over ${span}${trend}`),
      box,
    );
  }

  /**
   * @param {string[]} games
   * @param {() => Promise<void>} redraw
   */
  function reviewOffer(games, redraw) {
    const status = el("span", { class: "note", role: "status" });
    const onclick = async () => {
      if (button.ariaDisabled) return;
      button.ariaDisabled = "true";
      await attempt(async () => {
        for (const [done, id] of games.entries()) {
          status.textContent = `Reviewing ${done + 1} of ${games.length}…`;
          await followReview(host, id);
        }
        await redraw();
      });
      button.ariaDisabled = null;
    };
    const label = `Review ${counted(games.length, "recent game")}`;
    /** @type {HTMLButtonElement} */
    const button = el("button", { type: "button", class: "button", onclick }, label);
    return el("p", { class: "actions" }, button, status);
  }

  /** @param {string} key the chosen rules, or "" for all */
  async function showProgress(key) {
    const asked = ++latestAsked;
    const progress = await host.call("progress", { key });
    if (asked !== latestAsked) return;
    const hadFocus = section.contains(document.activeElement);
    resizes.disconnect();
    section.replaceChildren();
    if (progress.games === 0) return;
    const mistakes = progress.reviewed > 0 ? progress.mistakes : [];
    const most = Math.max(1, ...mistakes.flatMap(({ points }) => points.map(({ value }) => value)));
    const counts = {
      top: 2 * Math.ceil(most / 2),
      format: (/** @type {number} */ n) => String(Number(n.toFixed(1))),
      unit: "a game",
    };
    const heading = el("h2", { tabindex: -1 }, "Progress");
    const counting = `Games won or left, in order. Accuracy and mistakes are counted in reviewed games only: ${progress.reviewed} of ${progress.games}.`;
    section.append(
      heading,
      el("p", { class: "note" }, counting),
      el(
        "div",
        { class: "progress-charts" },
        chartPanel("Win rate", progress.win_rate, { top: 1, format: percent, unit: "won" }),
        progress.accuracy.points.length > 0 &&
          chartPanel("Accuracy", progress.accuracy, { top: 100, format: (n) => n.toFixed(0), unit: "of 100" }),
        ...mistakes.map((series) => chartPanel(series.title, series, counts)),
      ),
    );
    if (progress.unreviewed.length > 0) section.append(reviewOffer(progress.unreviewed, () => showProgress(key)));
    if (hadFocus) heading.focus();
  }

  return showProgress;
}
