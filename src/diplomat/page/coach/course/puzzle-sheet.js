/** The sheet that offers the puzzles. */

import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { actionButton } from "../../shared/notices.js";
import { say, t } from "../../shared/words.js";

/**
 * @param {import("./course.js").Guide} guide
 * @param {import("../../contract/types.js").PuzzleListing} listing
 */
export function openPuzzleSheet(guide, { themes, level, weakest, due, daily_is_solved: isDailySolved }) {
  /** @param {string} label @param {string} choice */
  const starter = (label, choice) =>
    actionButton({ label, run: () => guide.puzzle(choice), primary: choice === "any" });

  /** @param {(typeof themes)[number]} theme */
  const themeButton = ({ id, title, puzzles, solved }) =>
    el(
      "button",
      { type: "button", class: "button quiet", onclick: () => guide.puzzle(id) },
      icon(solved === puzzles ? "check" : "play"),
      say(title),
      " ",
      el("small", {}, t("course-count", { done: solved, all: puzzles })),
    );
  /** @param {string} heading @param {boolean} ofHabits */
  const group = (heading, ofHabits) =>
    el("div", {}, el("h3", {}, heading), ...themes.filter((theme) => theme.is_habit === ofHabits).map(themeButton));

  const next = Object.assign(starter(t("task-next-puzzle"), "any"), { autofocus: true });
  const daily = starter(t("puzzles-daily"), "daily");
  if (isDailySolved) daily.append(icon("check"), el("span", { class: "visually-hidden" }, t("course-done")));
  const notes = [
    t("puzzles-level", { level }),
    due > 0 && t("puzzles-due", { count: due }),
    weakest && t("puzzles-weakest", { title: say(weakest) }),
  ];
  const levels = ["easy", "medium", "hard"].map((each) => starter(t(`puzzles-${each}`), each));
  const sheet = openSheet(
    t("puzzles-title"),
    el(
      "div",
      { class: "course" },
      el("div", { class: "actions" }, next, daily, weakest && starter(t("puzzles-mine"), "mine")),
      el("p", { class: "coach-note" }, notes.filter(Boolean).join(" ")),
      el("div", { class: "actions", role: "group", "aria-label": t("puzzles-by-level") }, ...levels),
      el("div", { class: "menu" }, group(t("puzzles-habits"), true), group(t("puzzles-others"), false)),
    ),
  );
  sheet.classList.add("menu-sheet");
}
