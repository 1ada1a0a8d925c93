/** The menu: everything that is not needed at every move. */

import { fromRoot, queryFor } from "../../shared/addresses.js";
import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { chooseFromMoves, findCard } from "../messages/reading.js";

/** @typedef {{label: string, icon: string, run?: () => unknown, href?: string}} Item */

/**
 * @param {import("../parts.js").Parts} parts
 * @param {import("../table.js").Controls} controls
 */
export function createMenu(parts, controls) {
  const { settings, board, session } = parts;
  const { play, togglePause, copyLink, goBack, challenge, compare, openKeySheet, openSettings } = controls;
  /** @type {Item[]} */
  const extraItems = [];

  /** @returns {Record<string, (Item | false)[]>} */
  function groups() {
    const { state } = session;
    const rules = state ? queryFor(state.rules) : "";
    const other = board.layout.name === "wings" ? "columns" : "wings";
    const mirrored = settings.get("mirrored");
    return {
      "This game": [
        !!state?.go_back && { label: "Back to the game you left", icon: "back", run: goBack },
        { label: "Rules", icon: "book", href: `/rules${rules}` },
        { label: controls.isPaused() ? "Resume" : "Pause", icon: "pause", run: togglePause },
        { label: "Copy link", icon: "link", run: copyLink },
        !!state?.can_challenge && { label: "Challenge a friend", icon: "flag", run: challenge },
        !!state?.challenge && { label: "Compare results", icon: "chart", run: compare },
        { label: "List the moves", icon: "list", run: () => chooseFromMoves(parts, play) },
        { label: "Find a card", icon: "search", run: () => findCard(parts) },
      ],
      Coach: extraItems,
      Table: [
        !state?.rules.heaps && {
          label: `Switch to ${other}`,
          icon: "wings",
          run: () => settings.set("layout", other),
        },
        {
          label: mirrored ? "Mirror for the right hand" : "Mirror for the left hand",
          icon: "mirror",
          run: () => settings.set("mirrored", !mirrored),
        },
        { label: "Settings", icon: "settings", run: openSettings },
        { label: "Keys", icon: "help", run: openKeySheet },
      ],
      More: [
        { label: "Strategy", icon: "bulb", href: "/strategy" },
        { label: "Other games", icon: "cards", href: `/games${rules}` },
        { label: "Statistics and history", icon: "chart", href: "/statistics" },
        { label: "Import and export", icon: "transfer", href: `/transfer?id=${state?.id ?? ""}` },
      ],
    };
  }

  function openMenu() {
    /** @param {Item} item */
    const entry = ({ label, icon: name, run, href }) => {
      const onclick = () => {
        sheet.close();
        run?.();
      };
      return href
        ? el("a", { class: "button quiet", href: fromRoot(href) }, icon(name), label)
        : el("button", { type: "button", class: "button quiet", onclick }, icon(name), label);
    };
    const sections = Object.entries(groups())
      .filter(([, items]) => items.length > 0)
      .map(([title, items]) => el("div", {}, el("h3", {}, title), ...items.map((item) => item && entry(item))));
    const sheet = openSheet("Menu", el("div", { class: "menu" }, ...sections));
    sheet.classList.add("menu-sheet");
  }

  return { openMenu, addMenuItem: (/** @type {Item} */ item) => void extraItems.push(item) };
}
