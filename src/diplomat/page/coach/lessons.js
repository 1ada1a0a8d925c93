/** The tutorial, the lessons and one's own mistakes, played on the table with a panel beside it. */

import { api } from "../shared/api.js";
import { openSheet } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { settings } from "../shared/settings.js";
import { actionButton, announce } from "../table/messages.js";
import { table } from "../table/table.js";
import { PREPARING, ready } from "./asking.js";
import { planArrows, spokenMove } from "./plan-arrows.js";
import { ask, onNewPosition } from "./questions.js";

/**
 * @typedef {object} Marking
 * @property {string} id
 * @property {string} title
 * @property {string} idea
 * @property {"working" | "wrong" | "solved"} status
 * @property {string} text
 * @property {number} step
 * @property {number} steps
 * @property {string | null} next_move
 * @property {number} back_to
 * @property {string | null} following
 * @property {string | null} own_game
 */

export const TUTORIAL = "tutorial";
export const RETRY = "retry";

const content = el("div", { class: "coach-panel" });
/** The game whose panel was opened last, and whether it is open still. */
const panel = { game: "", isOpen: false };

/** @param {string} id */
export async function beginLesson(id) {
  table.closeDialogs();
  table.dismiss("tutorial");
  if (id === RETRY) await ready(() => table.say(PREPARING));
  const path = id === RETRY ? "/api/retry" : `/api/lessons/${encodeURIComponent(id)}`;
  await table.request(() => api("POST", path));
}

/** @param {string | null} game */
function leave(game) {
  return table.request(() =>
    game ? api("POST", "/api/open", { query: `?id=${game}` }) : api("POST", "/api/games", {}),
  );
}

/** @param {string} move */
function point(move) {
  if (!table.state) return;
  const arrows = planArrows([move], table.state, "hint");
  table.board.mark("hint", [arrows[0].from]);
  table.board.arrows(arrows);
  announce(spokenMove(move, table.state));
}

/** @param {Marking} marking */
function choices({ id, status, next_move: move, back_to: to, following, own_game: game }) {
  const ends = status === "solved" && (id === TUTORIAL || !following);
  const exit = { label: id === TUTORIAL && !ends ? "Skip" : "Play a game", run: () => leave(game), primary: ends };
  if (status === "wrong")
    return [{ label: "Try again", run: () => table.act({ type: "goto", to }), primary: true }, exit];
  if (status === "working")
    return move && id !== TUTORIAL ? [{ label: "Show the move", run: () => point(move) }, exit] : [exit];
  if (!following) return [exit];
  const next = {
    label: id === RETRY ? "Next mistake" : "Next lesson",
    run: () => beginLesson(following),
    primary: !ends,
  };
  return ends ? [exit, next] : [next, exit];
}

/** @param {Marking} marking */
function showMarking(marking) {
  const { id, title, idea, status, text, step, steps, next_move: move } = marking;
  const hadFocus = content.contains(document.activeElement);
  const lead = { working: steps > 1 ? `${step + 1} of ${steps}. ` : "", wrong: "Not quite. ", solved: "Well done. " }[
    status
  ];
  content.dataset.status = status;
  content.replaceChildren(
    el("p", { class: "coach-say" }, el("strong", {}, lead), text),
    el("p", { class: "coach-note" }, idea),
    el("div", { class: "actions" }, ...choices(marking).map(actionButton)),
  );
  if (panel.game !== table.state?.id) {
    const onClose = () => {
      panel.isOpen = false;
    };
    table.openPanel({ title, content, onClose });
    Object.assign(panel, { game: table.state?.id, isOpen: true });
    announce(`${title}. ${idea}`);
  }
  if (!panel.isOpen) return;
  if (hadFocus) content.querySelector("button")?.focus();
  announce(lead + text);
  if (id === TUTORIAL && move) point(move);
  if (status === "solved" && id !== RETRY) settings.set(`lesson.${id}`, true);
}

onNewPosition(async () => {
  if (table.state?.kind !== "lesson") {
    if (panel.isOpen) table.closePanel();
    panel.game = "";
    return;
  }
  // The fair player judges moves that leave the answer, in all but the tutorial.
  if (table.state.moves > 0 && table.state.tag !== TUTORIAL) await ready(() => table.say(PREPARING));
  const marking = await ask("lesson", { method: "GET", quietly: true });
  if (marking) showMarking(marking);
});

export async function openLessons() {
  /** @type {{lessons: {id: string, group: string, title: string}[], mistakes: number}} */
  const { lessons, mistakes } = await api("GET", "/api/lessons");
  /** @param {{id: string, title: string}} lesson */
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
