/** Offering today's deal, with the streak: on the win card, and to a player who comes back with a streak to keep. */

import { isoDay } from "../shared/days.js";
import { el } from "../shared/dom.js";
import { counted } from "../shared/names.js";
import { openCalendar, openDaily } from "./calendar.js";

/** @param {import("../table/table.js").Table} table */
export function offerTodaysDeal(table) {
  const playToday = () => openDaily(table, new Date());
  let offeredOn = "";

  /** Null if the host cannot say: the offer is an extra, and no cause for a complaint. */
  async function standing() {
    const today = isoDay(new Date());
    const calendar = await table.host.call("calendar", { today }).catch(() => null);
    return calendar && { ...calendar, today, result: calendar.days[today] };
  }

  table.addToVictory((isReturn) => {
    let isWon = false;
    const words = el("span", {}, el("strong", {}, "Daily deal"), el("small", {}, "New every day"));
    const onclick = () => (isWon ? openCalendar(table) : playToday());
    const button = el(
      "button",
      { type: "button", class: isReturn ? "button primary" : "button", onclick },
      "Today’s deal",
    );
    standing().then((now) => {
      if (!now) return;
      isWon = now.result === "won";
      if (isWon) button.textContent = "Calendar";
      const note = now.streak ? `Best: ${counted(now.best_streak, "day")}` : "Win it to start a streak";
      words.replaceChildren(
        el("strong", {}, now.streak ? `Streak: ${counted(now.streak, "day")}` : "Daily deal"),
        el("small", {}, isWon ? "Today’s is won" : note),
      );
    });
    return el("div", { class: "daily-offer" }, words, button);
  });

  table.on("arrived", async ({ query }) => {
    const before = table.state;
    if (query.toString() && !before?.can_undo) return;
    const now = await standing();
    if (!now?.streak || now.result || now.today === offeredOn || table.state !== before) return;
    if (!before || before.won || before.day === now.today) return;
    offeredOn = now.today;
    const actions = [{ label: "Today’s deal", run: playToday, primary: true }];
    table.notice("daily", { text: `Streak: ${counted(now.streak, "day")}.`, actions });
  });
  table.on("state", ({ cause }) => cause === "sync" || table.dismiss("daily"));
}
