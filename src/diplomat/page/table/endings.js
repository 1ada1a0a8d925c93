/** How a game ends: the offer to finish, the notice of being stuck, and the win. */

import { fromRoot } from "../shared/addresses.js";
import { el } from "../shared/dom.js";
import { clockText, counted } from "../shared/names.js";
import { actionButton } from "../shared/notices.js";
import { motionIsReduced } from "../shared/theme.js";
import { celebration } from "./celebration.js";
import { playSound } from "./sound.js";

/** @import {Offer} from "../shared/notices.js" */
/** @import {Parts} from "./parts.js" */
/** @import {GameState} from "../contract/types.js" */

/**
 * @param {Parts} parts
 * @param {import("./play.js").Play} play
 * @param {import("./games.js").Games} games
 */
export function watchEndings(
  { settings, find, board, events, messages, session },
  { finish, undo },
  { newDeal, restart },
) {
  const { announce, notice, dismiss, removeKeepingFocus } = messages;
  /** @type {Record<"won" | "stuck", Offer[]>} */
  const extraActions = { won: [], stuck: [] };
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

  /** @param {GameState} won */
  function summary(won) {
    const time = settings.get("clock") ? ` in ${clockText(won.clock.elapsed_ms / 1000)}` : "";
    const aids = [won.used_undo && "undo", won.assisted && "help"].filter(Boolean).join(" and ");
    return `${counted(won.moves, "move")}${time}, ${aids ? `with ${aids}` : "with no undo or help"}.`;
  }

  /**
   * @param {GameState} won
   * @param {boolean} celebrate
   */
  function showVictory(won, celebrate) {
    const actions = [{ label: "New deal", run: newDeal, primary: true }, ...extraActions.won];
    victory = el(
      "div",
      { class: "victory" },
      celebration(won, board, celebrate && !motionIsReduced()),
      el(
        "section",
        { class: "victory-panel", "aria-labelledby": "you-won" },
        el("h2", { id: "you-won" }, "You won"),
        el("p", {}, summary(won)),
        el(
          "div",
          { class: "actions" },
          ...actions.map(actionButton),
          el("a", { class: "button", href: fromRoot("/statistics") }, "Statistics"),
        ),
      ),
    );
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
    announce("You won");
    board.whenCaughtUp(() => session.state === now && showVictory(now, cause !== "open"));
  });

  return {
    /**
     * @param {keyof typeof extraActions} ending
     * @param {Offer} offer
     */
    addAction: (ending, offer) => void extraActions[ending].push(offer),
  };
}
