/** The sheet that `?` opens. */

import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";

/** @import {GameState} from "../../contract/types.js" */
/** @typedef {[keys: string[], does: string]} Line */

/**
 * @param {GameState | null} state
 * @returns {Line[]}
 */
function pileLines(state) {
  const { piles = 8, pile_word: word = "row", runs = false } = state?.rules ?? {};
  const does = `Pick up the top card of that ${word}, or put the card down there`;
  /** @type {Line[]} */
  const lines = [[piles > 10 ? ["01", "–", `${piles}`] : ["1", "–", `${Math.min(piles, 9)}`], does]];
  if (piles === 10) lines.push([["0"], `The same for ${word} 10`]);
  if (runs) lines.push([["3", "3"], "The same number again takes one more card of a run"]);
  return lines;
}

/** @type {Record<string, (state: GameState | null) => Line[]>} */
const OPENING_LINES = {
  Moves: pileLines,
  Reading: () => [
    [["←", "↑", "→", "↓"], "Go from pile to pile"],
    [["Enter"], "Pick up, put down or draw, at that pile"],
  ],
};

/** @param {Line} line */
function entry([keys, does]) {
  const caps = keys.map((key) => (key === "–" ? key : el("kbd", {}, key)));
  return el("div", {}, el("dt", {}, ...caps), el("dd", {}, does));
}

/**
 * @param {Map<string, import("../input/keys.js").Command>} commands
 * @param {GameState | null} state
 */
export function openKeySheet(commands, state) {
  const listed = [...commands.values()].filter(({ does }) => does);
  const sections = [...new Set(listed.map(({ group }) => group ?? ""))].map((title) => {
    /** @type {Line[]} */
    const lines = listed
      .filter(({ group }) => group === title)
      .map(({ key, does = "" }) => [[key === "escape" ? "Esc" : key.toUpperCase()], does]);
    const all = [...(OPENING_LINES[title]?.(state) ?? []), ...lines];
    return el("div", {}, el("h3", {}, title), el("dl", { class: "keys" }, ...all.map(entry)));
  });
  const sheet = openSheet(
    "Keys",
    el("p", { class: "aside" }, "Without keys: drag a card, or tap it and then a pile. A double-click sends it up."),
    el("div", { class: "key-groups" }, ...sections),
  );
  sheet.classList.add("gives-way", "wide");
  sheet.dataset.key = "?";
}
