/** "Can I still win?", on request or as a light, and the way back from a lost game. */

import { el } from "../shared/dom.js";
import { counted } from "../shared/names.js";

/** @import {Table} from "../table/table.js" */
/** @import {Questions} from "./questions.js" */

/** @type {Record<string, string>} */
const LIGHTS = { winnable: "Winnable", unwinnable: "Lost", unknown: "Could not tell", thinking: "Thinking" };
const SETTLE_MS = 120;

/**
 * @param {Table} table
 * @param {Questions} questions
 * @param {(player: "solver") => void} showMe
 */
export function createVerdicts(table, { ask, onNewPosition }, showMe) {
  const { settings, announce } = table;
  const word = el("span", { class: "light-word" });
  const light = el(
    "button",
    { type: "button", class: "button quiet light", hidden: true, onclick: () => canIStillWin() },
    el("span", { class: "light-dot", "aria-hidden": "true" }),
    el("span", { class: "light-words" }, word, " ", el("small", {}, "knowing the stock")),
  );
  /** The verdict on the position on the table, once it is in. */
  let known = "";
  let lastShown = "";
  let settling = 0;

  /** @param {string} verdict */
  function setLight(verdict) {
    light.dataset.verdict = verdict;
    word.textContent = LIGHTS[verdict];
  }

  async function updateLight() {
    const answer = await ask("verdict", { quietly: true });
    if (!answer) return;
    known = answer.verdict;
    setLight(known);
    if (lastShown && known !== lastShown) announce(`${LIGHTS[known]}, knowing the stock.`);
    lastShown = known;
  }

  function followPosition() {
    const state = table.state;
    clearTimeout(settling);
    light.hidden =
      !state?.stock_known || state.won || state.paused || state.kind === "lesson" || !settings.get("light");
    if (light.hidden) return;
    setLight(known || "thinking");
    if (!known) settling = setTimeout(updateLight, SETTLE_MS);
  }

  /** @param {string} verdict */
  function tellVerdict(verdict) {
    const back = table.state?.can_undo ? [{ label: "Go back to a winnable position", run: goBack, primary: true }] : [];
    if (verdict === "winnable") {
      const text = "Yes: knowing the order of the stock, this game can still be won.";
      table.notice("verdict", { text, actions: [{ label: "Show me", run: () => showMe("solver") }] });
    } else if (verdict === "unwinnable") {
      table.notice("verdict", { text: "This game is lost, even knowing the order of the stock.", actions: back });
    } else {
      const text =
        "Could not tell: knowing the order of the stock, the solver found neither a win nor a proof of loss.";
      table.notice("verdict", { text, actions: back });
    }
  }

  async function canIStillWin() {
    if (table.state?.won) return table.say("This game is won.");
    const verdict = known || (await ask("verdict"))?.verdict;
    if (verdict) tellVerdict(verdict);
  }

  async function goBack() {
    const found = await ask("last_winnable");
    const now = table.state?.moves ?? 0;
    if (!found) return;
    const { last_winnable: to, first_lost: firstLost, lost_at: lostAt } = found;
    if (to === now) return tellVerdict("winnable");
    if (to === null) {
      table.dismiss("verdict");
      const text =
        firstLost === 0
          ? "This game could not be won from the start."
          : "The solver found no win from any earlier move.";
      return table.say(text, { stay: true });
    }
    if (!(await table.act({ type: "goto", to }))) return;
    const why = lostAt ? ` Move ${lostAt} lost it.` : "";
    table.say(`Back ${counted(now - to, "move")}, to the last position known to be winnable.${why}`, {
      tone: "good",
      stay: true,
    });
  }

  table.slots.status.append(light);
  onNewPosition(() => {
    known = "";
    table.dismiss("verdict");
    followPosition();
  });
  settings.onChange(() => light.hidden === Boolean(settings.get("light")) && followPosition());

  return { canIStillWin, goBack };
}
