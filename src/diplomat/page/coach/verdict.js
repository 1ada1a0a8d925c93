/** "Can I still win?", on request or as a light, a longer look, and the way back from a lost game. */

import { Failure } from "../host/host.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";

/** @import {Table} from "../table/table.js" */
/** @import {Questions} from "./questions.js" */

const SETTLE_MS = 120;

/**
 * @param {Table} table
 * @param {Questions} questions
 * @param {((player: "solver") => void) & {stop: () => void}} showMe
 */
export function createVerdicts(table, { ask, onNewPosition }, showMe) {
  const { host, settings, announce } = table;
  const word = el("span", { class: "light-word" });
  const knowing = el("small", {}, t("verdict-knowing"));
  const light = el(
    "button",
    { type: "button", class: "button quiet light", hidden: true, onclick: () => canIStillWin() },
    el("span", { class: "light-dot", "aria-hidden": "true" }),
    el("span", { class: "light-words" }, word, " ", knowing),
  );
  /** The verdict on the position on the table, once it is in. */
  let known = "";
  let lastShown = "";
  let settling = 0;
  /** @type {AbortController | null} the longer look that is under way */
  let looking = null;

  const hasStock = () => Boolean(table.state?.rules.has_stock);
  const sentence = (/** @type {string} */ verdict) => t(`verdict-${verdict}`, { stock: hasStock() });

  /** @param {string} verdict */
  function setLight(verdict) {
    light.dataset.verdict = verdict;
    word.textContent = t("verdict-name", { verdict });
    knowing.hidden = !hasStock();
  }

  async function updateLight() {
    const answer = await ask("verdict", { quietly: true });
    if (!answer || known) return;
    known = answer.verdict;
    setLight(known);
    if (lastShown && known !== lastShown) announce(sentence(known));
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
    known = verdict;
    setLight(verdict);
    const offers = [
      verdict === "winnable" && { label: t("verdict-show-me"), run: () => showMe("solver") },
      verdict === "unknown" && { label: t("verdict-keep-looking"), run: keepLooking },
      verdict !== "winnable" && table.state?.can_undo && { label: t("verdict-go-back"), run: goBack },
    ];
    const actions = offers.flatMap((offer) => offer || []).map((offer, i) => ({ ...offer, primary: i === 0 }));
    showMe.stop(); // its bar would lie over the answer
    table.notice("verdict", { text: sentence(verdict), actions });
  }

  async function canIStillWin() {
    if (table.state?.won) return table.say(t("verdict-won"));
    if (looking) return;
    const verdict = known || (await ask("verdict"))?.verdict;
    if (verdict) tellVerdict(verdict);
  }

  /** The search goes on from where it stopped, until it can tell, is stopped, or has had a minute. */
  async function keepLooking() {
    const game_id = table.state?.id;
    if (!game_id || looking) return;
    looking = new AbortController();
    const { signal } = looking;
    const stop = () => host.call("stop_looking", { game_id }).catch(() => {});
    const leave = () => looking?.abort();
    let seconds = 0;
    const show = () => {
      const actions = [{ label: t("verdict-stop"), run: stop }];
      const text = t("verdict-looking", { seconds });
      table.notice("verdict", { text, actions, quiet: seconds++ > 0, onDismiss: leave });
    };
    show();
    const ticking = setInterval(show, 1000);
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      looking = null;
      table.dismiss("verdict");
      stop();
    });
    try {
      const { verdict } = await host.call("verdict", { game_id, longer: true }, { signal });
      if (signal.aborted) return;
      tellVerdict(verdict);
      if (verdict !== "unknown") await host.call("note_help", { game_id });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Failure)) throw error;
      table.notice("verdict", { text: error.message });
    } finally {
      clearInterval(ticking);
      if (looking?.signal === signal) looking = null;
    }
  }

  async function goBack() {
    const found = await ask("last_winnable");
    const now = table.state?.moves ?? 0;
    if (!found) return;
    const { last_winnable: to, first_lost: firstLost, lost_at: lostAt } = found;
    if (to === now) return tellVerdict("winnable");
    if (to === null) {
      return table.notice("verdict", { text: t(firstLost === 0 ? "verdict-never-winnable" : "verdict-no-way-back") });
    }
    if (!(await table.act({ type: "rescue", to }))) return;
    const said = [t("verdict-went-back", { moves: now - to }), lostAt && t("verdict-lost-by", { move: lostAt })];
    table.say(said.filter(Boolean).join(" "), { tone: "good", stay: true });
  }

  function forget() {
    known = "";
    looking?.abort();
    table.dismiss("verdict");
  }

  table.slots.status.append(light);
  table.on("entered", ({ signal }) => signal.addEventListener("abort", forget));
  onNewPosition(() => {
    forget();
    followPosition();
  });
  settings.onChange(() => light.hidden === Boolean(settings.get("light")) && followPosition());

  return { canIStillWin, keepLooking, goBack };
}
