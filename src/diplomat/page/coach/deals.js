/** More ways to start a game: a deal that is known to be winnable, by grade, and the daily deal. */

import { Failure } from "../host/host.js";
import { closeSheets } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { capital } from "../shared/names.js";
import { actionButton } from "../shared/notices.js";
import { inPlaceOf } from "../table/session/games.js";
import { openCalendar, openDaily } from "./calendar.js";

/** @import {Table} from "../table/table.js" */

const GRADES = /** @type {const} */ (["easy", "medium", "hard", "winnable"]);
const SLOW_MS = 300;

/**
 * @param {Table} table
 * @param {(typeof GRADES)[number]} grade
 */
async function dealGraded(table, grade) {
  closeSheets();
  const before = table.state;
  const rules = { game: before?.rules.name, house_rules: before?.rules.house_rules };
  const slow = setTimeout(() => table.say("Looking for a deal…"), SLOW_MS);
  try {
    const { deal } = await table.host.call("graded_deal", { ...rules, grade });
    const stillWanted = () => table.state?.id === before?.id && table.state?.moves === before?.moves;
    await table.request(async () =>
      stillWanted() ? table.host.call("new_game", { ...inPlaceOf(before), deal, kind: "graded", tag: grade }) : null,
    );
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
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

/**
 * @param {Table} table
 */
export function offerDeals(table) {
  table.slots.newGame.append(
    group(
      "A deal that can be won",
      ...GRADES.map((grade) =>
        actionButton({
          label: grade === "winnable" ? "Any" : capital(grade),
          run: () => dealGraded(table, grade),
        }),
      ),
    ),
    group(
      "The daily deal of Diplomat",
      actionButton({ label: "Today’s deal", run: () => openDaily(table, new Date()) }),
      actionButton({ label: "Calendar", run: () => openCalendar(table) }),
    ),
  );
}
