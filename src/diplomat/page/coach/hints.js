/** Hints in three presses: the card, then the move and its reason, then the move itself. */

import { cardsIn, moveSpots } from "../board/piles.js";
import { cardName } from "../shared/names.js";
import { goalSpots, planArrows, spokenMoves } from "./plan-arrows.js";

/** @import {Table} from "../table/table.js" */
/** @import {GameState} from "../contract/types.js" */
/** @import {Questions} from "./questions.js" */
/** @import {StageData} from "../contract/types.js" */

const NARROW = 600;

/**
 * @param {Table} table
 * @param {Questions} questions
 */
export function createHints(table, { ask, playMoves }) {
  /** @type {{stage: StageData, explained?: boolean} | null} */
  let shown = null;
  let unanswered = 0;
  let answering = false;

  /**
   * @param {StageData} stage
   * @param {GameState} state
   */
  function markCard({ moves: [move] }, state) {
    const { from } = moveSpots(move, state);
    const card = from.index === undefined ? undefined : cardsIn(state, from.pile).at(from.index);
    const place = from.pile === "w" ? "on the waste" : `in ${state.rules.pile_word} ${from.pile}`;
    table.board.mark("hint", [card ? from : { pile: "s" }]);
    table.say(`Look at the ${card ? `${cardName(card)} ${place}` : "stock"}. Hint again shows the move.`, {
      stay: true,
    });
  }

  /**
   * @param {NonNullable<typeof shown>} hint
   * @param {GameState} state
   */
  function explain({ stage }, state) {
    const { moves, reason } = stage;
    const isNarrow = table.board.element.clientWidth < NARROW;
    table.board.arrows(planArrows(moves, state, "hint").slice(0, isNarrow ? 2 : undefined));
    table.board.mark("good", goalSpots(stage, state));
    if (moves[0].includes("-")) table.announce(spokenMoves(stage));
    const text = moves.length > 1 ? `${reason} It takes ${moves.length} moves.` : reason;
    table.say("");
    table.notice("hint", {
      text,
      actions: [{ label: "Play it", run: pressHint, primary: true }],
      onDismiss: forgetHint,
    });
  }

  function forgetHint() {
    shown = null;
    table.board.clearMarks();
  }

  async function answerPress() {
    const state = table.state;
    if (!state || state.paused) return table.say("The game is paused.");
    if (state.won) return table.say("This game is won.");
    if (shown?.explained) {
      table.dismiss("hint");
      return playMoves(shown.stage.moves, true);
    }
    if (shown) {
      shown.explained = true;
      return explain(shown, state);
    }
    const hint = await ask("hint");
    if (hint?.stage) {
      shown = { stage: hint.stage };
      return markCard(hint.stage, state);
    }
    unanswered = 0;
    if (hint) table.say("Nothing helps: the coach finds no way to win from here.", { stay: true });
  }

  async function pressHint() {
    unanswered++;
    if (answering) return;
    answering = true;
    try {
      while (unanswered > 0) {
        unanswered--;
        await answerPress();
      }
    } finally {
      answering = false;
    }
  }

  table.on("input", () => {
    unanswered = 0;
  });
  // Any redraw wipes the marks, so the presses begin again.
  table.on("state", () => {
    shown = null;
    table.dismiss("hint");
  });

  return { pressHint, forgetHint };
}
