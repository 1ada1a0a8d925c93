/** Leaving one game for another: a new deal, a restart, a deal by number, and the way back. */

import { Failure } from "../../host/host.js";
import { fromRoot, queryFor } from "../../shared/addresses.js";
import { closeSheets, openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { actionButton } from "../../shared/notices.js";
import { t } from "../../shared/words.js";
import { openTries } from "../sheets/tries.js";

/** @import {GameState} from "../../contract/types.js" */
/** @import {Parts} from "../parts.js" */
/** @typedef {ReturnType<typeof createGames>} Games */

/**
 * The part of a request for a new game that keeps the rules, and names the game that is left for it.
 * @param {GameState | null} game
 */
export function inPlaceOf(game) {
  return { game: game?.rules.name, house_rules: game?.rules.house_rules, instead_of: game?.id };
}

/** @param {string} text a challenge or a link, perhaps inside a whole message */
function pastedQuery(text) {
  if (/\bD1|challenge/.test(text)) return `?challenge=${encodeURIComponent(text)}`;
  return text.match(/\?\S*deal=\S+/)?.[0];
}

/** @param {Parts} parts */
export function createGames({ host, events: { on, emit }, queue: { enqueue }, messages, session }) {
  const { notice, dismiss } = messages;
  const { request } = session;
  /** Others may put more ways to start a game here. */
  const newGameSlot = el("div", { class: "new-game-slot" });

  const sameRules = () => inPlaceOf(session.state);

  /** @param {() => unknown} task */
  function leaveFor(task) {
    closeSheets();
    emit("input", {});
    return enqueue(task);
  }

  function newDeal() {
    return leaveFor(() => request(() => host.call("next_deal", sameRules())));
  }

  function restart() {
    return leaveFor(() => request(async (now) => now && host.call("restart", { game_id: now.id }), "open"));
  }

  /** @param {(now: GameState) => string | undefined} which */
  function resume(which) {
    const take = (/** @type {string | undefined} */ id) => (id ? host.call("resume_game", { game_id: id }) : null);
    return leaveFor(() => request(async (now) => now && take(which(now))));
  }

  const goBack = () => resume((now) => now.go_back?.id);

  /** @param {string} line */
  const choose = (line) => leaveFor(() => session.act({ type: "line", line }));

  const openLines = () => enqueue(() => session.state && openTries(session.state.lines, choose));

  function dealByNumberForm() {
    const number = el("input", {
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      "aria-describedby": "deal-problem",
    });
    const problem = el("p", { class: "problem", id: "deal-problem", role: "alert" });
    const deal = async () => {
      try {
        const typed = number.value.trim();
        const query = pastedQuery(typed);
        const dealt = await (query
          ? host.call("open", { query })
          : host.call("new_game", { ...sameRules(), deal: typed }));
        closeSheets();
        return dealt;
      } catch (error) {
        if (!(error instanceof Failure) || error.status === 0) throw error;
        complain(error.message);
      }
    };
    const complain = (/** @type {string} */ text) => {
      problem.textContent = text;
      number.ariaInvalid = "true";
      number.focus();
    };
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      if (number.value.trim()) enqueue(() => request(deal));
      else complain(t("new-game-type-first"));
    };
    return el(
      "div",
      {},
      el(
        "form",
        { class: "inline-form", onsubmit },
        el("label", { class: "field" }, t("new-game-number"), number),
        el("button", { class: "button" }, t("new-game-open")),
      ),
      problem,
    );
  }

  function openNewGame() {
    if (!session.state) return;
    const random = actionButton({ label: t("new-game-deal"), run: newDeal, primary: true });
    random.autofocus = true;
    const picker = `/games${queryFor(session.state.rules)}`;
    openSheet(
      t("new-game-title"),
      el(
        "div",
        { class: "stack" },
        el("div", { class: "pair" }, random, actionButton({ label: t("new-game-restart"), run: restart })),
        newGameSlot,
        dealByNumberForm(),
        el(
          "div",
          { class: "pair" },
          el("a", { class: "button", href: fromRoot(picker) }, t("new-game-other-games")),
          el("a", { class: "button", href: fromRoot(`${picker}#house-rules`) }, t("new-game-house-rules")),
        ),
      ),
    );
  }

  /**
   * What a player who has just come to this table, or restarted it, may want instead.
   * @param {GameState} now
   * @param {GameState | null} previous
   * @returns {{text: string, label: string, run: () => unknown} | undefined}
   */
  function wayBack(now, previous) {
    const isUntouched = !now.can_undo && !now.can_redo;
    const { win, lines } = now;
    const lastLine = lines.length > 0 && (previous?.id === now.id && previous.moves ? previous.line : lines.at(-1)?.id);
    if (now.kind === "lesson") return;
    if (now.status === "left")
      return { text: t("way-back-left"), label: t("way-back-resume"), run: () => resume(({ id }) => id) };
    if (win && !now.won) return { text: t("way-back-won"), label: t("way-back-see-win"), run: () => choose(win) };
    if (isUntouched && lastLine)
      return { text: t("way-back-restarted"), label: t("way-back"), run: () => choose(lastLine) };
    if (now.go_back && now.id !== previous?.id && (isUntouched || now.go_back.id === previous?.id))
      return { text: t("way-back-offer"), label: t("way-back"), run: goBack };
  }

  on("state", ({ state: now, previous, cause }) => {
    const hasMovedOn = now.revision !== previous?.revision || now.status !== previous.status;
    if (cause === "sync" && !hasMovedOn) return;
    dismiss("left");
    const isRestarted = now.begun && !now.can_undo && !now.can_redo;
    const offer = (cause === "open" || isRestarted || now.status === "left") && wayBack(now, previous);
    if (offer) notice("left", { text: offer.text, actions: [offer], rank: "offer" });
  });

  return { newGameSlot, newDeal, restart, goBack, openNewGame, openLines };
}
