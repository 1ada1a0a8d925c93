/** Puts the coach at the table: its buttons, keys and settings, and the offer of a tutorial. */

import { openSheet } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { whatAboutMyMove } from "./analysis.js";
import { openCalendar } from "./calendar.js";
import { offerTodaysDeal } from "./daily-offer.js";
import { offerDeals } from "./deals.js";
import { createHints } from "./hints.js";
import { createLessons, TUTORIAL } from "./lessons.js";
import { createPuzzles } from "./puzzles.js";
import { createQuestions } from "./questions.js";
import { createDemonstrations } from "./show-me.js";
import { createTaskPanel } from "./task-panel.js";
import { createVerdicts } from "./verdict.js";
import { warnOfCostlyMoves } from "./warnings.js";

const MORTARBOARD = "M2 9.5L12 5l10 4.5L12 14zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9.5V15";
const JIGSAW = "M4 8h4.5a2.6 2.6 0 1 1 3 0H16v4.5a2.6 2.6 0 1 1 0 3V20H4v-4.5a1.9 1.9 0 1 0 0-3z";
const CALENDAR = "M4 6h16v14H4zM4 10h16M8 4v4M16 4v4";

/** @param {import("../table/table.js").Table} table */
export function installCoach(table) {
  const { settings } = table;
  const questions = createQuestions(table);
  const { pressHint, forgetHint } = createHints(table, questions);
  const taskPanel = createTaskPanel(table, questions);
  const { beginPuzzle, openPuzzles } = createPuzzles(table, questions, taskPanel);
  const { beginLesson, openLessons } = createLessons(table, questions, taskPanel, beginPuzzle);
  const showMe = createDemonstrations(table, questions);
  const { canIStillWin, goBack } = createVerdicts(table, questions, showMe);
  warnOfCostlyMoves(table, questions);
  offerDeals(table);
  offerTodaysDeal(table);

  function review() {
    table.go(`/review?id=${table.state?.id}`);
  }

  const analyse = () => whatAboutMyMove(table, questions, forgetHint);
  const offers = [
    { label: "What about my move?", note: "Every move that you have, best first.", icon: "list", run: analyse },
    {
      label: "Can I still win?",
      note: "The solver answers, knowing the stock.",
      icon: "help",
      run: canIStillWin,
    },
    {
      label: "Show me a solution",
      note: "Watch a short win from here.",
      icon: "play",
      run: () => showMe("solver"),
    },
    {
      label: "Watch the coach play",
      note: "It sees only what you see.",
      icon: "eye",
      run: () => showMe("fair"),
    },
    { label: "Review this game", note: "Your chances, and what changed them.", icon: "chart", run: review },
    { label: "Lessons", note: "The tutorial, good habits, and your own mistakes.", icon: "book", run: openLessons },
    { label: "Puzzles", note: "Find the best idea in a real position.", icon: JIGSAW, run: openPuzzles },
    { label: "Daily deal", note: "The calendar and your streak.", icon: CALENDAR, run: () => openCalendar(table) },
  ];

  function openCoach() {
    const entries = offers.map(({ label, note, icon: name, run }) => {
      const onclick = () => {
        sheet.close();
        run();
      };
      const words = el("span", {}, el("span", {}, label), " ", el("small", {}, note));
      return el("button", { type: "button", class: "button quiet", onclick }, icon(name), words);
    });
    const counts =
      "A game with a hint or any of the solver’s help counts as assisted. In Settings, the coach can warn you before a costly move, or always show whether you can still win.";
    const sheet = openSheet(
      "Coach",
      el("div", { class: "coach-menu" }, ...entries, el("p", { class: "coach-note" }, counts)),
    );
  }

  /** The offer of the tutorial stands until it is taken, turned down, or passed over by a move. */
  let isOffering = false;

  function endOffer() {
    if (isOffering) settings.set("tutorialOffered", true);
    isOffering = false;
    table.dismiss("tutorial");
  }

  async function greet() {
    const { newcomer } = await table.host.call("coach_status", {}).catch(() => ({ newcomer: false }));
    if (newcomer && !settings.get("tutorialOffered") && !table.state?.can_undo) {
      const actions = [{ label: "Two-minute tutorial", run: () => beginLesson(TUTORIAL), primary: true }];
      isOffering = true;
      table.notice("tutorial", { text: "New here?", actions, onDismiss: endOffer });
    }
  }

  table.addButton({
    label: "Hint",
    icon: "bulb",
    key: "h",
    repeats: true,
    run: () => table.enqueue(() => void pressHint()),
  });
  table.addButton({ label: "Coach", icon: MORTARBOARD, key: "o", run: openCoach });
  table.addKey({ key: "h", does: "Hint: the card, then the move, then play it", run: pressHint });
  table.addKey({ key: "a", does: "What about my move?", run: analyse });
  table.addKey({ key: "c", does: "Can I still win?", run: canIStillWin });
  table.addKey({ key: "o", does: "All that the coach offers", run: openCoach });
  table.addMenuItem({ label: "Review this game", icon: "chart", run: review });
  table.addMenuItem({ label: "Lessons", icon: "book", run: openLessons });
  table.addMenuItem({ label: "Puzzles", icon: JIGSAW, run: openPuzzles });
  table.addMenuItem({ label: "Daily deal", icon: CALENDAR, run: () => openCalendar(table) });
  table.addAction("won", { label: "Review", run: review });
  table.addAction("stuck", { label: "Last winnable", run: goBack });
  table.addAction("stuck", { label: "Review", run: review });
  table.addSetting({
    name: "light",
    label: "Show whether I can still win",
    help: "This uses the order of the stock, so games count as assisted.",
    initial: false,
  });
  table.addSetting({
    name: "warnings",
    label: "Warn me before a costly move",
    help: "Judged on what you can see. A game with a warning counts as assisted.",
    initial: false,
  });

  table.on("state", ({ state }) => (state.can_undo || state.kind === "lesson") && endOffer());
  table.on("arrived", ({ query }) => {
    const [lesson, puzzle] = [query.get("lesson"), query.get("puzzle")];
    if (lesson) beginLesson(lesson, query.get("of"));
    else if (puzzle !== null) beginPuzzle(puzzle.trim() || "any");
    else greet();
  });
}
