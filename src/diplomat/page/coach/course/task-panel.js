/** The panel of a lesson or a puzzle: the waste, the task, and how the last move went. */

import { focusBoard } from "../../board/focus.js";
import { scrollSign } from "../../shared/dialog.js";
import { el, setText } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { actionButton } from "../../shared/notices.js";
import { rich, say, t } from "../../shared/words.js";
import { wasteChips } from "../../table/aids/aids.js";
import { habitLink } from "../line-list.js";
import { planArrows } from "../plan-arrows.js";
import { taskActions } from "./task-actions.js";

/** @import {GameState, Task} from "../../contract/types.js" */
/** @import {Message} from "../../shared/words.js" */

/** As in tasks.css: the cells in a line of the waste on a phone, two of which its label takes. */
const WASTE_CELLS = 14;
/** The board keeps room for its longest pile to grow by this many cards. */
const GROWTH = 2;

/** @param {Message[]} messages */
const sentences = (messages) => messages.flatMap(({ id, args }) => [...rich(id, args), " "]);

/** @param {string} label @param {string} name @param {() => unknown} onclick */
const iconButton = (label, name, onclick) =>
  el("button", { type: "button", class: "button quiet", "aria-label": label, title: label, onclick }, icon(name));

/**
 * @param {import("../../table/table.js").Table} table
 * @param {import("../questions.js").Questions} questions
 * @param {import("./course.js").Guide} guide
 */
