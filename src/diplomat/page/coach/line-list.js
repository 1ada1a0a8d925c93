/** A line of play in words: its stages, each with its reason and its numbered steps. */

import { fromRoot } from "../shared/addresses.js";
import { el } from "../shared/dom.js";
import { say, t } from "../shared/words.js";

/** @import {Message, StageData} from "../contract/types.js" */

/** @param {Message} words of a move or a step */
export const stepText = (words) => t("line-step", { words });

/** @param {string} habit */
export function habitLink(habit) {
  const attributes = { class: "habit-link", href: fromRoot(`/strategy#${habit}`), title: t(`habit-${habit}-rule`) };
  return el("a", attributes, t("line-habit", { habit: { id: `habit-${habit}`, args: {} } }));
}

/**
 * @param {StageData[]} stages
 * @param {(along: number) => void} [choose] makes a button of each move: so many have been made after it
 */
export function lineList(stages, choose) {
  /** @type {HTMLElement[]} */
  const moves = [];
  let stepsListed = 0;

  /** @param {Message} words */
  function move(words) {
    const along = moves.length + 1;
    const element = choose
      ? el("button", { type: "button", class: "button quiet", onclick: () => choose(along) }, stepText(words))
      : el("span", {}, stepText(words));
    moves.push(element);
    return element;
  }

  /** @param {StageData} stage */
  function section({ steps, words, reason, habit }) {
    const left = [...words];
    const items = steps.map((step) => {
      const singles = left.splice(0, step.length).map(move);
      if (step.length === 1) return el("li", {}, ...singles);
      const carried = el("ul", {}, ...singles.map((single) => el("li", {}, single)));
      return el("li", {}, t("line-carried", { words: step.words }), carried);
    });
    const list = el("ol", { start: stepsListed + 1 }, ...items);
    stepsListed += steps.length;
    return el("div", { class: "line-stage" }, el("p", {}, say(reason), " ", habit && habitLink(habit)), list);
  }

  const element = el("div", { class: "line-list" }, ...stages.map(section));

  /** @param {number} along how many of the moves have been made */
  function mark(along) {
    for (const [index, single] of moves.entries()) single.ariaCurrent = index + 1 === along ? "step" : null;
  }

  return { element, mark };
}
