/** The tutorial, the lessons and one's own mistakes, played on the table with a panel beside it. */

import { closeSheets, openSheet } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { actionButton } from "../shared/notices.js";
import { planArrows, spokenMove } from "./plan-arrows.js";
import { PREPARING } from "./readiness.js";

/** @import {Table} from "../table/table.js" */
/** @import {Questions} from "./questions.js" */
/** @import {LessonListing, LessonMarking} from "../contract/types.js" */

export const TUTORIAL = "tutorial";
const RETRY = "retry";

/**
 * @param {Table} table
 * @param {Questions} questions
 */
export function createLessons(table, { ask, onNewPosition, ready }) {
  const { host, settings, announce } = table;
  const content = el("div", { class: "coach-panel" });
  /** The game whose panel was opened last, and whether it is open still. */
  const panel = { game: "", isOpen: false, heading: /** @type {Element | null} */ (null) };

  const reopener = el(
    "button",
    { type: "button", class: "button quiet", hidden: true, "aria-label": "Show the task", onclick: reopen },
    icon("book"),
    "Task",
  );
  table.slots.status.append(reopener);
  /** Whether retrying was begun for no game in particular, and so may go on to any. */
  let retriesAnyGame = false;

  /**
   * @param {string} id
   * @param {string | null} [game] whose mistakes to retry
   */
  async function beginLesson(id, game) {
    retriesAnyGame = !game;
    closeSheets();
    table.dismiss("tutorial");
    if (id === RETRY) await ready(() => table.say(PREPARING));
    await table.request(() =>
      id === RETRY ? host.call("begin_retry", { of_game: game }) : host.call("begin_lesson", { name: id }),
    );
  }

  /** @param {string | null} game */
  function leave(game) {
    return table.request(() => (game ? host.call("open", { query: `?id=${game}` }) : host.call("new_game", {})));
  }

  /** @param {string} move */
  function point(move) {
    if (!table.state) return;
    const arrows = planArrows([move], table.state, "hint");
    table.board.mark("hint", [arrows[0].from]);
    table.board.arrows(arrows);
    announce(spokenMove(move, table.state));
  }

  /** @param {LessonMarking} marking */
  function choices({ id, status, next_move: move, back_to: to, following, own_game: game, retried_game: retried }) {
    const ends = status === "solved" && (id === TUTORIAL || !following);
    const exit = { label: id === TUTORIAL && !ends ? "Skip" : "Play a game", run: () => leave(game), primary: ends };
    if (status === "wrong")
      return [{ label: "Try again", run: () => table.act({ type: "goto", to }), primary: true }, exit];
    if (status === "working")
      return move && id !== TUTORIAL ? [{ label: "Show the move", run: () => point(move) }, exit] : [exit];
    if (!following) return [exit];
    const next = {
      label: id === RETRY ? "Next mistake" : "Next lesson",
      run: () => beginLesson(following, retriesAnyGame ? null : retried),
      primary: !ends,
    };
    return ends ? [exit, next] : [next, exit];
  }

  /** @param {LessonMarking} marking */
  function showMarking(marking) {
    const { id, title, idea, status, text, task, step, steps, next_move: move } = marking;
    const hadFocus = content.contains(document.activeElement);
    const lead = { working: steps > 1 ? `${step + 1} of ${steps}. ` : "", wrong: "Not quite. ", solved: "Well done. " }[
      status
    ];
    content.dataset.status = status;
    content.replaceChildren(
      el("p", { class: "coach-say" }, el("strong", {}, lead), text),
      ...(status === "solved" || text.includes(task) ? [] : [el("p", { class: "coach-task" }, task)]),
      el("p", { class: "coach-note" }, idea),
      el("div", { class: "actions" }, ...choices(marking).map(actionButton)),
    );
    if (panel.heading && panel.heading.textContent !== title) {
      panel.heading.textContent = title;
      announce(`${title}. ${idea}`);
    }
    if (status === "solved" && id !== RETRY) settings.set(`lesson.${id}`, true);
    if (!panel.isOpen) return;
    if (hadFocus) content.querySelector("button")?.focus();
    announce(lead + text);
    if (id === TUTORIAL && move) point(move);
  }

  /**
   * The panel comes with the cards and not with its words, or the cards would move to make room for them.
   * @param {string} game
   */
  function openPanel(game) {
    const onClose = () => {
      panel.isOpen = false;
      reopener.hidden = false;
    };
    content.replaceChildren();
    const heading = table.openPanel({ title: "Lesson", content, onClose }).querySelector("h2");
    Object.assign(panel, { game, isOpen: true, heading });
    reopener.hidden = true;
  }

  function reopen() {
    panel.game = "";
    followPosition();
    panel.heading?.parentElement?.querySelector("button")?.focus();
  }

  async function followPosition() {
    if (table.state?.kind !== "lesson") {
      if (panel.isOpen) table.closePanel();
      panel.game = "";
      reopener.hidden = true;
      return;
    }
    if (panel.game !== table.state.id) openPanel(table.state.id);
    // The fair player judges moves that leave the answer, in all but the tutorial.
    if (table.state.moves > 0 && table.state.tag !== TUTORIAL) await ready(() => table.say(PREPARING));
    const marking = await ask("mark_lesson", { quietly: true });
    if (marking) showMarking(marking);
  }
  onNewPosition(followPosition);

  async function openLessons() {
    const listed = await table.tryTo(() => host.call("list_lessons", {}));
    if (!listed) return;
    const { lessons, mistakes } = listed;
    /** @param {Pick<LessonListing, "id" | "title">} lesson */
    const entry = ({ id, title }) => {
      const done = settings.get(`lesson.${id}`);
      return el(
        "button",
        { type: "button", class: "button quiet", onclick: () => beginLesson(id) },
        icon(done ? "check" : "play"),
        title,
        done && el("span", { class: "visually-hidden" }, ", done"),
      );
    };
    const groups = [...new Set(lessons.map(({ group }) => group))].map((group) =>
      el("div", {}, el("h3", {}, group), ...lessons.filter((lesson) => lesson.group === group).map(entry)),
    );
    const own = mistakes
      ? entry({ id: RETRY, title: "Retry my mistakes" })
      : el("p", { class: "coach-note" }, "Review a game, and you can retry its mistakes here.");
    const sheet = openSheet(
      "Lessons",
      el("div", { class: "menu" }, ...groups, el("div", {}, el("h3", {}, "Your own games"), own)),
    );
    sheet.classList.add("menu-sheet");
  }

  return { beginLesson, openLessons };
}
