/** With real cards, only the player knows what the stock turns up. */

import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { cardSign, cardTile, PACK, readCards } from "./card-lists.js";

/**
 * Every card keeps its place in the grid, also when none of it is left.
 * @param {string[]} possible
 * @returns {Promise<string>} the card, or "" if the player thought better of it
 */
export function askTurnedCard(possible, title = t("turned-title")) {
  const typed = el("input", { autocomplete: "off", autofocus: true });
  const problem = el("p", { class: "problem", role: "alert" });
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const [card, ...others] = readCards(typed.value);
    if (!card || others.length > 0) problem.textContent = t("turned-unread");
    else if (possible.includes(card)) sheet.close(card);
    else problem.textContent = t("turned-none-left", { card });
  };
  const choices = PACK.map((card) => {
    const named = { type: "button", class: `chip pack-${card[1]}`, "aria-label": t("card-name", { card }) };
    return el(
      "button",
      { ...named, disabled: !possible.includes(card), onclick: () => sheet.close(card) },
      cardSign(card),
    );
  });
  const sheet = openSheet(
    title,
    el(
      "form",
      { class: "inline-form for-keys", onsubmit },
      el("label", { class: "field" }, t("turned-type"), typed),
      el("button", { class: "button primary" }, t("turned-submit")),
    ),
    problem,
    el("div", { class: "card-choices" }, ...choices),
  );
  sheet.classList.add("card-sheet");
  sheet.toggleAttribute("data-wary");
  return new Promise((resolve) => sheet.addEventListener("close", () => resolve(sheet.returnValue)));
}

/**
 * Asks which of the named cards was wrong, and what it was.
 * @param {import("../parts.js").Parts} parts
 */
export function correctCard({ queue, session }) {
  if (!session.state) return;
  const { id, named, unseen } = session.state;
  const choices = named.map(({ move, card }, index) => {
    async function onclick() {
      // A card that was named at another draw may be the right one: the two then change places.
      const others = [...(unseen ?? []), ...named.map((it) => it.card)].filter((other) => other !== card);
      const turned = await askTurnedCard(others, t("correct-which", { card }));
      if (turned) queue.enqueue(() => session.state?.id === id && session.act({ type: "correct", move, turned }));
    }
    const label = t("correct-choice", { number: index + 1, card });
    return el("li", {}, el("button", { type: "button", "aria-label": label, onclick }, cardTile(card)));
  });
  const about = el("p", { class: "aside" }, t("correct-about"));
  openSheet(t("correct-title"), about, el("ol", { class: "spread" }, ...choices.reverse())).classList.add(
    "of-position",
  );
}
