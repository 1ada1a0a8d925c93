/** With real cards, only the player knows what the stock turns up. */

import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { capital, cardName } from "../../shared/names.js";
import { cardTile, inPackOrder, readCards } from "./card-lists.js";

/**
 * @param {string[]} unseen
 * @returns {Promise<string>} the card, or "" if the player thought better of it
 */
export function askTurnedCard(unseen) {
  const typed = el("input", { autocomplete: "off", autofocus: true, placeholder: "7h" });
  const problem = el("p", { class: "problem", role: "alert" });
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const cards = readCards(typed.value);
    if (cards.length !== 1) problem.textContent = "Write a rank and a suit, like 7h or 10d.";
    else if (unseen.includes(cards[0])) sheet.close(cards[0]);
    else problem.textContent = `No ${cardName(cards[0])} is left in the stock.`;
  };
  const choices = inPackOrder(unseen).map((card) =>
    el(
      "button",
      { type: "button", "aria-label": capital(cardName(card)), onclick: () => sheet.close(card) },
      cardTile(card),
    ),
  );
  const sheet = openSheet(
    "Which card did you turn?",
    el(
      "form",
      { class: "inline-form", onsubmit },
      el("label", { class: "field" }, "Type it, or choose below", typed),
      el("button", { class: "button primary" }, "Turn it"),
    ),
    problem,
    el("div", { class: "card-choices" }, ...choices),
  );
  return new Promise((resolve) => sheet.addEventListener("close", () => resolve(sheet.returnValue)));
}
