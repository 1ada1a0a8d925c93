/** The card that a won game shows: at the win, and whenever the player comes back to it. */

import { fromRoot } from "../../shared/addresses.js";
import { isoDay } from "../../shared/days.js";
import { el } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { actionButton } from "../../shared/notices.js";
import { sideBySide, summary } from "./results.js";

/** @import {GameState} from "../../contract/types.js" */
/** @import {Offer} from "../../shared/notices.js" */

const BESTS = { time: "fastest win", moves: "fewest moves" };

/**
 * @param {GameState} won
 * @returns {string} such as "yesterday"; nothing for today
 */
export function earlierDay({ ended_at: at, marks_known: isKnown }) {
  const today = new Date();
  if (at === null || !isKnown || isoDay(new Date(at)) >= isoDay(today)) return "";
  const yesterday = new Date(today.getFullYear(), today.getMonth(), today.getDate() - 1);
  if (isoDay(new Date(at)) === isoDay(yesterday)) return "yesterday";
  return `on ${new Date(at).toLocaleDateString("en-GB", { day: "numeric", month: "long" })}`;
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
  const bests = won.personal_bests.filter((best) => timed || best !== "time").map((best) => BESTS[best]);
  const story = day ? `You won ${day}: ${summary(won, timed)}.` : `${summary(won, timed)}.`;
  const buttons = el(
    "div",
    { class: "actions" },
    ...offers.map((offer) => actionButton({ ...offer, primary: offer.primary && !day })),
    el("a", { class: "button", href: fromRoot("/statistics") }, "Statistics"),
  );
  return el(
    "section",
    { class: "victory-panel", "aria-labelledby": "you-won" },
    el("h2", { id: "you-won", class: day && "greeting" }, day ? "Welcome back" : "You won"),
    won.challenge ? sideBySide(won.challenge) : el("p", {}, story),
    bests.length > 0 && el("p", { class: "personal-best" }, icon("star"), `Personal best: ${bests.join(" and ")}`),
    ...(day ? [...extras, buttons] : [buttons, ...extras]),
  );
}
