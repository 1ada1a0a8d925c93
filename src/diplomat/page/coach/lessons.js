/** The tutorial, the lessons and one's own mistakes: the sheet that offers them, and what their panel says. */

import { closeSheets, openSheet } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { LEADS } from "./task-panel.js";

/** @import {LessonListing, LessonMarking} from "../contract/types.js" */

export const TUTORIAL = "tutorial";
const RETRY = "retry";

/**
 * @param {import("../table/table.js").Table} table
 * @param {import("./questions.js").Questions} questions
 * @param {import("./task-panel.js").TaskPanel} panel
 * @param {(theme: string) => unknown} beginPuzzle
 */
export function createLessons(table, { ask }, panel, beginPuzzle) {
  const { host, settings } = table;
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
    await table.request(() =>
      id === RETRY ? host.call("begin_retry", { of_game: game }) : host.call("begin_lesson", { name: id }),
    );
  }

  /** @param {LessonMarking} marking */
  function choices({ id, status, next_move: move, back_to: to, following, own_game: game, retried_game: retried }) {
    const ends = status === "solved" && (id === TUTORIAL || !following);
    const leave = () => panel.leave(game);
    const exit = { label: id === TUTORIAL && !ends ? "Skip" : "Play a game", run: leave, primary: ends };
    if (status === "wrong") return [panel.tryAgain(to), exit];
    if (status === "working")
      return move && id !== TUTORIAL ? [{ label: "Show the move", run: () => panel.point(move) }, exit] : [exit];
    const practice = id === TUTORIAL || id === RETRY ? [] : [{ label: "Puzzles on this", run: () => beginPuzzle(id) }];
    if (!following) return [exit, ...practice];
    const next = {
      label: id === RETRY ? "Next mistake" : "Next lesson",
      run: () => beginLesson(following, retriesAnyGame ? null : retried),
      primary: !ends,
    };
    return ends ? [exit, next] : [next, ...practice, exit];
  }

  /** @param {LessonMarking} marking */
  function show(marking) {
    const { id, title, idea, status, text, task, step, steps, next_move: move } = marking;
    const lead = status === "working" && steps > 1 ? `${step + 1} of ${steps}. ` : LEADS[status];
    const isInSight = panel.show({ status, title, lead, text, task, note: idea, actions: choices(marking) });
    if (status === "solved" && id !== RETRY) settings.set(`lesson.${id}`, true);
    if (isInSight && id === TUTORIAL && move) panel.point(move);
  }

  panel.markers.lesson = async () => {
    const marking = await ask("mark_lesson", { quietly: true });
    if (marking) show(marking);
  };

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
