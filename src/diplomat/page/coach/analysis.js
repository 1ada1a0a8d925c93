/** "What about my move?" at the table: the chosen move is shown on the cards, and can then be played. */

import { openOptions } from "./options.js";
import { planArrows, spokenMove } from "./plan-arrows.js";

/**
 * @param {import("../table/table.js").Table} table
 * @param {import("./questions.js").Questions} questions
 * @param {() => void} forgetHint so that Hint never plays a move that is no longer on show
 */
export async function whatAboutMyMove(table, { ask }, forgetHint) {
  if (table.state?.won) return table.say("This game is won.");
  if (table.state?.paused) return table.say("The game is paused.");
  const analysis = await ask("analyse");
  if (!analysis) return;
  openOptions(analysis.options, ({ move, line, reason }) => {
    if (!table.state) return;
    forgetHint();
    table.board.arrows(planArrows(line, table.state, "hint"));
    table.announce(spokenMove(move, table.state));
    const run = () => {
      table.dismiss("hint");
      table.act({ type: "move", move });
    };
    const actions = [{ label: line.length > 1 ? "Play move 1" : "Play it", run, primary: true }];
    table.notice("hint", { text: reason, actions, onDismiss: () => table.board.clearMarks() });
  });
}
