/** The card that a lost game shows: credit for the cards up, the habit that it lacked, and the way back. */

import { moveSpots } from "../../board/piles.js";
import { fromRoot } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { actionButton } from "../../shared/notices.js";
import { rich, say, t } from "../../shared/words.js";

/** @import {GameState, Standing, WayBack} from "../../contract/types.js" */
/** @import {Offer} from "../../shared/notices.js" */
/** @import {Parts} from "../parts.js" */

const RANKS = 13;

/** @param {GameState} lost */
export const lossTitle = (lost) => t(lost.stuck ? "loss-stuck" : lost.pointless ? "loss-pointless" : "loss-given-up");

/**
 * @param {number} up
 * @param {Standing} others
 */
function comparison(up, { average_cards_up: mean, best_cards_up: best }) {
  if (mean === null || best === null) return "";
  return t(up > best ? "loss-best-yet" : "loss-beside", { average: Math.round(mean), best });
}

/**
 * @param {Parts} parts
 * @param {GameState} lost
 * @param {WayBack} way
 * @param {() => void} close
 */
async function goBack({ host, board, messages, queue, session }, lost, way, close) {
  const { avoid } = way;
  if (!avoid) {
    close();
    messages.say(say(way.said), { tone: "good", stay: true });
    return queue.enqueue(() => session.attempt(() => host.call("note_help", { game_id: lost.id })));
  }
  const isStill = () => session.state?.id === lost.id && session.state.moves === lost.moves;
  if (!(await queue.enqueue(() => isStill() && session.act({ type: "rescue", to: way.to })))) return;
  const now = session.state;
  if (!now) return;
  messages.say(t("rescue-done", { moves: lost.moves - way.to, avoid: way.said }), { tone: "good", stay: true });
  board.whenCaughtUp(() => {
    if (session.state === now) board.arrows([{ ...moveSpots(avoid, now), kind: "bad", label: "✕" }]);
  });
}

/**
 * @param {Parts} parts
 * @param {GameState} lost
 * @param {object} more
 * @param {Offer} more.newDeal the main button where there is no way back
 * @param {Offer[]} more.offers
 * @param {Node[]} more.extras
 * @param {() => void} more.close
 * @param {AbortSignal} more.signal
 */
export function lossCard(parts, lost, { newDeal, offers, extras, close, signal }) {
  const up = lost.foundations.reduce((sum, pile) => sum + pile.cards.length, 0);
  const all = RANKS * lost.foundations.length;
  const beside = el("p", { class: "loss-beside" });
  const habit = el("p", { class: "loss-habit" });
  const main = el("div", { class: "loss-main" });
  const others = el("div", { class: "actions" }, ...offers.map(actionButton));
  const asked = { game_id: lost.id };
  // Whatever cannot be found out is left off the card.
  const nothing = () => null;

  parts.host.call("standing", asked, { signal }).then((found) => beside.append(comparison(up, found)), nothing);
  /** @param {string | null} id */
  function nameHabit(id) {
    if (!id) return;
    const link = (/** @type {Node | string} */ text) => el("a", { href: fromRoot(`/strategy#${id}`) }, text);
    habit.replaceChildren(...rich("loss-habit", { name: t(`habit-${id}`), rule: t(`habit-${id}-rule`) }, { link }));
  }
  const lesson = parts.host.call("lacked", asked, { signal }).then((found) => nameHabit(found.habit), nothing);

  if (lost.can_undo && lost.stock_known) {
    const search = lesson.then(() => parts.host.call("rescue", asked, { signal })).catch(nothing);
    const button = actionButton({
      label: t("rescue-button"),
      primary: true,
      async run() {
        button.textContent = t("rescue-looking");
        const way = (await search)?.way_back;
        if (way) goBack(parts, lost, way, close);
      },
    });
    const another = actionButton(newDeal);
    main.append(button);
    others.prepend(another);
    search.then((found) => {
      if (found?.way_back || signal.aborted) return;
      another.classList.add("primary");
      parts.messages.removeKeepingFocus(button);
      main.append(found ? el("p", { role: "status" }, t("rescue-none")) : "", another);
    });
  } else {
    main.append(actionButton({ ...newDeal, primary: true }));
  }

  const closer = { type: "button", class: "button quiet loss-close", "aria-label": t("loss-close"), onclick: close };
  return el(
    "section",
    { class: "victory-panel loss-panel", "aria-labelledby": "loss-title" },
    el(
      "div",
      { class: "loss-head" },
      el("h2", { id: "loss-title" }, lossTitle(lost)),
      el("button", closer, icon("close")),
    ),
    el("p", { class: "loss-credit" }, ...rich("loss-credit", { up, all })),
    el("progress", { value: up, max: all, "aria-hidden": "true" }),
    beside,
    habit,
    main,
    ...extras,
    others,
  );
}
