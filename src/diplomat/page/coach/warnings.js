/** Gentle warnings. They are worked out while the player thinks, so no move waits for them. */

import { say } from "../shared/words.js";

/** @import {Table} from "../table/table.js" */
/** @import {Questions} from "./questions.js" */

/**
 * @param {Table} table
 * @param {Questions} questions
 */
export function warnOfCostlyMoves(table, { ask, onNewPosition }) {
  const { host, settings } = table;
  /** @type {import("../contract/types.js").WarningsReply["warnings"] | null} null until they have been asked for */
  let warnings = null;

  async function lookAhead() {
    const state = table.state;
    if (warnings || !state || state.won || state.paused || state.kind === "lesson" || !settings.get("warnings")) return;
    const asked = {};
    warnings = asked;
    const answer = await ask("warnings", { quietly: true });
    if (!answer) return;
    Object.assign(asked, answer.warnings);
    table.board.element.dataset.warnings = "ready";
  }

  table.beforeMove((move, state) => {
    // A card dropped on its twin foundation makes the same move.
    const listed = (move.includes("-f") && state.sent_up[move.split("-")[0]]) || move;
    const warning = settings.get("warnings") ? warnings?.[listed] : undefined;
    if (warning) host.call("note_help", { game_id: state.id }).catch(() => {});
    return warning?.map(say).join(" ");
  });

  onNewPosition(() => {
    warnings = null;
    delete table.board.element.dataset.warnings;
    lookAhead();
  });
  settings.onChange(lookAhead);
}
