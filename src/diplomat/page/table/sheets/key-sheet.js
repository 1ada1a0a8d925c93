/** The sheet that `?` opens. */

import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";

/** @import {GameState} from "../../contract/types.js" */
/** @typedef {[keys: string[], does: string]} Line */

/**
 * @param {GameState | null} state
 * @returns {Line[]}
 */
function pileLines(state) {
  const { piles = 8, runs = false } = state?.rules ?? {};
  const does = t("keys-pile");
  /** @type {Line[]} */
  const lines = [[piles > 10 ? ["01", "–", `${piles}`] : ["1", "–", `${Math.min(piles, 9)}`], does]];
  if (piles === 10) lines.push([["0"], t("keys-tenth")]);
  if (runs) lines.push([["3", "3"], t("keys-run")]);
  return lines;
}

/** @type {Record<string, (state: GameState | null) => Line[]>} */
const OPENING_LINES = {
  moves: pileLines,
  reading: () => [
    [["←", "↑", "→", "↓"], t("keys-arrows")],
    [[t("keys-enter")], t("keys-at-pile")],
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
      .map(({ key, does = "" }) => [[key === "escape" ? t("keys-escape") : key.toUpperCase()], does]);
    const all = [...(OPENING_LINES[title]?.(state) ?? []), ...lines];
    return el("div", {}, el("h3", {}, t(`keys-group-${title}`)), el("dl", { class: "keys" }, ...all.map(entry)));
  });
  const sheet = openSheet(
    t("tool-keys"),
    el("p", { class: "aside" }, t("keys-without")),
    el("div", { class: "key-groups" }, ...sections),
  );
  sheet.classList.add("gives-way", "wide");
  sheet.dataset.key = "?";
}
