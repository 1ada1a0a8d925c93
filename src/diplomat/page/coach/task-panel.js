/** The panel beside the table in a lesson or a puzzle: the task, and how the last move went. */

import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { actionButton } from "../shared/notices.js";
import { planArrows, spokenMove } from "./plan-arrows.js";

/** @typedef {ReturnType<typeof createTaskPanel>} TaskPanel */
/**
 * @typedef {object} Task
 * @property {"working" | "wrong" | "solved"} status
 * @property {string} title
 * @property {string} lead
 * @property {string} text
 * @property {string} task kept in view until it is solved
 * @property {string} note
 * @property {Parameters<typeof actionButton>[0][]} actions
 */

export const LEADS = { working: "", wrong: "Not quite. ", solved: "Well done. " };

/**
 * @param {import("../table/table.js").Table} table
 * @param {import("./questions.js").Questions} questions
 */
export function createTaskPanel(table, { onNewPosition }) {
  const content = el("div", { class: "coach-panel" });
  /** The game whose panel was opened last, and whether it is open still. */
  const panel = { game: "", isOpen: false, heading: /** @type {Element | null} */ (null) };
  /** What fills the panel afresh, for each sort of task. */
  const markers = { lesson: () => {}, puzzle: () => {} };

  const reopener = el(
    "button",
    { type: "button", class: "button quiet", hidden: true, "aria-label": "Show the task", onclick: reopen },
    icon("book"),
    "Task",
  );
  table.slots.status.append(reopener);

  /**
   * The panel comes with the cards and not with its words, or the cards would move to make room for them.
   * @param {string} game
   * @param {string} title
   */
  function open(game, title) {
    const onClose = () => {
      panel.isOpen = false;
      reopener.hidden = false;
    };
    content.replaceChildren();
    const heading = table.openPanel({ title, content, onClose }).querySelector("h2");
    Object.assign(panel, { game, isOpen: true, heading });
    reopener.hidden = true;
  }

  function reopen() {
    panel.game = "";
    followPosition();
    panel.heading?.parentElement?.querySelector("button")?.focus();
  }

  function followPosition() {
    if (table.state?.kind !== "lesson") {
      if (panel.isOpen) table.closePanel();
      panel.game = "";
      reopener.hidden = true;
      return;
    }
    const isPuzzle = table.state.puzzle !== null;
    if (panel.game !== table.state.id) open(table.state.id, isPuzzle ? "Puzzle" : "Lesson");
    markers[isPuzzle ? "puzzle" : "lesson"]();
  }
  onNewPosition(followPosition);

  /**
   * @param {Task} task
   * @returns {boolean} whether the panel is in sight
   */
  function show({ status, title, lead, text, task, note, actions }) {
    const hadFocus = content.contains(document.activeElement);
    content.dataset.status = status;
    content.replaceChildren(
      el("p", { class: "coach-say" }, el("strong", {}, lead), text),
      ...(status === "solved" || text.includes(task) ? [] : [el("p", { class: "coach-task" }, task)]),
      ...(note ? [el("p", { class: "coach-note" }, note)] : []),
      el("div", { class: "actions" }, ...actions.map(actionButton)),
    );
    if (panel.heading && panel.heading.textContent !== title) {
      panel.heading.textContent = title;
      table.announce(`${title}. ${note}`);
    }
    if (!panel.isOpen) return false;
    if (hadFocus) content.querySelector("button")?.focus();
    table.announce(lead + text);
    return true;
  }

  /** @param {string} move */
  function point(move) {
    if (!table.state) return;
    const arrows = planArrows([move], table.state, "hint");
    table.board.mark("hint", [arrows[0].from]);
    table.board.arrows(arrows);
    table.announce(spokenMove(move, table.state));
  }

  /** @param {string | null} game the player's own, if one is in progress */
  function leave(game) {
    const { host } = table;
    return table.request(() => (game ? host.call("open", { query: `?id=${game}` }) : host.call("new_game", {})));
  }

  /** @param {number} to */
  function tryAgain(to) {
    return { label: "Try again", run: () => table.act({ type: "goto", to }), primary: true };
  }

  return { markers, show, point, leave, tryAgain };
}
