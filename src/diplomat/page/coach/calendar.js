/** The daily deal, its calendar and its streak. A day is the player's own, by their clock. */

import { isoDay, onNewDay } from "../shared/days.js";
import { closeSheets, openSheet } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { capital, counted } from "../shared/names.js";
import { actionButton } from "../shared/notices.js";

/** @import {Calendar} from "../contract/types.js" */
/** @import {Table} from "../table/table.js" */

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const RESULTS = { unaided: "won unaided", helped: "won with undo or help", begun: "begun" };
const SIGNS = { unaided: "star", helped: "check" };
const FORWARD = "M9 5l7 7-7 7";

/**
 * @param {Table} table
 * @param {Date} day
 */
export function openDaily(table, day) {
  closeSheets();
  return table.request(() => table.host.call("open_daily", { day: isoDay(day) }));
}

/**
 * @param {Table} table
 * @param {Date} day
 * @param {Date} today
 * @param {Calendar} calendar
 */
function dayButton(table, day, today, { days, unaided }) {
  const won = unaided.includes(isoDay(day)) ? "unaided" : "helped";
  const result = days[isoDay(day)] && (days[isoDay(day)] === "won" ? won : "begun");
  const name = day.toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" });
  const attributes = {
    type: "button",
    class: `button quiet day ${result ?? ""}`,
    "aria-label": result ? `${name}, ${RESULTS[result]}` : name,
    "aria-current": isoDay(day) === isoDay(today) && "date",
    disabled: day > today,
    onclick: () => openDaily(table, day),
  };
  return el("button", attributes, day.getDate(), result && result !== "begun" && icon(SIGNS[result]));
}

/**
 * @param {Table} table
 * @param {Date} first the first day of a month
 * @param {Date} today
 * @param {Calendar} calendar
 */
function weeks(table, first, today, calendar) {
  const [year, month] = [first.getFullYear(), first.getMonth()];
  const blanks = (first.getDay() + 6) % 7;
  const length = Math.ceil((blanks + new Date(year, month + 1, 0).getDate()) / 7);
  return Array.from({ length }, (_, week) => {
    const days = WEEKDAYS.map((_, weekday) => new Date(year, month, 7 * week + weekday - blanks + 1));
    const cells = days.map((day) => el("td", {}, day.getMonth() === month && dayButton(table, day, today, calendar)));
    return el("tr", {}, ...cells);
  });
}

function legend() {
  const entry = (/** @type {keyof typeof SIGNS} */ result) =>
    el("span", {}, el("span", { class: `day ${result}` }, icon(SIGNS[result])), capital(RESULTS[result]));
  return el("p", { class: "calendar-legend", "aria-hidden": "true" }, entry("unaided"), entry("helped"));
}

/** @param {Table} table */
export async function openCalendar(table) {
  const today = new Date();
  const calendar = await table.tryTo(() => table.host.call("calendar", { today: isoDay(today) }));
  if (!calendar) return;
  const { streak, best_streak: best } = calendar;
  const heading = el("h3", { id: "calendar-month", "aria-live": "polite" });
  const body = el("tbody");
  let monthsBack = 0;

  /** @param {number} by */
  const turn = (by) => {
    monthsBack = Math.max(monthsBack + by, 0);
    const first = new Date(today.getFullYear(), today.getMonth() - monthsBack, 1);
    heading.textContent = first.toLocaleDateString("en-GB", { month: "long", year: "numeric" });
    body.replaceChildren(...weeks(table, first, today, calendar));
    later.ariaDisabled = String(monthsBack === 0);
  };
  const turner = { type: "button", class: "button quiet" };
  const earlier = el("button", { ...turner, "aria-label": "Earlier month", onclick: () => turn(1) }, icon("back"));
  const later = el("button", { ...turner, "aria-label": "Later month", onclick: () => turn(-1) }, icon(FORWARD));
  const names = WEEKDAYS.map((name) => el("th", { scope: "col", abbr: name }, name.slice(0, 2)));
  turn(0);

  closeSheets();
  const sheet = openSheet(
    "Daily deal",
    el(
      "div",
      { class: "calendar" },
      el(
        "p",
        { class: "streak" },
        el("strong", {}, `Streak: ${counted(streak, "day")}`),
        ` Best: ${counted(best, "day")}`,
      ),
      el("div", { class: "calendar-head" }, earlier, heading, later),
      el("table", { "aria-labelledby": heading.id }, el("thead", {}, el("tr", {}, ...names)), body),
      legend(),
      el(
        "p",
        { class: "coach-note" },
        "Everyone gets the same deal, and it can be won. A day that you missed counts once you win it.",
      ),
      actionButton({ label: "Play today’s deal", run: () => openDaily(table, new Date()), primary: true }),
    ),
  );
  const closing = new AbortController();
  sheet.addEventListener("close", () => closing.abort());
  onNewDay(() => openCalendar(table), closing.signal);
}
