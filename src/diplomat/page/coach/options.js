/** "What about my move?": every legal move, best first, on a sheet. The table and reviews both use it. */

import { openSheet } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { capital, counted } from "../shared/names.js";

/** @import {OptionData} from "../contract/types.js" */

export const POINTS = "A point is one chance in a hundred of winning.";

/**
 * @param {OptionData} option
 * @param {boolean} isFirst
 */
function verdict({ cost }, isFirst) {
  if (isFirst) return "Best";
  if (cost === null) return "";
  return cost > 0 ? `−${counted(Math.round(cost * 100), "point")}` : "As good";
}

/**
 * @param {OptionData[]} options
 * @param {(option: OptionData) => void} choose
 * @param {string} [played] in a review, the move that was made
 */
export function openOptions(options, choose, played) {
  const entries = options.map((option, index) => {
    const { move, words, chance, cost, reason } = option;
    const onclick = () => {
      sheet.close();
      choose(option);
    };
    const name = el("strong", {}, capital(words), move === played && el("em", {}, " · you played this"));
    const figures = el(
      "span",
      { class: cost ? "figures costly" : "figures" },
      chance !== null && el("strong", {}, `${Math.round(chance * 100)}%`),
      " ",
      el("small", {}, verdict(option, index === 0)),
    );
    const button = el(
      "button",
      { type: "button", class: "button", onclick },
      el("span", {}, name, " ", el("small", {}, reason)),
      " ",
      figures,
    );
    return el("li", {}, button);
  });
  const hasChances = options.some(({ chance }) => chance !== null);
  const about = hasChances
    ? `Your chance of winning after each move, from the cards in view. ${POINTS}`
    : "Best first, from the cards in view.";
  const sheet = openSheet(
    "What about my move?",
    el("p", { class: "options-note" }, options.length > 0 ? `${about} Choose one to see it.` : "No moves are left."),
    el("ol", { class: "options" }, ...entries),
  );
  sheet.classList.add("of-position");
}
