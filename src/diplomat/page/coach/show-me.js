/** Stepping through moves one at a time: the solver's win, the coach's own play, or a hint's plan. */

import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/words.js";
import { planArrows } from "./plan-arrows.js";

/** @import {Message, StageData} from "../contract/types.js" */
/** @import {Table} from "../table/table.js" */
/** @import {Questions} from "./questions.js" */
/** @typedef {"solver" | "fair" | "plan"} Player */
/** @typedef {{move: string, words: Message, reason: Message, number: number, of: number}} Coming */

/** By the names under which the setting is stored. @type {Record<string, number>} */
const PAUSES_MS = { Slow: 2200, Medium: 900, Fast: 300, Fastest: 0 };

/** @param {StageData[]} stages @returns {Coming[]} */
const oneByOne = (stages) =>
  stages.flatMap(({ moves, words, reason }) =>
    moves.map((move, index) => ({ move, words: words[index], reason, number: index + 1, of: moves.length })),
  );

/**
 * @param {string} label
 * @param {string} sign
 */
const labelled = (label, sign) => [icon(sign), el("span", { class: "label" }, label)];

class Demonstration {
  #coming;
  #playing = false;
  #closed = false;
  /** Whether the next change of position is its own move. */
  #isMoving = false;
  #timer = 0;
  #steps = Promise.resolve();
  #words = el("p");
  #bar;
  #toggle = el("button", { type: "button", class: "button", onclick: () => this.#run(!this.#playing) });

  /**
   * @param {Table} table
   * @param {Questions} questions
   * @param {Player} player
   * @param {StageData[]} stages
   * @param {(why: Message, isUndecided: boolean) => void} giveUp
   */
  constructor(table, questions, player, stages, giveUp) {
    this.table = table;
    this.questions = questions;
    this.player = player;
    this.giveUp = giveUp;
    this.#coming = oneByOne(stages);
    const onchange = () => table.settings.set("showSpeed", speed.value);
    const speeds = Object.keys(PAUSES_MS).map((value) =>
      el(
        "option",
        { value, selected: value === table.settings.get("showSpeed") },
        t(`show-speed-${value.toLowerCase()}`),
      ),
    );
    /** @type {HTMLSelectElement} */
    const speed = el("select", { "aria-label": t("show-speed"), onchange }, ...speeds);
    const stepper = { type: "button", class: "button", "data-repeats": true, onclick: () => this.#stepOnce() };
    const step = el("button", stepper, ...labelled(t("show-step"), "step"));
    const closer = { type: "button", class: "button quiet", onclick: () => this.close() };
    const isByHand = player === "plan";
    this.#bar = el(
      "section",
      { class: "notice demonstration", "aria-label": t(`show-title-${player}`) },
      this.#words,
      el(
        "div",
        { class: "actions" },
        !isByHand && this.#toggle,
        step,
        !isByHand && el("div", { class: "field" }, speed),
        el("button", closer, ...labelled(t("show-take-over"), "close")),
      ),
    );
    const shelf = table.slots.strip;
    shelf.insertBefore(this.#bar, shelf.querySelector(":scope > :not([data-rank=loss])"));
    const main = isByHand ? step : this.#toggle;
    main.classList.add("primary");
    if (isByHand) this.#inTurn(() => this.#look());
    this.#run(!isByHand);
    main.focus();
  }

  close() {
    if (this.#closed) return;
    this.#closed = true;
    this.pause();
    this.table.board.clearMarks();
    this.table.removeKeepingFocus(this.#bar);
  }

  pause() {
    this.#run(false);
  }

  /** What it shows belongs to the positions that it makes itself. */
  followPosition() {
    if (!this.#isMoving || this.table.state?.won) this.close();
    this.#isMoving = false;
  }

  /** @param {boolean} playing */
  #run(playing) {
    const starts = playing && !this.#playing;
    this.#playing = playing;
    this.#toggle.replaceChildren(...(playing ? labelled(t("show-pause"), "pause") : labelled(t("show-play"), "play")));
    if (!playing) clearTimeout(this.#timer);
    if (starts) this.#inTurn(() => this.#lookAndWait());
  }

  /** @param {() => Promise<unknown>} task */
  #inTurn(task) {
    this.#steps = this.#steps.then(async () => void (this.#closed || (await task())));
  }

  #stepOnce() {
    this.pause();
    this.#inTurn(() => this.#advance());
  }

  async #advance() {
    if (!(await this.#look())) return;
    this.#isMoving = true;
    const before = this.table.state?.moves ?? 0;
    const made = await this.questions.playMoves([this.#coming[0].move], false);
    this.#isMoving = false;
    if (!made) return this.pause();
    // With the stock's order unknown, automatic moves may have followed, and the rest may not fit.
    this.#coming = this.table.state?.moves === before + 1 ? this.#coming.slice(1) : [];
    await this.#lookAndWait();
  }

  async #lookAndWait() {
    if (!(await this.#look()) || !this.#playing) return;
    clearTimeout(this.#timer);
    const next = () => this.#inTurn(async () => this.#playing && this.#advance());
    this.#timer = setTimeout(next, PAUSES_MS[this.table.settings.get("showSpeed")] ?? PAUSES_MS.Medium);
  }

  /** Shows the next move, first asking for more if need be. If there is none, it closes. */
  async #look() {
    if (!this.#closed && this.#coming.length === 0) this.#coming = oneByOne(await this.#fetchStages());
    const [next] = this.#coming;
    if (!next) this.close();
    if (this.#closed || !this.table.state) return false;
    const { move, words, reason, number, of } = next;
    const [main, note] =
      this.player === "plan"
        ? [t("as-sentence", { text: words }), t("show-note-plan", { left: this.#coming.length })]
        : [t("show-reason", { reason, number, of }), t(`show-note-${this.player}`, { left: this.#coming.length })];
    this.#words.replaceChildren(
      el("span", { class: "coach-say" }, main),
      " ",
      el("small", { class: this.player }, note),
    );
    this.table.board.clearMarks();
    this.table.board.arrows(planArrows([move], this.table.state, "hint"));
    return true;
  }

  async #fetchStages() {
    if (this.player === "solver") {
      const found = await this.questions.ask("solution");
      if (!found || found.stages.length > 0) return found?.stages ?? [];
      const why = { id: `show-${found.verdict}`, args: { stock: this.table.state?.stock ?? 0 } };
      if (!this.#closed) this.giveUp(why, found.verdict === "unknown");
    } else if (this.player === "fair") {
      const hint = await this.questions.ask("advise");
      if (hint?.no_hint && !this.#closed) this.giveUp(hint.no_hint, hint.is_undecided);
      if (hint?.stage) return [hint.stage];
    }
    return [];
  }
}

/**
 * @param {Table} table
 * @param {Questions} questions
 * @param {(why: Message, isUndecided: boolean) => void} giveUp says that there is no way on
 */
export function createDemonstrations(table, questions, giveUp) {
  /** @type {Demonstration | undefined} */
  let latest;
  const stop = () => latest?.close();
  table.settings.define({ showSpeed: "Medium" });
  table.on("entered", ({ signal }) => signal.addEventListener("abort", stop));
  table.on("input", () => latest?.pause());
  questions.onNewPosition(() => latest?.followPosition());

  /**
   * @param {Player} player
   * @param {StageData[]} [stages] of a plan
   */
  function showMe(player, stages = []) {
    for (const notice of ["verdict", "hint"]) table.dismiss(notice);
    if (!questions.isInPlay()) return;
    table.say("");
    stop();
    latest = new Demonstration(table, questions, player, stages, giveUp);
  }

  return Object.assign(showMe, { stop });
}
