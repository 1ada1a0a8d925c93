/** More ways to start a game: by grade, and the daily deals. And the offer of another grade, when results suggest it. */

import { Failure } from "../host/host.js";
import { closeSheets } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { actionButton } from "../shared/notices.js";
import { t } from "../shared/words.js";
import { inPlaceOf } from "../table/session/games.js";
import { dailyButtons, openCalendar } from "./calendar.js";

/** @import {Grades} from "../contract/types.js" */
/** @import {Table} from "../table/table.js" */
/** @typedef {(typeof CHOICES)[number]} Choice */

const CHOICES = /** @type {const} */ (["gentle", "easy", "medium", "hard", "winnable", "random"]);
const SLOW_MS = 300;

/**
 * @param {Table} table
 * @param {Choice} choice
 */
async function deal(table, choice) {
  closeSheets();
  const before = table.state;
  const isListed = Object.keys(before?.rules.house_rules ?? {}).length === 0;
  if (isListed || choice === "random" || choice === "gentle") {
    return table.request((now) => table.host.call("next_deal", { ...inPlaceOf(now), choice }));
  }
  const rules = { game: before?.rules.name, house_rules: before?.rules.house_rules };
  const slow = setTimeout(() => table.say(t("deals-looking")), SLOW_MS);
  try {
    const found = await table.host.call("graded_deal", { ...rules, grade: choice });
    const stillWanted = () => table.state?.id === before?.id && table.state?.moves === before?.moves;
    await table.request(async () =>
      stillWanted() ? table.host.call("new_game", { ...inPlaceOf(before), ...found, grade: choice }) : null,
    );
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    table.say(error.message, { tone: "bad" });
  } finally {
    clearTimeout(slow);
  }
}

/**
 * Null if the host cannot say: what follows from it is an extra, and no cause for a complaint.
 * @param {Table} table
 * @param {boolean} [isLost]
 */
async function askGrades({ state, host }, isLost = false) {
  return state && host.call("grades", { game_id: state.id, is_lost: isLost }).catch(() => null);
}

/**
 * @param {Table} table
 * @param {Grades} grades
 */
function otherGrade(table, { offered, is_harder: harder }) {
  if (!offered) return null;
  const text = t(harder ? "grade-go-up" : "grade-go-down");
  return { text, label: t("grade-try", { grade: offered }), run: () => deal(table, offered) };
}

/**
 * @param {Table} table
 * @param {boolean} isLost
 */
function offerOnCard(table, isLost) {
  const part = el("div", { class: "daily-offer grade-offer", hidden: true });
  askGrades(table, isLost).then((grades) => {
    const offer = grades && grades.is_harder !== isLost && otherGrade(table, grades);
    if (!offer) return;
    part.append(el("span", {}, offer.text), actionButton(offer));
    part.hidden = false;
  });
  return part;
}

/**
 * @param {string} legend
 * @param {string} kind
 * @param {...Node} buttons
 */
function group(legend, kind, ...buttons) {
  return el("fieldset", { class: `deal-choices ${kind}` }, el("legend", {}, legend), el("div", {}, ...buttons));
}

/** @param {Table} table */
export function offerDeals(table) {
  const buttons = CHOICES.map((choice) =>
    el(
      "button",
      { type: "button", class: "button", "data-choice": choice, onclick: () => deal(table, choice) },
      el("span", {}, t(`grade-${choice}`)),
      " ",
      el("small", {}, t(`grade-${choice}-suits`)),
    ),
  );
  const calendar = actionButton({ label: t("daily-calendar"), run: () => openCalendar(table) });
  table.slots.newGame.append(
    group(t("deals-choose"), "grades", ...buttons),
    group(t("deals-daily"), "", ...dailyButtons(table), calendar),
  );
  table.addToVictory(
    () => offerOnCard(table, false),
    () => offerOnCard(table, true),
  );

  table.on("state", async ({ state, previous, cause }) => {
    if (cause !== "sync") table.dismiss("grade");
    if (state.id === previous?.id) return;
    const grades = await askGrades(table);
    if (!grades || table.state?.id !== state.id) return;
    for (const [index, choice] of CHOICES.entries()) {
      buttons[index].hidden = choice === "gentle" && !grades.listed.includes(choice);
      buttons[index].ariaCurrent = choice === grades.chosen ? "true" : null;
    }
    // On arrival the heading names the grade, and the tutorial is the thing to offer.
    if (!previous || state.kind !== "graded" || table.state.can_undo) return;
    const random = { label: t("deals-random"), run: () => deal(table, "random") };
    const offer = !grades.is_harder && otherGrade(table, grades);
    if (offer) table.notice("grade", { text: offer.text, actions: [offer], rank: "offer" });
    else if (state.grade === "gentle" && previous.grade !== "gentle") {
      table.notice("grade", { text: t("deals-is-gentle"), actions: [random], rank: "offer" });
    }
  });
}
