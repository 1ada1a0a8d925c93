/** The frame around the cards: the heading and the buttons. */

import { byId, el, setText } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { counted } from "../shared/names.js";
import { on } from "./events.js";
import { openNewGame, restart } from "./games.js";
import { openKeySheet } from "./key-sheet.js";
import { openMenu, rulesAddress } from "./menu.js";
import { announce } from "./messages.js";
import { redo, undo } from "./play.js";
import { openSettings } from "./preferences.js";
import { enqueue } from "./queue.js";
import { spread } from "./spread.js";

/** @import {State} from "./types.js" */
/** @typedef {{label: string, icon: string, key?: string, run: () => unknown}} Tool */

/** @param {Tool} tool */
function toolButton({ label, icon: name, key, run }) {
  const attributes = {
    type: "button",
    class: "button quiet",
    title: key ? `${label} (${key.toUpperCase()})` : label,
    "aria-keyshortcuts": key,
    onclick: () => run(),
  };
  return el("button", attributes, icon(name), el("span", { class: "tool-label" }, label));
}

const look = toolButton({ label: "Spread", icon: "eye", key: "s", run: () => enqueue(spread) });
const undoButton = toolButton({ label: "Undo", icon: "undo", key: "u", run: undo });
const redoButton = toolButton({ label: "Redo", icon: "redo", key: "y", run: redo });
const rulesLabel = el("span", { class: "tool-label" }, "Rules");
const rulesLink = el("a", { class: "button quiet", href: "/rules" }, icon("book"), rulesLabel);
const restartButton = toolButton({ label: "Restart", icon: "restart", run: restart });
restartButton.classList.add("when-wide");

byId("game-tools").append(
  toolButton({ label: "Menu", icon: "menu", run: openMenu }),
  toolButton({ label: "New", icon: "plus", key: "n", run: openNewGame }),
  restartButton,
);
byId("play-tools").append(look, undoButton, redoButton);
byId("more-tools").append(
  rulesLink,
  toolButton({ label: "Keys", icon: "help", key: "?", run: openKeySheet }),
  toolButton({ label: "Settings", icon: "settings", run: openSettings }),
);

/** @param {Tool} tool */
export function addButton(tool) {
  const button = toolButton(tool);
  undoButton.before(button);
  return button;
}

/** @param {State} game */
function dealWords({ deal, kind, tag }) {
  if (kind === "lesson") return "Lesson";
  const number = deal ? `Deal ${deal}` : "Your position";
  if (kind === "daily") return `Daily deal ${tag ?? ""}`.trim();
  if (kind === "practice") return `${number}, practice`;
  return kind === "graded" && tag ? `${number}, ${tag}` : number;
}

/** @param {State} game */
function showHeading(game) {
  const { title, house_rule_words: houseRules, has_stock: hasStock } = game.rules;
  setText(byId("title"), title);
  setText(byId("deal"), dealWords(game));
  byId("house-rules").replaceChildren(...houseRules.map((/** @type {string} */ words) => el("span", {}, words)));
  byId("heading").classList.toggle("with-house-rules", houseRules.length > 0);
  document.title = `${title} · ${dealWords(game)}`;
  rulesLink.href = rulesAddress();
  look.hidden = !hasStock;
  const progress = game.moves ? `after ${counted(game.moves, "move")}` : "";
  announce(`${[title, dealWords(game), ...houseRules, progress].filter(Boolean).join(", ")}.`);
}

on("state", ({ state, cause }) => {
  if (cause === "open") showHeading(state);
  setText(byId("moves"), counted(state.moves, "move"));
  // Not `disabled`: that would drop the focus, and a click made while a move is under way.
  undoButton.ariaDisabled = String(!state.can_undo);
  redoButton.ariaDisabled = String(!state.can_redo);
});
