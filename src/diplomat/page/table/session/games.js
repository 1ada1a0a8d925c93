/** Leaving one game for another: a new deal, a restart, a deal by number, and the way back. */

import { Failure } from "../../host/host.js";
import { fromRoot, queryFor } from "../../shared/addresses.js";
import { closeSheets, openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { actionButton } from "../../shared/notices.js";

/** @import {Parts} from "../parts.js" */
/** @typedef {ReturnType<typeof createGames>} Games */

/**
 * The part of a request for a new game that keeps the rules, and names the game that is left for it.
 * @param {import("../../contract/types.js").GameState | null} game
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
  const { open, request } = session;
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
    return leaveFor(() => request(() => host.call("new_game", sameRules())));
  }

  function restart() {
    return leaveFor(() => request(async (now) => now && host.call("restart", { game_id: now.id })));
  }

  function goBack() {
    return leaveFor(() => session.state?.go_back && open(`?id=${session.state.go_back.id}`));
  }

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
      else complain("Type a deal’s number first, such as 123, or paste a code.");
    };
    return el(
      "div",
      {},
      el(
        "form",
        { class: "inline-form", onsubmit },
        el("label", { class: "field" }, "Deal number or challenge code", number),
        el("button", { class: "button" }, "Open deal"),
      ),
      problem,
    );
  }

  function openNewGame() {
    if (!session.state) return;
    const random = actionButton({ label: "New deal", run: newDeal, primary: true });
    random.autofocus = true;
    const picker = `/games${queryFor(session.state.rules)}`;
    openSheet(
      "New game",
      el(
        "div",
        { class: "stack" },
        el("div", { class: "pair" }, random, actionButton({ label: "Restart this deal", run: restart })),
        newGameSlot,
        dealByNumberForm(),
        el(
          "div",
          { class: "pair" },
          el("a", { class: "button", href: fromRoot(picker) }, "Other games"),
          el("a", { class: "button", href: fromRoot(`${picker}#house-rules`) }, "House rules"),
        ),
      ),
    );
  }

  on("state", ({ state: next, previous, cause }) => {
    if (cause === "move") dismiss("left");
    if (cause !== "open") return;
    dismiss("left");
    const isUntouched = !next.can_undo && !next.can_redo;
    if (!next.go_back || next.kind === "lesson" || !(isUntouched || next.go_back.id === previous?.id)) return;
    const actions = [{ label: "Go back", run: goBack }];
    notice("left", { text: "Your last game is kept.", actions });
  });

  return { newGameSlot, newDeal, restart, goBack, openNewGame };
}
