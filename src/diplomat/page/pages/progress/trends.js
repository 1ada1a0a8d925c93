/** Small charts of a figure over a player's games. */

import { el, svg } from "../../shared/dom.js";
import { rich, t } from "../../shared/words.js";
import { drawCurve } from "../common/chart.js";

/** @import {Series} from "../../contract/types.js" */
/** @typedef {{top: number, format: (value: number) => string, now: string}} Levels `now` is the message for the latest value */

const FOOT = 24;

/** @param {AbortSignal} signal */
export function createTrends(signal) {
  /** @type {WeakMap<Element, () => void>} */
  const drawings = new WeakMap();
  const resizes = new ResizeObserver((entries) => {
    for (const { target } of entries) drawings.get(target)?.();
  });
  signal.addEventListener("abort", () => resizes.disconnect());

  /**
   * @param {import("../../shared/dom.js").Child} title
   * @param {Series} series
   * @param {Levels} levels
   */
  function panel(title, { window, points }, { top, format, now }) {
    const [first, last] = [points[0], points[points.length - 1]];
    if (!last) return "";
    const box = points.length > 1 && el("div", { class: "chart-box" });
    if (box) {
      drawings.set(box, () => {
        const { picture, scale } = drawCurve(box, {
          values: points.map(({ value }) => value),
          top,
          format,
          foot: FOOT,
        });
        const [end, y] = [scale.x(points.length - 1), scale.y(0) + FOOT / 2 + 2];
        picture.append(
          svg("circle", { class: "spot", cx: end, cy: scale.y(last.value), r: 4.5 }),
          svg("text", { x: scale.x(0), y }, t("progress-day", { at: first.at })),
          svg("text", { class: "last", x: end, y }, t("progress-day", { at: last.at })),
        );
      });
      resizes.observe(box);
    }
    const earlier = points.find(({ game }) => game >= window && game <= last.game - window);
    const span = t("progress-span", { games: Math.min(window, last.game) });
    return el(
      "div",
      { class: "panel" },
      el("h3", {}, title),
      el("p", {}, ...rich(now, { value: format(last.value) })),
      el("p", { class: "note" }, span, " ", earlier && t("progress-at-first", { first: format(earlier.value) })),
      box,
    );
  }

  return { panel, clear: () => resizes.disconnect() };
}
