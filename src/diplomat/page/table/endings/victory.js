/** The card that a won game shows: at the win, and whenever the player comes back to it. */

import { fromRoot } from "../../shared/addresses.js";
import { isoDay } from "../../shared/days.js";
import { scrollSign } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { actionButton } from "../../shared/notices.js";
import { t } from "../../shared/words.js";
import { sideBySide, summary } from "./results.js";

/** @import {GameState} from "../../contract/types.js" */
/** @import {Offer} from "../../shared/notices.js" */

/**
 * @param {GameState} won
 * @returns {string} such as "You won yesterday."; nothing for today
 */
export function earlierDay({ ended_at: at, marks_known: isKnown }) {
  const today = new Date();
  if (at === null || !isKnown || isoDay(new Date(at)) >= isoDay(today)) return "";
  const yesterday = new Date(today.getFullYear(), today.getMonth(), today.getDate() - 1);
  if (isoDay(new Date(at)) === isoDay(yesterday)) return t("won-yesterday");
  return t("won-earlier", { at });
}

/**
 * @param {GameState} won
 * @param {object} more
 * @param {boolean} more.timed
 * @param {Offer[]} more.offers
 * @param {Node[]} more.extras
 */
export function victoryCard(won, { timed, offers, extras }) {
  const day = earlierDay(won);
  const bests = won.personal_bests.filter((best) => timed || best !== "time");
  const best = bests.length > 1 ? "both" : bests[0];
  const story = [day, t("as-sentence", { text: summary(won, timed) })].filter(Boolean).join(" ");
  const buttons = el(
    "div",
    { class: "actions" },
    ...offers.map((offer) => actionButton({ ...offer, primary: offer.primary && !day })),
    el("a", { class: "button", href: fromRoot("/statistics") }, t("won-statistics")),
  );
  const panel = el(
    "section",
    { class: "victory-panel", "aria-labelledby": "you-won" },
    el("h2", { id: "you-won", class: day && "greeting" }, t(day ? "won-welcome" : "won-title")),
    won.challenge ? sideBySide(won.challenge) : el("p", {}, story),
    best && el("p", { class: "personal-best" }, icon("star"), t("won-best", { best })),
    ...(day ? [...extras, buttons] : [buttons, ...extras]),
  );
  return el("div", { class: "victory-card" }, panel, scrollSign(panel));
}
