/** The frame around the cards: the heading and the buttons. */

import { fromRoot, queryFor } from "../shared/addresses.js";
import { el, setText } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say, t } from "../shared/words.js";
import { lookThrough } from "./sheets/waste.js";

/** @import {GameState} from "../contract/types.js" */
/** @typedef {{label: string, icon: string, key?: string, run: () => unknown, repeats?: boolean}} Tool */

const tip = (/** @type {string} */ label, key = "") => (key ? t("tool-tip", { label, key: key.toUpperCase() }) : label);

/** @param {Tool} tool */
function toolButton({ label, icon: name, key, run, repeats }) {
  const attributes = {
    type: "button",
    class: "button quiet",
    title: tip(label, key),
    "aria-keyshortcuts": key,
    "data-repeats": repeats,
    onclick: () => run(),
  };
  return el("button", attributes, icon(name), el("span", { class: "tool-label" }, label));
}

/** @param {GameState} game */
function dealWords({ deal, kind, grade, day, challenge, attempt }) {
  if (kind === "lesson")
    return attempt?.kind === "puzzle" ? t("table-puzzle", { number: attempt.subject }) : t("table-lesson");
  if (kind === "practice") return t(deal ? "table-deal-practice" : "table-practice", { deal });
  if (!deal) return t("table-own-position");
  if (challenge) return t("table-deal-challenge", { deal });
  if (day) return t("table-deal-daily", { day, grade: grade ?? "none" });
  return grade ? t("table-deal-graded", { deal, grade }) : t("table-deal", { deal });
}

/**
 * @param {import("./parts.js").Parts} parts
 * @param {import("./table.js").Controls} controls
 * @param {() => void} openMenu
 */
export function createToolbar(parts, { undo, redo, restart, openNewGame, openKeySheet, openSettings }, openMenu) {
  const { element, find, events, queue, messages, session } = parts;
  const run = () => queue.enqueue(() => lookThrough(parts));
  const wasteButton = toolButton({ label: t("tool-waste"), icon: "eye", key: "s", run });
  const pilesButton = toolButton({ label: t("tool-piles"), icon: "eye", key: "s", run });
  pilesButton.hidden = true;
  const keysButton = toolButton({ label: t("tool-keys"), icon: "help", key: "?", run: openKeySheet });
  keysButton.classList.add("for-keys");
  const undoButton = toolButton({ label: t("tool-undo"), icon: "undo", key: "u", run: undo, repeats: true });
  const redoButton = toolButton({ label: t("tool-redo"), icon: "redo", key: "y", run: redo, repeats: true });
  const rulesLabel = el("span", { class: "tool-label" }, t("tool-rules"));
  const rulesLink = el("a", { class: "button quiet", href: fromRoot("/rules") }, icon("book"), rulesLabel);
  const restartButton = toolButton({ label: t("tool-restart"), icon: "restart", run: restart });
  restartButton.classList.add("when-wide");

  find("game-tools").append(
    toolButton({ label: t("tool-menu"), icon: "menu", run: openMenu }),
    toolButton({ label: t("tool-new"), icon: "plus", key: "n", run: openNewGame }),
    restartButton,
  );
  find("play-tools").append(wasteButton, pilesButton, undoButton, redoButton);
  find("more-tools").append(
    rulesLink,
    keysButton,
    toolButton({ label: t("tool-settings"), icon: "settings", run: openSettings }),
  );

  /** @param {Tool} tool */
  function addButton(tool) {
    const button = toolButton(tool);
    undoButton.before(button);
    return button;
  }

  /** @param {GameState} game */
  function showHeading(game) {
    const { name, has_stock: hasStock, heaps } = game.rules;
    const title = t("table-game", { game: name });
    const houseRules = game.rules.house_rule_words.map(say);
    setText(find("title"), title);
    setText(find("deal"), dealWords(game));
    find("house-rules").replaceChildren(...houseRules.map((words) => el("span", {}, words)));
    find("heading").classList.toggle("with-house-rules", houseRules.length > 0);
    if (element.isConnected) document.title = t("table-tab", { game: name, what: dealWords(game) });
    rulesLink.href = fromRoot(`/rules${queryFor(game.rules)}`);
    wasteButton.hidden = heaps || !hasStock;
    pilesButton.hidden = !heaps;
    messages.announce(t("table-opened", { about: [title, dealWords(game), ...houseRules], moves: game.moves }));
  }

  events.on("entered", () => session.state && showHeading(session.state));
  events.on("state", ({ state, cause }) => {
    if (cause === "open") showHeading(state);
    setText(find("moves"), t("count-moves", { count: state.moves }));
    // Not `disabled`: that would drop the focus, and a click made while a move is under way.
    undoButton.ariaDisabled = String(!state.can_undo);
    redoButton.ariaDisabled = String(!state.can_redo);
  });

  return { addButton };
}
