/** Puzzles: the sheet that offers them, and what their panel says. */

import { closeSheets, openSheet } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { actionButton } from "../shared/notices.js";
import { LEADS } from "./task-panel.js";

/** @import {PuzzleMarking, PuzzleTheme} from "../contract/types.js" */

const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard" };

/**
 * @param {import("../table/table.js").Table} table
 * @param {import("./questions.js").Questions} questions
 * @param {import("./task-panel.js").TaskPanel} panel
 */
export function createPuzzles(table, { ask }, panel) {
  const { host } = table;
  /** What "Next puzzle" goes on with. */
  let series = "any";
  /** The game whose clue has been asked for. */
  let clued = "";

  /** @param {string} choice as `begin_puzzle` takes it */
  async function beginPuzzle(choice) {
    if (!/\d/.test(choice)) series = choice;
    closeSheets();
    table.dismiss("tutorial");
    if (!(await table.request(() => host.call("begin_puzzle", { choice })))) series = "any";
  }

  /** @param {() => void} give */
  async function withHelp(give) {
    const game = table.state?.id;
    const isNoted = game && (await table.tryTo(() => host.call("note_help", { game_id: game })));
    if (isNoted && table.state?.id === game) give();
  }

  /** @param {PuzzleMarking} marking */
  function choices(marking) {
    const { status, number, theme, next_move: move } = marking;
    const exit = { label: "Play a game", run: () => panel.leave(marking.own_game) };
    if (status === "wrong") return [panel.tryAgain(marking.back_to), exit];
    if (status === "solved") {
      const alike = { label: "Another like this", run: () => beginPuzzle(`like-${number}`), primary: series === theme };
      const next = { label: "Next puzzle", run: () => beginPuzzle(series), primary: true };
      return series === theme ? [alike, exit] : [next, alike, exit];
    }
    const giveClue = () => {
      clued = table.state?.id ?? "";
      show(marking);
      table.announce(marking.clue);
    };
    const help =
      clued === table.state?.id
        ? { label: "Show the move", run: () => withHelp(() => move && panel.point(move)) }
        : { label: "Clue", run: () => withHelp(giveClue) };
    return [help, { label: "Skip", run: () => beginPuzzle(series) }, exit];
  }

  /** @param {PuzzleMarking} marking */
  function show(marking) {
    const { status, text, task, number, level, clue } = marking;
    const isClued = clued === table.state?.id;
    panel.show({
      status,
      title: `Puzzle ${number}, ${level}`,
      lead: LEADS[status],
      text: text || task,
      task: isClued ? clue : task,
      note: status === "solved" ? `${marking.theme_title}: ${marking.moral}` : "",
      actions: choices(marking),
    });
  }

  panel.markers.puzzle = async () => {
    const marking = await ask("mark_puzzle", { quietly: true });
    if (marking) show(marking);
  };

  /** @param {PuzzleTheme} theme */
  function themeButton({ id, title, puzzles, solved }) {
    return el(
      "button",
      { type: "button", class: "button quiet", onclick: () => beginPuzzle(id) },
      icon(solved === puzzles ? "check" : "play"),
      title,
      " ",
      el("small", { class: "puzzle-count" }, `${solved} of ${puzzles}`),
    );
  }

  async function openPuzzles() {
    const listed = await table.tryTo(() => host.call("list_puzzles", {}));
    if (!listed) return;
    const { themes, level, weakest } = listed;
    /** @param {string} label @param {string} choice */
    const starter = (label, choice) =>
      actionButton({ label, run: () => beginPuzzle(choice), primary: choice === "any" });
    const next = starter("Next puzzle", "any");
    next.autofocus = true;
    const own = weakest
      ? `Your mistakes point most to “${weakest}”.`
      : "Review a game, and puzzles can be chosen by your mistakes.";
    const groups = [...new Set(themes.map(({ group }) => group))].map((group) =>
      el("div", {}, el("h3", {}, group), ...themes.filter((theme) => theme.group === group).map(themeButton)),
    );
    const sheet = openSheet(
      "Puzzles",
      el(
        "div",
        { class: "stack" },
        el("div", { class: "actions puzzle-starters" }, next, weakest && starter("For my mistakes", "mine")),
        el("p", { class: "coach-note" }, `They get harder as you solve them, and yours are now ${level}. ${own}`),
        el(
          "fieldset",
          { class: "deal-choices" },
          el("legend", {}, "Or choose"),
          el("div", {}, ...Object.entries(LEVELS).map(([choice, label]) => starter(label, choice))),
        ),
        el("div", { class: "menu" }, ...groups),
      ),
    );
    sheet.classList.add("menu-sheet");
  }

  return { beginPuzzle, openPuzzles };
}
