/** The menu: everything that is not needed at every move. */

import { openSheet } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { settings } from "../shared/settings.js";
import { togglePause } from "./clock.js";
import { copyLink, goBack, hasLeftGame } from "./games.js";
import { openKeySheet } from "./key-sheet.js";
import { openSettings } from "./preferences.js";
import { chooseFromMoves, findCard } from "./reading.js";
import { board, state } from "./session.js";

/** @typedef {{label: string, icon: string, run?: () => unknown, href?: string}} Item */

/** @type {Item[]} */
export const extraItems = [];

export function rulesAddress() {
  const { name = "diplomat", house_rules: houseRules = {} } = state?.rules ?? {};
  return `/rules?${new URLSearchParams({ game: name, ...houseRules })}`;
}

/** @returns {Record<string, (Item | false)[]>} */
function groups() {
  const other = board.layout.name === "wings" ? "columns" : "wings";
  const mirrored = settings.get("mirrored");
  return {
    "This game": [
      hasLeftGame() && { label: "Back to the game you left", icon: "back", run: goBack },
      { label: "Rules", icon: "book", href: rulesAddress() },
      { label: state?.paused ? "Resume" : "Pause", icon: "pause", run: togglePause },
      { label: "Copy link", icon: "link", run: copyLink },
      { label: "List the moves", icon: "list", run: chooseFromMoves },
      { label: "Find a card", icon: "search", run: findCard },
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
      { label: "Other games", icon: "cards", href: "/games" },
      { label: "Statistics and history", icon: "chart", href: "/statistics" },
      { label: "Import and export", icon: "transfer", href: `/transfer?id=${state?.id ?? ""}` },
    ],
  };
}

export function openMenu() {
  /** @param {Item} item */
  const entry = ({ label, icon: name, run, href }) => {
    const onclick = () => {
      sheet.close();
      run?.();
    };
    return href
      ? el("a", { class: "button quiet", href }, icon(name), label)
      : el("button", { type: "button", class: "button quiet", onclick }, icon(name), label);
  };
  const sections = Object.entries(groups())
    .filter(([, items]) => items.length > 0)
    .map(([title, items]) => el("div", {}, el("h3", {}, title), ...items.map((item) => item && entry(item))));
  const sheet = openSheet("Menu", el("div", { class: "menu" }, ...sections));
  sheet.classList.add("menu-sheet");
}
