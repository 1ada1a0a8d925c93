/** Hints. One press shows a move and why, and the next plays it. The whole plan can be listed. */

import { openSheet, sheetIsOpen } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { actionButton } from "../shared/notices.js";
import { say, t } from "../shared/words.js";
import { habitLink, lineList } from "./line-list.js";
import { openOptions } from "./options.js";
import { goalSpots, planArrows } from "./plan-arrows.js";

/** @import {Table} from "../table/table.js" */
/** @import {Questions} from "./questions.js" */
/** @import {Message, StageData} from "../contract/types.js" */

/**
 * @param {Table} table
 * @param {Questions} questions
 * @param {{showMe: ReturnType<typeof import("./show-me.js").createDemonstrations>, keepLooking: () => unknown}} ways
 */
export function createHints(table, { ask, noteHelp, playMoves, isInPlay }, { showMe, keepLooking }) {
  /** @type {{stage: StageData, isOption: boolean} | null} */
  let shown = null;
  let unanswered = 0;
  let answering = false;

  /**
   * @param {StageData} stage
   * @param {{isOption?: boolean, goesOn?: boolean}} how an option is the player's choice, and no part of the coach's plan
   */
  function show(stage, { isOption = false, goesOn = false }) {
    if (!table.state) return;
    const { steps, reason, habit, moves } = stage;
    showMe.stop();
    shown = { stage, isOption };
    table.board.clearMarks();
    table.board.arrows(planArrows([steps[0].move], table.state, "hint"));
    table.board.mark("good", goalSpots(stage, table.state));
    table.say("");
    table.announce(t("as-sentence", { text: steps[0].words }));
    const label = t("hint-steps", { steps: steps.length, moves: moves.length });
    const lister = el("button", { type: "button", class: "hint-steps", onclick: listSteps }, label);
    if (steps.length > 1) table.announce(label);
    table.notice("hint", {
      text: say(reason),
      after: el("span", {}, " ", (moves.length > 1 || goesOn) && lister, " ", habit && habitLink(habit)),
      actions: [{ label: t("hint-play"), run: pressHint, primary: true }],
      onDismiss: forget,
    });
  }

  async function listSteps() {
    const own = shown?.isOption ? { stage: shown.stage, later: [] } : null;
    const plan = own ?? (await ask("advise", { with: { whole: true } }));
    if (!plan?.stage || sheetIsOpen()) return;
    const stages = [plan.stage, ...plan.later];
    const run = () => {
      sheet.close();
      forget();
      showMe("plan", stages);
    };
    const sheet = openSheet(
      t("hint-list-title"),
      el("p", { class: "line-start" }, actionButton({ label: t("hint-step-through"), run, primary: true })),
      lineList(stages).element,
    );
    sheet.classList.add("of-position");
  }

  function forget() {
    if (shown) table.board.clearMarks();
    shown = null;
    table.dismiss("hint");
  }

  async function fetchHint() {
    const hint = await ask("advise");
    if (hint?.stage) return show(hint.stage, { goesOn: hint.goes_on });
    unanswered = 0;
    if (hint?.no_hint) giveUp(hint.no_hint, hint.is_undecided);
  }

  /**
   * @param {Message} why
   * @param {boolean} isUndecided a longer search may yet find a win
   */
  function giveUp(why, isUndecided) {
    const run = () => {
      forget();
      keepLooking();
    };
    const actions = isUndecided ? [{ label: t("hint-keep-looking"), run, primary: true }] : [];
    table.notice("hint", { text: say(why), actions });
  }

  async function answerPress() {
    if (!isInPlay()) return;
    if (!shown) return fetchHint();
    const { stage, isOption } = shown;
    const [step, ...more] = stage.steps;
    forget();
    const played = await playMoves(stage.moves.slice(0, step.length), true);
    // A step that is only a means to an end should not be left without its sequel.
    if (played && more.length > 0 && !isOption && !table.state?.won) await fetchHint();
  }

  async function pressHint() {
    unanswered++;
    if (answering) return;
    answering = true;
    try {
      while (unanswered > 0) {
        unanswered--;
        await answerPress();
      }
    } finally {
      answering = false;
    }
  }

  table.on("input", () => {
    unanswered = 0;
  });
  // Any redraw wipes the arrow, so the hint goes with it.
  table.on("state", forget);

  /** "What about my move?": the move that is chosen is shown as a hint is, and can then be played. */
  async function listOptions() {
    const analysis = isInPlay() && (await ask("analyse"));
    if (!analysis || sheetIsOpen()) return;
    noteHelp();
    openOptions(analysis.options, ({ stage }) => show(stage, { isOption: true }));
  }

  return { pressHint, listOptions, giveUp, forgetHint: forget };
}
