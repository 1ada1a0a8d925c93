/** Puts the coach at the table: its buttons, keys and settings. */

import { openSheet } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";
import { openCalendar } from "./calendar.js";
import { installCourse } from "./course/course.js";
import { offerTodaysDeal } from "./daily-offer.js";
import { offerDeals } from "./deals.js";
import { createHints } from "./hints.js";
import { createQuestions } from "./questions.js";
import { createDemonstrations } from "./show-me.js";
import { createVerdicts } from "./verdict.js";
import { warnOfCostlyMoves } from "./warnings.js";

const MORTARBOARD = "M2 9.5L12 5l10 4.5L12 14zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9.5V15";
const JIGSAW = "M4 8h4.5a2.6 2.6 0 1 1 3 0H16v4.5a2.6 2.6 0 1 1 0 3V20H4v-4.5a1.9 1.9 0 1 0 0-3z";
const CALENDAR = "M4 6h16v14H4zM4 10h16M8 4v4M16 4v4";

/** @param {import("../table/table.js").Table} table */
export function installCoach(table) {
  const questions = createQuestions(table);
  const { openCourse, openPuzzles } = installCourse(table, questions);
  const showMe = createDemonstrations(table, questions, (why, isUndecided) => giveUp(why, isUndecided));
  const { canIStillWin, keepLooking } = createVerdicts(table, questions, showMe);
  const { pressHint, listOptions, giveUp, forgetHint } = createHints(table, questions, { showMe, keepLooking });
  warnOfCostlyMoves(table, questions);
  offerDeals(table);
  offerTodaysDeal(table);

  function review() {
    table.go(`/review?id=${table.state?.id}`);
  }

  /** @param {"solver" | "fair"} player */
  function watch(player) {
    forgetHint();
    showMe(player);
  }

  const offers = [
    { name: "options", icon: "list", run: listOptions },
    { name: "verdict", icon: "help", run: canIStillWin },
    { name: "solution", icon: "play", run: () => watch("solver") },
    { name: "watch", icon: "eye", run: () => watch("fair") },
    { name: "review", icon: "chart", run: review, inMenu: true },
    { name: "course", icon: "book", run: openCourse, inMenu: true },
    { name: "puzzles", icon: JIGSAW, run: openPuzzles, inMenu: true },
    { name: "daily", icon: CALENDAR, run: () => openCalendar(table), inMenu: true },
  ].map((offer) => ({ ...offer, label: t(`coach-${offer.name}`) }));

  function openCoach() {
    const entries = offers.map(({ name, label, icon: sign, run }) => {
      const onclick = () => {
        sheet.close();
        run();
      };
      const words = el("span", {}, el("span", {}, label), " ", el("small", {}, t(`coach-${name}-note`)));
      return el("button", { type: "button", class: "button quiet", onclick }, icon(sign), words);
    });
    const about = el("p", { class: "coach-note" }, t("coach-about"));
    const sheet = openSheet(t("coach-title"), el("div", { class: "coach-menu" }, ...entries, about));
  }

  table.addButton({
    label: t("hint-button"),
    icon: "bulb",
    key: "h",
    repeats: true,
    run: () => table.enqueue(() => void pressHint()),
  });
  table.addButton({ label: t("coach-title"), icon: MORTARBOARD, key: "o", run: openCoach });
  table.addKey({ key: "h", does: t("coach-key-hint"), run: pressHint });
  table.addKey({ key: "a", does: t("coach-options"), run: listOptions });
  table.addKey({ key: "c", does: t("coach-verdict"), run: canIStillWin });
  table.addKey({ key: "o", does: t("coach-key-all"), run: openCoach });
  for (const offer of offers) if (offer.inMenu) table.addMenuItem(offer);
  table.addAction("won", { label: t("coach-review-short"), run: review });
  table.addAction("stuck", { label: t("coach-review-short"), run: review });
  for (const name of ["light", "warnings"]) {
    table.addSetting({
      name,
      label: t(`coach-setting-${name}`),
      help: t(`coach-setting-${name}-note`),
      initial: false,
    });
  }
}
