/** Watching the solver's win, or the coach's own play, with pause, step, speed and take over. */

import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { counted } from "../shared/names.js";
import { planArrows } from "./plan-arrows.js";

/** @import {Table} from "../table/table.js" */
/** @import {Questions} from "./questions.js" */

/** @type {Record<string, number>} */
const PAUSES_MS = { Slow: 2200, Medium: 900, Fast: 300, Fastest: 0 };
const PLAYERS = {
  solver: { title: "A solution", note: "Knowing the stock." },
  fair: { title: "The coach playing", note: "Seeing only what you see." },
};
/** @type {Record<string, string>} */
const NO_WAY = {
  fair: "Nothing helps: the coach finds no way to win from here.",
  unwinnable: "This game is lost, even knowing the order of the stock.",
  unknown: "The solver found no win in the time that it had.",
};

class Demonstration {
  /** @type {{move: string, reason: string}[]} */
  #coming = [];
  /** The revision of the game from which those moves can be made. */
  #revision = -1;
  #playing = false;
  #closed = false;
  #timer = 0;
  #steps = Promise.resolve();
  #reason = el("span", { class: "coach-say" });
  #bar;
  #listening;
  #left = el("span", {});
  #toggle = el("button", { type: "button", class: "button primary", onclick: () => this.#run(!this.#playing) });

  /**
   * @param {Table} table
   * @param {Questions} questions
   * @param {keyof typeof PLAYERS} player
   */
  constructor(table, questions, player) {
    this.table = table;
    this.questions = questions;
    this.player = player;
    const { title, note } = PLAYERS[player];
    const onchange = () => table.settings.set("showSpeed", speed.value);
    const speeds = Object.keys(PAUSES_MS).map((name) =>
      el("option", { selected: name === table.settings.get("showSpeed") }, name),
    );
    /** @type {HTMLSelectElement} */
    const speed = el("select", { "aria-label": "Speed", onchange }, ...speeds);
    const step = { type: "button", class: "button", "data-repeats": true, onclick: () => this.#stepOnce() };
    this.#bar = el(
      "section",
      { class: "notice stays demonstration", "aria-label": title },
      el("p", {}, this.#reason, " ", el("small", {}, this.#left, note)),
      el(
        "div",
        { class: "actions" },
        this.#toggle,
        el("button", step, icon("step"), "Step"),
        el("div", { class: "field" }, speed),
        el("button", { type: "button", class: "button", onclick: () => this.close() }, "Take over"),
      ),
    );
    this.#listening = [
      table.on("input", () => this.#run(false)),
      table.on("state", ({ cause, state }) => (cause === "open" || state.won) && this.close()),
    ];
    table.slots.strip.prepend(this.#bar);
    this.#run(true);
    this.#toggle.focus();
  }

  close() {
    this.#closed = true;
    this.#run(false);
    this.table.board.clearMarks();
    this.table.removeKeepingFocus(this.#bar);
    for (const stop of this.#listening) stop();
  }

  /** @param {boolean} playing */
  #run(playing) {
    const starts = playing && !this.#playing;
    this.#playing = playing;
    this.#toggle.replaceChildren(icon(playing ? "pause" : "play"), playing ? "Pause" : "Play");
    if (!playing) clearTimeout(this.#timer);
    if (starts) this.#inTurn(() => this.#lookAndWait());
  }

  /** @param {() => Promise<unknown>} task */
  #inTurn(task) {
    this.#steps = this.#steps.then(async () => void (this.#closed || (await task())));
  }

  #stepOnce() {
    this.#run(false);
    this.#inTurn(() => this.#advance());
  }

  async #advance() {
    if (!(await this.#look()) || this.#closed) return;
    const [{ move }] = this.#coming.splice(0, 1);
    const made = await this.questions.playMoves([move], false);
    if (!made) return this.#run(false);
    // With the stock's order unknown, automatic moves may have followed.
    if (this.table.state?.stock_known) this.#revision++;
    if (!this.#closed) await this.#lookAndWait();
  }

  async #lookAndWait() {
    if (!(await this.#look()) || !this.#playing) return;
    clearTimeout(this.#timer);
    const next = () => this.#inTurn(async () => this.#playing && this.#advance());
    this.#timer = setTimeout(next, PAUSES_MS[this.table.settings.get("showSpeed")] ?? PAUSES_MS.Medium);
  }

  /** Shows the next move, first asking for more if need be. False if there is none. */
  async #look() {
    if (this.#revision !== this.table.state?.revision || this.#coming.length === 0) await this.#fetchMoves();
    const [next] = this.#coming;
    if (!next || !this.table.state || this.#closed) {
      this.#run(false);
      return false;
    }
    this.#reason.textContent = next.reason;
    this.#left.textContent = this.player === "solver" ? `${counted(this.#coming.length, "move")} to go. ` : "";
    this.table.board.clearMarks();
    this.table.board.arrows(planArrows([next.move], this.table.state, "hint"));
    return true;
  }

  async #fetchMoves() {
    const answer = await this.questions.ask(this.player === "solver" ? "solution" : "hint");
    const stages = answer && "stages" in answer ? answer.stages : answer?.stage ? [answer.stage] : [];
    this.#coming = stages.flatMap(({ moves, reason }) => moves.map((move) => ({ move, reason })));
    this.#revision = this.table.state?.revision ?? -1;
    if (!answer || stages.length > 0) return;
    this.#reason.textContent = NO_WAY["verdict" in answer ? answer.verdict : "fair"];
    this.#left.textContent = "";
    this.table.announce(this.#reason.textContent);
  }
}

/**
 * @param {Table} table
 * @param {Questions} questions
 */
export function createDemonstrations(table, questions) {
  /** @type {Demonstration | undefined} */
  let latest;
  table.settings.define({ showSpeed: "Medium" });
  table.on("entered", ({ signal }) => signal.addEventListener("abort", () => latest?.close()));

  /** @param {keyof typeof PLAYERS} player */
  return function showMe(player) {
    table.dismiss("verdict");
    if (table.state?.won) return table.say("This game is won.");
    if (table.state?.paused) return table.say("The game is paused.");
    table.say("");
    latest?.close();
    latest = new Demonstration(table, questions, player);
  };
}
