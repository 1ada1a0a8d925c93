/** Puts the course and the puzzles at the table: their links, and the offer of the tutorial. */

import { isoDay } from "../../shared/days.js";
import { closeSheets } from "../../shared/dialog.js";
import { actionButton } from "../../shared/notices.js";
import { say, t } from "../../shared/words.js";
import { openChapter, openChapters } from "./chapters.js";
import { openPuzzleSheet } from "./puzzle-sheet.js";
import { followTasks } from "./task-panel.js";

/** @import {GameState, PartState} from "../../contract/types.js" */
/** @import {Table} from "../../table/table.js" */
/** @typedef {ReturnType<typeof createGuide>} Guide */

/**
 * The ways from one exercise to the next.
 * @param {Table} table
 */
function createGuide(table) {
  const { host } = table;

  /**
   * Each exercise is a step in the browser's history, so that Back returns to the one before.
   * @param {() => Promise<GameState>} send
   * @param {boolean} isLink the link that asked for it has made that step already
   */
  function begin(send, isLink) {
    closeSheets();
    return table.request(async () => {
      const state = await send();
      if (!isLink) history.pushState(null, "", location.href);
      return state;
    });
  }

  const guide = {
    /** What "Next puzzle" goes on with. */
    series: "any",
    /** Whether retrying was begun for one game, and so keeps to it. */
    retriesOneGame: false,

    /** @param {string} name */
    lesson: (name, isLink = false) => begin(() => host.call("begin_lesson", { name }), isLink),

    /** @param {string | null} game whose mistakes, or else any game's */
    retry(game, isLink = false) {
      guide.retriesOneGame = Boolean(game);
      return begin(() => host.call("begin_retry", { of_game: game }), isLink);
    },

    /** @param {string} choice as `begin_puzzle` takes it */
    async puzzle(choice, isLink = false) {
      const isBegun = await begin(() => host.call("begin_puzzle", { choice, today: isoDay(new Date()) }), isLink);
      if (isBegun && !/\d|daily/.test(choice)) guide.series = choice;
    },

    /**
     * @param {PartState} part
     * @param {import("../../shared/words.js").Message} title its chapter's
     */
    async part({ name, deal }, title) {
      if (!deal) return guide.lesson(name);
      if (!(await guide.open(`?deal=${deal}`))) return;
      table.notice("course", { text: t("course-deal-notice", { title: say(title) }) });
    },

    /** @param {string} query */
    open: (query) => begin(() => host.call("open", { query }), false),

    /** @param {string | null} game the player's own, if one is in progress */
    leave: (game) => (game ? guide.open(`?id=${game}`) : begin(() => host.call("next_deal", {}), false)),

    gentleDeal: () => begin(() => host.call("next_deal", { choice: "gentle" }), false),

    /** @param {string} [chapter] one to open; else all are listed */
    async course(chapter) {
      const course = await table.tryTo(() => host.call("read_course", {}));
      const found = course?.chapters.find(({ id }) => id === chapter);
      if (course && found) openChapter(guide, course, found);
      else if (course) openChapters(guide, course, chapter ? t("course-unknown-chapter") : "");
    },

    async puzzles() {
      const listing = await table.tryTo(() => host.call("list_puzzles", { today: isoDay(new Date()) }));
      if (listing) openPuzzleSheet(guide, listing);
    },
  };
  return guide;
}

/**
 * The offer stands until it is taken, turned down, or passed over by a move.
 * @param {Table} table
 * @param {Guide} guide
 */
function offerTutorial(table, guide) {
  const { settings } = table;
  let isOffering = false;

  function endOffer() {
    if (isOffering) settings.set("tutorialOffered", true);
    isOffering = false;
    table.dismiss("tutorial");
  }
  table.on("state", ({ state }) => (state.can_undo || state.attempt) && endOffer());

  return async function greet() {
    const { newcomer } = await table.host.call("coach_status", {}).catch(() => ({ newcomer: false }));
    if (!newcomer || settings.get("tutorialOffered") || table.state?.can_undo || table.state?.attempt) return;
    const actions = [{ label: t("tutorial-begin"), run: () => guide.lesson("tutorial"), primary: true }];
    isOffering = true;
    table.notice("tutorial", { text: t("tutorial-offer"), actions, onDismiss: endOffer, rank: "offer" });
  };
}

/**
 * @param {Table} table
 * @param {import("../questions.js").Questions} questions
 */
export function installCourse(table, questions) {
  const guide = createGuide(table);
  const greet = offerTutorial(table, guide);
  followTasks(table, questions, guide);

  /** For the card at the end of a game. It stays hidden unless that was a chapter's deal. */
  function wayBack() {
    const button = Object.assign(actionButton({ label: t("course-back"), run: guide.course }), { hidden: true });
    const deal = table.state?.deal;
    table.host.call("read_course", {}).then(
      ({ chapters }) => {
        button.hidden = !deal || !chapters.some(({ parts }) => parts.at(-1)?.deal === deal);
      },
      () => {},
    );
    return button;
  }
  table.addToVictory(wayBack, wayBack);
  table.on("state", () => table.dismiss("course"));
  table.on("arrived", ({ query }) => {
    const [lesson, puzzle, chapter] = ["lesson", "puzzle", "chapter"].map((name) => query.get(name));
    if (lesson === "retry") guide.retry(query.get("of"), true);
    else if (lesson) guide.lesson(lesson, true);
    else if (puzzle !== null) guide.puzzle(puzzle.trim() || "any", true);
    else if (chapter !== null || query.has("course")) guide.course(chapter ?? undefined);
    else greet();
  });

  return { openCourse: () => guide.course(), openPuzzles: guide.puzzles };
}
