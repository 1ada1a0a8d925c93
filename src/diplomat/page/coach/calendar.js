/** The daily deal, its calendar and its streak. A day is the player's own, by their clock. */

import { isoDay, onNewDay } from "../shared/days.js";
import { closeSheets, openSheet } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { locale } from "../shared/language.js";
import { actionButton } from "../shared/notices.js";
import { t } from "../shared/words.js";

/** @import {Calendar} from "../contract/types.js" */
/** @import {Table} from "../table/table.js" */

/** A week that starts on a Monday. */
const WEEKDAYS = Array.from({ length: 7 }, (_, index) => new Date(2024, 0, 1 + index));
const SIGNS = { unaided: "star", helped: "check" };
const FORWARD = "M9 5l7 7-7 7";

/**
 * @param {Table} table
 * @param {Date} day
 * @param {boolean} gentle
 */
export function openDaily(table, day, gentle) {
  closeSheets();
  return table.request(() => table.host.call("open_daily", { day: isoDay(day), gentle }));
}

/**
 * @param {Table} table
 * @param {boolean} [prefersGentle] says which is the main one
 */
export function dailyButtons(table, prefersGentle) {
  return [false, true].map((gentle) =>
    actionButton({
      label: t(gentle ? "daily-today-gentle" : "daily-today"),
      run: () => openDaily(table, new Date(), gentle),
      primary: gentle === prefersGentle,
    }),
  );
}

/**
 * @param {(day: Date) => unknown} open
 * @param {Date} day
 * @param {Date} today
 * @param {Calendar} calendar
 */
function dayButton(open, day, today, { days, unaided }) {
  const won = unaided.includes(isoDay(day)) ? "unaided" : "helped";
  const result = days[isoDay(day)] && (days[isoDay(day)] === "won" ? won : "begun");
  const date = day.toLocaleDateString(locale, { day: "numeric", month: "long", year: "numeric" });
  const attributes = {
    type: "button",
    class: `button quiet day ${result ?? ""}`,
    "aria-label": t("daily-day", { date, result: result ?? "none" }),
    "aria-current": isoDay(day) === isoDay(today) && "date",
    disabled: day > today,
    onclick: () => open(day),
  };
  return el("button", attributes, day.getDate(), result && result !== "begun" && icon(SIGNS[result]));
}

/**
 * @param {(day: Date) => unknown} open
 * @param {Date} first the first day of a month
 * @param {Date} today
 * @param {Calendar} calendar
 */
function weeks(open, first, today, calendar) {
  const [year, month] = [first.getFullYear(), first.getMonth()];
  const blanks = (first.getDay() + 6) % 7;
  const length = Math.ceil((blanks + new Date(year, month + 1, 0).getDate()) / 7);
  return Array.from({ length }, (_, week) => {
    const days = WEEKDAYS.map((_, weekday) => new Date(year, month, 7 * week + weekday - blanks + 1));
    const cells = days.map((day) => el("td", {}, day.getMonth() === month && dayButton(open, day, today, calendar)));
    return el("tr", {}, ...cells);
  });
}

function legend() {
  const entry = (/** @type {keyof typeof SIGNS} */ result) =>
    el("span", {}, el("span", { class: `day ${result}` }, icon(SIGNS[result])), t(`daily-${result}`));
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
  const gentle = el("input", { type: "checkbox", checked: calendar.prefers_gentle });
  const open = (/** @type {Date} */ day) => openDaily(table, day, gentle.checked);
  let monthsBack = 0;

  /** @param {number} by */
  const turn = (by) => {
    monthsBack = Math.max(monthsBack + by, 0);
    const first = new Date(today.getFullYear(), today.getMonth() - monthsBack, 1);
    heading.textContent = first.toLocaleDateString(locale, { month: "long", year: "numeric" });
    body.replaceChildren(...weeks(open, first, today, calendar));
    later.ariaDisabled = String(monthsBack === 0);
  };
  const turner = { type: "button", class: "button quiet" };
  const earlier = el("button", { ...turner, "aria-label": t("daily-earlier"), onclick: () => turn(1) }, icon("back"));
  const later = el("button", { ...turner, "aria-label": t("daily-later"), onclick: () => turn(-1) }, icon(FORWARD));
  const names = WEEKDAYS.map((day) => {
    const named = (/** @type {"long" | "short"} */ weekday) => day.toLocaleDateString(locale, { weekday });
    return el("th", { scope: "col", abbr: named("long") }, named("short"));
  });
  turn(0);

  closeSheets();
  const sheet = openSheet(
    t("daily-title"),
    el(
      "div",
      { class: "calendar" },
      el(
        "p",
        { class: "streak" },
        el("strong", {}, t("daily-streak", { days: streak })),
        " ",
        t("daily-best", { days: best }),
      ),
      el("div", { class: "deal-choices" }, el("div", {}, ...dailyButtons(table, calendar.prefers_gentle))),
      el("div", { class: "calendar-head" }, earlier, heading, later),
      el("table", { "aria-labelledby": heading.id }, el("thead", {}, el("tr", {}, ...names)), body),
      el("label", { class: "calendar-gentle" }, gentle, t("daily-gentle-days")),
      legend(),
      el("p", { class: "coach-note" }, t("daily-note")),
    ),
  );
  const closing = new AbortController();
  sheet.addEventListener("close", () => closing.abort());
  onNewDay(() => openCalendar(table), closing.signal);
}
