/** How a game ends: the offer to finish, the notice of being stuck, and the win. */

import { byId, el } from "../shared/dom.js";
import { clockText, counted } from "../shared/names.js";
import { settings } from "../shared/settings.js";
import { motionIsReduced } from "../shared/theme.js";
import { celebration } from "./celebration.js";
import { on } from "./events.js";
import { newDeal, restart } from "./games.js";
import { actionButton, announce, dismiss, notice, removeKeepingFocus } from "./messages.js";
import { finish, undo } from "./play.js";
import { board, state } from "./session.js";
import { playSound } from "./sound.js";

/** @import {Action, State} from "./types.js" */

/** @type {Record<"won" | "stuck", Action[]>} */
export const extraActions = { won: [], stuck: [] };
/** @type {HTMLElement | null} */
let victory = null;

/** @param {State} now */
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

/** @param {State} won */
function summary(won) {
  const time = settings.get("clock") ? ` in ${clockText(won.clock.elapsed_ms / 1000)}` : "";
  const aids = [won.used_undo && "undo", won.assisted && "help"].filter(Boolean).join(" and ");
  return `${counted(won.moves, "move")}${time}, ${aids ? `with ${aids}` : "with no undo or help"}.`;
}

/**
 * @param {State} won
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
        el("a", { class: "button", href: "/statistics" }, "Statistics"),
      ),
    ),
  );
  byId("stage").append(victory);
  board.element.classList.add("won");
  if (celebrate) playSound("win");
}

export function watchEndings() {
  on("state", ({ state: now, previous, cause }) => {
    offerWayOn(now);
    if (now.won && victory && now.id === previous?.id) return;
    removeKeepingFocus(victory);
    victory = null;
    board.element.classList.remove("won");
    if (!now.won) return;
    announce("You won");
    board.whenCaughtUp(() => state === now && showVictory(now, cause !== "open"));
  });
}