export function followTasks(table, { ask, noteHelp, onNewPosition }, guide) {
  const [frame] = table.view.elements;
  /** The attempt that the panel is open for. */
  let game = "";
  /** @type {Task | null} */
  let task = null;
  /** The marking of a move that was taken back, which stays in view until the next. */
  let takenBack = /** @type {Task | null} */ (null);
  let isClued = false;

  const [title, subtitle] = [el("span"), el("small")];
  const list = iconButton(t("course-title"), "list", () =>
    task?.kind === "puzzle"
      ? guide.puzzles()
      : guide.course(task?.kind === "tutorial" ? undefined : task?.part?.chapter),
  );
  const undo = iconButton(t("task-undo"), "undo", () => table.state?.can_undo && table.act({ type: "undo" }));
  undo.toggleAttribute("data-repeats");
  const leave = iconButton(t("task-leave"), "close", () => guide.leave(task?.own_game ?? null));
  const waste = el("ol", { class: "task-waste", "aria-label": t("task-waste"), "data-label": t("task-waste-short") });
  const text = el("div");
  const words = el("div", { class: "task-words", tabindex: 0 }, text);
  const actions = el("div", { class: "actions" });
  const panel = el(
    "aside",
    { class: "task", "aria-labelledby": "task-title" },
    el("div", { class: "task-head" }, list, el("h2", { id: "task-title" }, title, " ", subtitle), undo, leave),
    waste,
    words,
    scrollSign(words),
    actions,
  );

  /**
   * Its size is settled with the cards and not with its words, or the cards would move to make room.
   * @param {GameState | null} state null closes it
   */
  function open(state) {
    [game, task, takenBack, isClued] = [state?.id ?? "", null, null, false];
    frame.classList.toggle("with-panel", Boolean(state));
    const longest = state ? Math.max(...state.tableau.map((pile) => pile.length), 6) + GROWTH : 0;
    table.board.configure({ longest });
    if (!state) return table.removeKeepingFocus(panel);
    const lines = state.waste.length && Math.ceil((state.waste.length + 2) / WASTE_CELLS);
    panel.style.setProperty("--waste-lines", String(lines));
    panel.classList.toggle("with-waste", lines > 0);
    if (actions.contains(document.activeElement)) focusBoard(table.board);
    for (const part of [title, subtitle, text, actions]) part.replaceChildren();
    delete panel.dataset.status;
    if (frame.isConnected && !panel.isConnected) frame.after(panel);
  }

  table.on("entered", ({ signal }) => {
    if (game) frame.after(panel);
    signal.addEventListener("abort", () => panel.remove());
  });

  onNewPosition(async () => {
    const { state } = table;
    if ((state?.attempt ? state.id : "") !== game) open(state?.attempt ? state : null);
    if (!state || !game) return;
    waste.replaceChildren(...wasteChips(state));
    undo.ariaDisabled = String(!state.can_undo);
    const marked = await ask("mark_attempt");
    if (!marked) return;
    if (marked.back_to === null) return show(marked);
    takenBack = marked;
    table.board.whenCaughtUp(() => table.state === state && table.act({ type: "goto", to: marked.back_to ?? 0 }));
  });

  /** @param {Task} marked */
  function show(marked) {
    const isNew = task === null;
    task = marked;
    const { kind, part, steps, step, status } = marked;
    const place = status === "working" && steps > 1 ? t("task-step", { step, steps }) : "";
    setText(title, say(marked.title));
    setText(subtitle, [part && kind !== "tutorial" && say(part.title), place].filter(Boolean).join(" · "));
    list.title = list.ariaLabel = t(kind === "puzzle" ? "puzzles-title" : "course-title");
    if (isNew) table.announce(`${title.textContent}.`);
    table.announce(place && `${place}.`);
    panel.dataset.status = status;
    if (isNew && marked.trap) return warn(marked, marked.trap);
    fill(marked, takenBack);
    takenBack = null;
    if (steps && status === "working") point(marked);
    if (status === "solved" && table.state?.can_finish && marked.theme === "ending") table.act({ type: "finish" });
  }

  /**
   * @param {Task} marked
   * @param {NonNullable<Task["trap"]>} trap
   */
  function warn(marked, { move, said }) {
    setText(subtitle, marked.part ? say(marked.part.title) : "");
    write([el("p", {}, ...sentences(said))], [{ label: t("task-better-way"), run: () => show(marked), primary: true }]);
    if (table.state) table.board.arrows(planArrows([move], table.state, "bad"));
  }

  /**
   * @param {unknown[]} paragraphs those that are not elements are left out
   * @param {import("../../shared/notices.js").Offer[]} offers
   */
  function write(paragraphs, offers) {
    const hadFocus = actions.contains(document.activeElement);
    text.replaceChildren(...paragraphs.filter((each) => each instanceof Element));
    words.scrollTop = 0;
    actions.replaceChildren(...offers.map(actionButton));
    if (hadFocus) /** @type {HTMLElement} */ (actions.lastElementChild).focus();
    for (const paragraph of text.children) table.announce(paragraph.textContent?.trim() ?? "");
  }

  /**
   * @param {Task} marked
   * @param {Task | null} undone
   */
  function fill(marked, undone) {
    const { status, steps, kind, next_words: next } = marked;
    const isWorking = status === "working";
    const move = kind === "example" && next ? [{ id: "as-sentence", args: { text: next } }] : [];
    const isQuiet = !undone && marked.said.length === 0;
    const asked = [...marked.task, ...(isClued ? marked.clue : []), ...(isQuiet ? marked.advice : [])];
    const paragraphs = [
      undone && remark(undone, []),
      (steps || !undone) && marked.said.length > 0 && remark(marked, move),
      isWorking &&
        undone?.status !== "wrong" &&
        asked.length > 0 &&
        el("p", {}, el("strong", {}, ...sentences(asked.slice(0, 1))), ...sentences(asked.slice(1))),
    ];
    write(paragraphs, taskActions(marked, table, guide, helpFor(marked)));
    actions.lastElementChild?.toggleAttribute("data-repeats", kind === "example" && isWorking);
  }

  /**
   * @param {Task} marked
   * @param {Message[]} first
   */
  function remark({ status, said, habit }, first) {
    const lead = (status === "wrong" || status === "solved") && el("strong", {}, t(`marking-lead-${status}`), " ");
    return el("p", { "data-tone": status }, lead, ...sentences([...first, ...said]), lead && habit && habitLink(habit));
  }

  /** @param {Task} marked */
  function helpFor(marked) {
    const hasClue = !isClued && marked.clue.length > 0;
    function run() {
      if (task !== marked) return;
      noteHelp();
      isClued = true;
      if (hasClue) fill(marked, null);
      else point(marked);
    }
    return { label: t(hasClue ? "task-clue" : "task-show-move"), run };
  }

  /** @param {Task} marked */
  function point({ next_move: move, next_words: spoken }) {
    if (!table.state || !move || !spoken) return;
    const arrows = planArrows([move], table.state, "hint");
    table.board.mark("hint", [arrows[0].from]);
    table.board.arrows(arrows);
    table.announce(t("as-sentence", { text: spoken }));
  }
}
