/** "What about my move?": every legal move, best first, on a sheet. The table and reviews both use it. */

import { openSheet } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { stepText } from "./line-list.js";

/** @import {OptionData} from "../contract/types.js" */

/**
 * @param {OptionData} option
 * @param {boolean} isFirst
 */
function verdict({ cost }, isFirst) {
  if (isFirst) return t("options-best");
  if (cost === null) return "";
  return t("options-cost", { points: Math.round(cost * 100) });
}

/**
 * @param {OptionData[]} options
 * @param {(option: OptionData) => void} choose
 * @param {string} [played] in a review, the move that was made
 */
export function openOptions(options, choose, played) {
  const entries = options.map((option, index) => {
    const { move, words, chance, cost, reason, line } = option;
    const onclick = () => {
      sheet.close();
      choose(option);
    };
    const name = el("strong", {}, stepText(words), " ", move === played && el("em", {}, t("options-played")));
    const figures = el(
      "span",
      { class: cost ? "figures costly" : "figures" },
      chance !== null && el("strong", {}, t("options-chance", { chance })),
      " ",
      el("small", {}, verdict(option, index === 0)),
    );
    const button = el(
      "button",
      { type: "button", class: "button", onclick },
      el("span", {}, name, " ", el("small", {}, t("options-reason", { reason, more: line.length - 1 }))),
      " ",
      figures,
    );
    return el("li", {}, button);
  });
  const hasChances = options.some(({ chance }) => chance !== null);
  const about = options.length === 0 ? "options-none" : hasChances ? "options-about" : "options-about-order";
  const sheet = openSheet(
    t("coach-options"),
    el("p", { class: "options-note" }, t(about)),
    el("ol", { class: "options" }, ...entries),
  );
  sheet.classList.add("of-position");
}
