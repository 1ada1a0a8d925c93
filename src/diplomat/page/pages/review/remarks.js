/** The words under the board of a review. The notes have the rest. */

import { say, t } from "../../shared/words.js";

/** @import {DecisionData, PastPosition, ReviewData} from "../../contract/types.js" */

/** @param {import("../../shared/words.js").Message[]} messages */
export const sayAll = (messages) => messages.map(say).join(" ");

/** @param {DecisionData} decision */
export function costWords({ grade, cost }) {
  const name = t("review-grade", { grade });
  return cost === null ? name : t("review-grade-cost", { name, points: Math.round(cost * 100) });
}

/**
 * @param {ReviewData | null} review
 * @param {number} made
 * @param {PastPosition} position
 */
export function remarkOn(review, made, { next, won }) {
  const isNext = (/** @type {{move: number}} */ { move }) => move === made + 1;
  const decision = review?.decisions.find(isNext);
  const swing = review?.swings.find(({ kind, move }) => kind !== "slow" && move === made);
  const faults = [decision ?? [], review?.mistakes.filter(isNext) ?? []].flat().map(({ text }) => say(text));
  const remarks = [
    swing && !decision && sayAll(swing.text),
    next ? t("review-next-move", { played: next.words }) : t(won ? "review-you-won" : "review-stands-here"),
    decision && t("as-sentence", { text: costWords(decision) }),
    review?.lost_at === made + 1 && t("review-that-lost"),
    review?.good_moves.some(isNext) && t("review-that-was-good"),
    ...new Set(faults),
  ];
  return remarks.filter(Boolean).join(" ");
}
