/** The buttons under a task, the main one last. */

import { t } from "../../shared/words.js";

/** @import {Task} from "../../contract/types.js" */
/** @import {Offer} from "../../shared/notices.js" */
/** @import {Guide} from "./course.js" */

/**
 * @param {Task} task
 * @param {import("../../table/table.js").Table} table
 * @param {Guide} guide
 * @param {Offer} help what a player who is stuck is offered next
 * @returns {Offer[]}
 */
export function taskActions(task, table, guide, help) {
  const { kind, status, next_move: move } = task;
  const onward = wayOn(task, guide);
  const skip = { label: t("task-skip"), run: onward.run };
  if (status === "wrong") {
    return [skip, { label: t("task-try-again"), run: () => table.act({ type: "goto", to: 0 }), primary: true }];
  }
  if (status === "solved") return [...afterwards(task, table, guide), { ...onward, primary: true }];
  if (kind === "tutorial") return [skip];
  if (kind !== "example") return move ? [skip, help] : [skip];
  return [skip, { label: t("task-step-on"), run: () => move && table.act({ type: "move", move }), primary: true }];
}

/**
 * @param {Task} task
 * @param {Guide} guide
 * @returns {Offer}
 */
function wayOn({ kind, title, part, following, retried_game: retried }, guide) {
  if (kind === "tutorial") return { label: t("tutorial-play"), run: guide.gentleDeal };
  if (kind === "puzzle") return { label: t("task-next-puzzle"), run: () => guide.puzzle(guide.series) };
  if (!part || !following) {
    return { label: t("task-next-mistake"), run: () => guide.retry(guide.retriesOneGame ? retried : null) };
  }
  return { label: t(following.deal ? "task-play-deal" : "task-next"), run: () => guide.part(following, title) };
}

/**
 * @param {Task} task
 * @param {import("../../table/table.js").Table} table
 * @param {Guide} guide
 * @returns {Offer[]}
 */
function afterwards({ kind, part, following, theme }, table, guide) {
  if (kind === "tutorial") return [{ label: t("course-title"), run: () => guide.course() }];
  if (kind === "example") return [{ label: t("task-again"), run: () => table.act({ type: "goto", to: 0 }) }];
  if (kind === "puzzle") {
    return [{ label: t("task-alike"), run: () => guide.puzzle(`like-${table.state?.attempt?.subject}`) }];
  }
  if (following?.deal) return [{ label: t("course-all-chapters"), run: () => guide.course() }];
  return part ? [{ label: t("course-practise"), run: () => guide.puzzle(theme) }] : [];
}
