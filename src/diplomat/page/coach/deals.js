/** More ways to start a game: a deal that is known to be winnable, by grade, and the daily deal. */

import { ApiError, api } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { capital } from "../shared/names.js";
import { actionButton } from "../table/messages.js";
import { table } from "../table/table.js";
import { PREPARING, ready } from "./asking.js";
import { openCalendar, openDaily } from "./calendar.js";

const GRADES = ["easy", "medium", "hard", "winnable"];
const SLOW_MS = 300;

/** @param {string} grade */
async function dealGraded(grade) {
  table.closeDialogs();
  const before = table.state;
  const rules = { game: before?.rules.name, house_rules: before?.rules.house_rules };
  const slow = setTimeout(() => table.say("Looking for a deal…"), SLOW_MS);
  try {
    // Only house rules need the solver: the named games have lists of graded deals.
    if (before?.rules.house_rule_words.length) await ready(() => table.say(PREPARING));
    const { deal } = await api("POST", "/api/graded-deal", { ...rules, grade });
    const stillWanted = () => table.state?.id === before?.id && table.state?.moves === before?.moves;
    await table.request(
      async () => stillWanted() && api("POST", "/api/games", { ...rules, deal, kind: "graded", tag: grade }),
    );
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    table.say(error.message, { tone: "bad" });
  } finally {
    clearTimeout(slow);
  }
}

/**
 * @param {string} legend
 * @param {...Node} buttons
 */
function group(legend, ...buttons) {
  return el("fieldset", { class: "deal-choices" }, el("legend", {}, legend), el("div", {}, ...buttons));
}

table.slots.newGame.append(
  group(
    "A deal that can be won",
    ...GRADES.map((grade) =>
      actionButton({ label: grade === "winnable" ? "Any" : capital(grade), run: () => dealGraded(grade) }),
    ),
  ),
  group(
    "The daily deal of Diplomat",
    actionButton({ label: "Today’s deal", run: () => openDaily(new Date()) }),
    actionButton({ label: "Calendar", run: openCalendar }),
  ),
);
