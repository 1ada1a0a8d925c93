/** Leaving one game for another: a new deal, a restart, a deal by number, and the way back. */

import { Failure } from "../host/host.js";
import { fromRoot } from "../shared/addresses.js";
import { closeSheets, openSheet } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { actionButton } from "../shared/notices.js";

/** @import {Parts} from "./parts.js" */
/** @typedef {ReturnType<typeof createGames>} Games */

/** @param {Parts} parts */
export function createGames({ host, events: { on, emit }, queue: { enqueue }, messages, session }) {
  const { say, notice, dismiss } = messages;
  const { open, request } = session;
  /** Others may put more ways to start a game here. */
  const newGameSlot = el("div", { class: "new-game-slot" });
  /** The unfinished game that was on the table before this one. */
  let leftId = "";

  const sameRules = () => ({ game: session.state?.rules.name, house_rules: session.state?.rules.house_rules });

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

  function hasLeftGame() {
    return leftId !== "";
  }

  function goBack() {
    return leaveFor(() => open(`?id=${leftId}`));
  }

  async function copyLink() {
    if (!session.state?.link) return say("This game has no deal number. Export it to pass it on.");
    const link = new URL(fromRoot(session.state.link), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      say(`The link to deal ${session.state.deal} is copied.`, { tone: "good" });
    } catch {
      // A phone on a shared link has no clipboard access, since its page is not served over HTTPS.
      const field = el("input", { readonly: true, autofocus: true, value: link });
      openSheet("Link to this deal", el("label", { class: "field" }, "Copy it from here", field));
      field.select();
    }
  }

  function dealByNumberForm() {
    const number = el("input", { autocomplete: "off", "aria-describedby": "deal-problem" });
    const problem = el("p", { class: "problem", id: "deal-problem", role: "alert" });
    const deal = async () => {
      try {
        const dealt = await host.call("new_game", { ...sameRules(), deal: number.value.trim() });
        closeSheets();
        return dealt;
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        problem.textContent = error.message;
        number.ariaInvalid = "true";
        number.focus();
      }
    };
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      enqueue(() => request(deal));
    };
    return el(
      "div",
      {},
      el(
        "form",
        { class: "inline-form", onsubmit },
        el("label", { class: "field" }, "Deal number", number),
        el("button", { class: "button" }, "Open deal"),
      ),
      problem,
    );
  }

  function openNewGame() {
    if (!session.state) return;
    const random = actionButton({ label: "New deal", run: newDeal, primary: true });
    random.autofocus = true;
    const houseRules = `/games?game=${session.state.rules.name}#house-rules`;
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
          el("a", { class: "button", href: fromRoot("/games") }, "Other games"),
          el("a", { class: "button", href: fromRoot(houseRules) }, "House rules"),
        ),
      ),
    );
  }

  on("state", ({ state: next, previous, cause }) => {
    if (cause === "move") dismiss("left");
    if (cause !== "open") return;
    dismiss("left");
    if (next.id === leftId) leftId = "";
    if (!previous || previous.won || previous.kind === "lesson") return;
    if (!previous.can_undo && !previous.can_redo) return;
    leftId = previous.id;
    if (next.kind === "lesson") return;
    const actions = [{ label: "Go back", run: goBack }];
    notice("left", { text: "Your last game is kept.", actions });
  });

  return { newGameSlot, newDeal, restart, hasLeftGame, goBack, copyLink, openNewGame };
}
