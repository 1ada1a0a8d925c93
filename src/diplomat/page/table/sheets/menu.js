/** The menu: everything that is not needed at every move. */

import { fromRoot, queryFor } from "../../shared/addresses.js";
import { openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/words.js";
import { chooseFromMoves, findCard } from "../messages/reading.js";
import { correctCard } from "./turned-card.js";

/** @typedef {{label: string, icon: string, run?: () => unknown, href?: string, forKeys?: boolean}} Item */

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
    const install = parts.host.site?.installer();
    return {
      "menu-this-game": [
        !!state?.go_back && { label: t("menu-go-back"), icon: "back", run: goBack },
        !!state?.lines.length && { label: t("lines-menu"), icon: "restart", run: controls.openLines },
        !!state?.named.length && { label: t("correct-title"), icon: "cards", run: () => correctCard(parts) },
        { label: t("tool-rules"), icon: "book", href: `/rules${rules}` },
        { label: controls.isPaused() ? t("table-resume") : t("table-pause"), icon: "pause", run: togglePause },
        { label: t("menu-copy-link"), icon: "link", run: copyLink },
        !!state?.can_challenge && { label: t("menu-challenge"), icon: "flag", run: challenge },
        !!state?.challenge && { label: t("menu-compare"), icon: "chart", run: compare },
        { label: t("menu-list-moves"), icon: "list", run: () => chooseFromMoves(parts, play) },
        { label: t("find-title"), icon: "search", run: () => findCard(parts) },
      ],
      "menu-coach": extraItems,
      "menu-table": [
        !state?.rules.heaps && {
          label: t(`menu-to-${other}`),
          icon: "wings",
          run: () => settings.set("layout", other),
        },
        {
          label: mirrored ? t("menu-right-hand") : t("menu-left-hand"),
          icon: "mirror",
          run: () => settings.set("mirrored", !mirrored),
        },
        { label: t("tool-settings"), icon: "settings", run: openSettings },
        { label: t("tool-keys"), icon: "help", run: openKeySheet, forKeys: true },
      ],
      "menu-more": [
        { label: t("menu-strategy"), icon: "bulb", href: "/strategy" },
        { label: t("menu-games"), icon: "cards", href: `/games${rules}` },
        { label: t("menu-statistics"), icon: "chart", href: "/statistics" },
        { label: t("progress-title"), icon: "star", href: "/progress" },
        { label: t("menu-transfer"), icon: "transfer", href: `/transfer?id=${state?.id ?? ""}` },
        { label: t("moving-heading"), icon: "transfer", href: "/transfer#moving" },
        !!install && { label: t("install-button"), icon: "plus", run: install },
      ],
    };
  }

  function openMenu() {
    /** @param {Item} item */
    const entry = ({ label, icon: name, run, href, forKeys }) => {
      const onclick = () => {
        sheet.close();
        run?.();
      };
      return href
        ? el("a", { class: "button quiet", href: fromRoot(href) }, icon(name), label)
        : el(
            "button",
            { type: "button", class: forKeys ? "button quiet for-keys" : "button quiet", onclick },
            icon(name),
            label,
          );
    };
    const sections = Object.entries(groups())
      .filter(([, items]) => items.length > 0)
      .map(([title, items]) => el("div", {}, el("h3", {}, t(title)), ...items.map((item) => item && entry(item))));
    const sheet = openSheet(t("tool-menu"), el("div", { class: "menu" }, ...sections));
    sheet.classList.add("menu-sheet");
  }

  return { openMenu, addMenuItem: (/** @type {Item} */ item) => void extraItems.push(item) };
}
