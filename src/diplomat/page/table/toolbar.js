/** The frame around the cards: the heading and the buttons. */

import { fromRoot, queryFor } from "../shared/addresses.js";
import { el, setText } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { counted } from "../shared/names.js";
import { spread } from "./sheets/spread.js";

/** @import {GameState} from "../contract/types.js" */
/** @typedef {{label: string, icon: string, key?: string, run: () => unknown, repeats?: boolean}} Tool */

/** @param {Tool} tool */
function toolButton({ label, icon: name, key, run, repeats }) {
  const attributes = {
    type: "button",
    class: "button quiet",
    title: key ? `${label} (${key.toUpperCase()})` : label,
    "aria-keyshortcuts": key,
    "data-repeats": repeats,
    onclick: () => run(),
  };
  return el("button", attributes, icon(name), el("span", { class: "tool-label" }, label));
}

/** @param {GameState} game */
function dealWords({ deal, kind, tag, day, challenge, puzzle }) {
  if (kind === "lesson") return puzzle ? `Puzzle ${puzzle}` : "Lesson";
  const number = deal ? `Deal ${deal}` : "Your position";
  if (kind === "practice") return `${number}, practice`;
  if (challenge) return `${number}, a challenge`;
  if (day) return `Daily deal ${day}`;
  return kind === "graded" && tag ? `${number}, ${tag}` : number;
}

/**
 * @param {import("./parts.js").Parts} parts
 * @param {import("./table.js").Controls} controls
 * @param {() => void} openMenu
 */
export function createToolbar(parts, { undo, redo, restart, openNewGame, openKeySheet, openSettings }, openMenu) {
  const { element, find, events, queue, messages, session } = parts;
  const look = toolButton({ label: "Spread", icon: "eye", key: "s", run: () => queue.enqueue(() => spread(parts)) });
  const undoButton = toolButton({ label: "Undo", icon: "undo", key: "u", run: undo, repeats: true });
  const redoButton = toolButton({ label: "Redo", icon: "redo", key: "y", run: redo, repeats: true });
  const rulesLabel = el("span", { class: "tool-label" }, "Rules");
  const rulesLink = el("a", { class: "button quiet", href: fromRoot("/rules") }, icon("book"), rulesLabel);
  const restartButton = toolButton({ label: "Restart", icon: "restart", run: restart });
  restartButton.classList.add("when-wide");

  find("game-tools").append(
    toolButton({ label: "Menu", icon: "menu", run: openMenu }),
    toolButton({ label: "New", icon: "plus", key: "n", run: openNewGame }),
    restartButton,
  );
  find("play-tools").append(look, undoButton, redoButton);
  find("more-tools").append(
    rulesLink,
    toolButton({ label: "Keys", icon: "help", key: "?", run: openKeySheet }),
    toolButton({ label: "Settings", icon: "settings", run: openSettings }),
  );

  /** @param {Tool} tool */
  function addButton(tool) {
    const button = toolButton(tool);
    undoButton.before(button);
    return button;
  }

  /** @param {GameState} game */
  function showHeading(game) {
    const { title, house_rule_words: houseRules, has_stock: hasStock, heaps } = game.rules;
    setText(find("title"), title);
    setText(find("deal"), dealWords(game));
    find("house-rules").replaceChildren(...houseRules.map((words) => el("span", {}, words)));
    find("heading").classList.toggle("with-house-rules", houseRules.length > 0);
    if (element.isConnected) document.title = `${title} · ${dealWords(game)}`;
    rulesLink.href = fromRoot(`/rules${queryFor(game.rules)}`);
    look.hidden = !hasStock && !heaps;
    const progress = game.moves ? `after ${counted(game.moves, "move")}` : "";
    messages.announce(`${[title, dealWords(game), ...houseRules, progress].filter(Boolean).join(", ")}.`);
  }

  events.on("entered", () => session.state && showHeading(session.state));
  events.on("state", ({ state, cause }) => {
    if (cause === "open") showHeading(state);
    setText(find("moves"), counted(state.moves, "move"));
    // Not `disabled`: that would drop the focus, and a click made while a move is under way.
    undoButton.ariaDisabled = String(!state.can_undo);
    redoButton.ariaDisabled = String(!state.can_redo);
  });

  return { addButton };
}
