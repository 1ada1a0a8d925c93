/** How a game ends: the offer to finish, the notice of being stuck, and the win. */

import { onNewDay } from "../../shared/days.js";
import { el } from "../../shared/dom.js";
import { motionIsReduced } from "../../shared/theme.js";
import { playSound } from "../messages/sound.js";
import { celebration } from "./celebration.js";
import { earlierDay, victoryCard } from "./victory.js";

/** @import {Offer} from "../../shared/notices.js" */
/** @import {Parts} from "../parts.js" */
/** @import {GameState} from "../../contract/types.js" */

/**
 * @param {Parts} parts
 * @param {import("../table.js").Controls} controls
 */
export function watchEndings({ settings, find, board, events, messages, session }, controls) {
  const { finish, undo, newDeal, restart, challenge } = controls;
  const { announce, notice, dismiss, removeKeepingFocus } = messages;
  /** @type {Record<"won" | "stuck", Offer[]>} */
  const extraActions = { won: [], stuck: [] };
  /** @type {((isReturn: boolean) => Node)[]} */
  const extraParts = [];
  /** @type {HTMLElement | null} */
  let victory = null;

  /** @param {GameState} now */
  function offerWayOn(now) {
    const playing = !now.won && !now.paused;
    if (playing && now.can_finish) {
      const actions = [{ label: "Finish for me", run: finish, primary: true }];
      notice("ending", { text: "Nothing is left to decide.", actions });
    } else if (playing && (now.stuck || now.pointless)) {
      notice("ending", {
        text: now.stuck ? "No moves are left." : "Only pointless moves remain.",
        actions: [
          ...(now.can_undo ? [{ label: "Undo", run: undo, primary: true }] : []),
          ...extraActions.stuck,
          { label: "Restart", run: restart },
          { label: "New deal", run: newDeal },
        ],
      });
    } else {
      dismiss("ending");
    }
  }

  /**
   * @param {GameState} won
   * @param {boolean} celebrate
   */
  function showVictory(won, celebrate) {
    const offers = [
      { label: "New deal", run: newDeal, primary: true },
      ...(won.can_challenge ? [{ label: "Challenge a friend", run: challenge }] : []),
      ...extraActions.won,
    ];
    const extras = extraParts.map((part) => part(earlierDay(won) !== ""));
    const card = victoryCard(won, { timed: settings.get("clock"), offers, extras });
    removeKeepingFocus(victory);
    victory = el("div", { class: "victory" }, celebration(won, board, celebrate && !motionIsReduced()), card);
    find("stage").append(victory);
    board.element.classList.add("won");
    if (celebrate) playSound(settings, "win");
  }

  events.on("state", ({ state: now, previous, cause }) => {
    offerWayOn(now);
    if (now.won && victory && now.id === previous?.id) return;
    removeKeepingFocus(victory);
    victory = null;
    board.element.classList.remove("won");
    if (!now.won) return;
    announce(earlierDay(now) ? `Welcome back. You won ${earlierDay(now)}.` : "You won");
    board.whenCaughtUp(() => session.state === now && showVictory(now, cause !== "open"));
  });
  const renew = () => victory && session.state && showVictory(session.state, false);
  events.on("entered", ({ signal }) => {
    renew();
    onNewDay(renew, signal);
  });

  return {
    /** @param {(typeof extraParts)[number]} part told whether the win is of an earlier day */
    addToVictory: (part) => void extraParts.push(part),
    /**
     * @param {keyof typeof extraActions} ending
     * @param {Offer} offer
     */
    addAction: (ending, offer) => void extraActions[ending].push(offer),
  };
}
