/** The table as other parts of the page, such as the coach, may use it. */

import { closeSheets } from "../shared/dialog.js";
import { byId } from "../shared/dom.js";
import { extraActions } from "./endings.js";
import { on } from "./events.js";
import { newGameSlot } from "./games.js";
import { addKey } from "./keys.js";
import { extraItems } from "./menu.js";
import { dismiss, notice, say } from "./messages.js";
import { closePanel, openPanel } from "./panel.js";
import { moveChecks } from "./play.js";
import { addSetting } from "./preferences.js";
import { enqueue } from "./queue.js";
import { act, board, request, state } from "./session.js";
import { addButton } from "./toolbar.js";

/** @import {Action} from "./types.js" */

/** @param {Record<string, unknown>} action */
const actInTurn = async (action) => (await enqueue(() => act(action))) ?? false;

export const table = {
  /** The latest confirmed state; null until the first has arrived. */
  get state() {
    return state;
  },
  board,
  on,
  enqueue,

  /**
   * Make the moves as one undo step.
   * @param {string[]} moves
   * @param {Record<string, unknown>} [extra] more fields for the request
   */
  play: (moves, extra = {}) => actInTurn({ type: "moves", moves, ...extra }),
  undo: () => actInTurn({ type: "undo" }),
  redo: () => actInTurn({ type: "redo" }),
  act: actInTurn,

  /** @param {Parameters<typeof request>[0]} send */
  request: async (send) => (await enqueue(() => request(send))) ?? false,

  /** @param {(typeof moveChecks)[number]} check gives a warning, which holds the move back once */
  beforeMove: (check) => void moveChecks.push(check),

  say,
  notice,
  dismiss,
  openPanel,
  closePanel,
  closeDialogs: closeSheets,

  addButton,
  addKey,
  addSetting,
  /** @param {import("./menu.js").Item} item */
  addMenuItem: (item) => void extraItems.push(item),
  /**
   * @param {"won" | "stuck"} ending
   * @param {Action} action
   */
  addAction: (ending, action) => void extraActions[ending].push(action),
  slots: { status: byId("status-slot"), newGame: newGameSlot },
};
