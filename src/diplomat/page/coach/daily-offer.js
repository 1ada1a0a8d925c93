/** Offering today's deal, with the streak: on the win card, and to a player who comes back with a streak to keep. */

import { isoDay } from "../shared/days.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { openCalendar, openDaily } from "./calendar.js";

/** @param {import("../table/table.js").Table} table */
export function offerTodaysDeal(table) {
  /** Of the day's two deals, the kind that the player had last. */
  const playToday = async () => openDaily(table, new Date(), Boolean((await standing())?.prefers_gentle));
  let offeredOn = "";

  /** Null if the host cannot say: the offer is an extra, and no cause for a complaint. */
  async function standing() {
    const today = isoDay(new Date());
    const calendar = await table.host.call("calendar", { today }).catch(() => null);
    return calendar && { ...calendar, today, result: calendar.days[today] };
  }

  table.addToVictory((isReturn) => {
    let isWon = false;
    const words = el("span", {}, el("strong", {}, t("daily-title")), el("small", {}, t("daily-new")));
    const onclick = () => (isWon ? openCalendar(table) : playToday());
    const button = el(
      "button",
      { type: "button", class: isReturn ? "button primary" : "button", onclick },
      t("daily-today"),
    );
    standing().then((now) => {
      if (!now) return;
      isWon = now.result === "won";
      if (isWon) button.textContent = t("daily-calendar");
      const note = now.streak ? t("daily-best", { days: now.best_streak }) : t("daily-start-streak");
      words.replaceChildren(
        el("strong", {}, now.streak ? t("daily-streak", { days: now.streak }) : t("daily-title")),
        el("small", {}, isWon ? t("daily-is-won") : note),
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
    const actions = [{ label: t("daily-today"), run: playToday, primary: true }];
    table.notice("daily", {
      text: t("as-sentence", { text: t("daily-streak", { days: now.streak }) }),
      actions,
      rank: "offer",
    });
  });
  table.on("state", ({ cause }) => cause === "sync" || table.dismiss("daily"));
}
