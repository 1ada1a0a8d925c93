/** The list of past games, a page at a time. */

import { fromRoot } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { clockText } from "../../shared/names.js";
import { say, t } from "../../shared/words.js";
import { gameName, marksOf, playedWhen } from "../common/past-game.js";

/** @import {Page} from "../common/page.js" */
/** @import {PastGame} from "../../contract/types.js" */

const PAGE_SIZE = 25;

/** @param {PastGame} game */
function details(game) {
  const marks = marksOf(game);
  return [
    playedWhen(game),
    t("result-moves", { moves: game.moves }),
    game.status === "left" && t("contest-cards-up", { count: game.cards_up }),
    game.elapsed_ms >= 1000 && clockText(game.elapsed_ms / 1000),
    game.label && say(game.label),
    marks && t("result-marks", { marks }),
    game.other_lines > 0 && t("history-other-tries", { count: game.other_lines }),
  ].filter(Boolean);
}

/**
 * @param {Page} page
 * @param {() => Promise<unknown>} onDeletion the figures have changed
 */
export function createHistory({ host, go, find, attempt }, onDeletion) {
  let latestRequest = 0;

  /**
   * A deleted game keeps its place until the list is drawn again, so that a slip is one tap to undo.
   * @param {PastGame} game
   * @returns {HTMLElement}
   */
  function entry(game) {
    const name = gameName(game);
    /** @type {(tag: "a" | "button", action: string, more: object) => HTMLElement} */
    const control = (tag, action, more) =>
      el(tag, { class: "button", "aria-label": t("history-button", { action, game: name }), ...more }, action);
    /** @type {(action: string, address: string) => HTMLElement} */
    const link = (action, address) => control("a", action, { href: fromRoot(address) });
    /** @type {(action: string, step: () => Promise<unknown>, kind?: string) => HTMLElement} */
    const button = (action, step, kind = "") =>
      control("button", action, { type: "button", class: `button ${kind}`, onclick: () => attempt(step) });

    async function resume() {
      await host.call("resume_game", { game_id: game.id });
      go(`/?id=${game.id}`);
    }

    async function toggle() {
      await host.call("delete_game", { game_id: game.id, deleted: !game.deleted });
      const changed = entry({ ...game, deleted: !game.deleted });
      item.replaceWith(changed);
      /** @type {HTMLElement} */ (changed.querySelector(".actions > :last-child")).focus();
      await onDeletion();
    }

    const actions = game.deleted
      ? [button(t("history-bring-back"), toggle)]
      : [
          game.status === "left"
            ? button(t("history-resume"), resume)
            : link(t(game.status === "won" ? "history-open" : "history-resume"), `/?id=${game.id}`),
          game.moves > 0 && link(t("history-review"), `/review?id=${game.line}`),
          link(t("history-export"), `/transfer?id=${game.line}#export`),
          button(t("history-delete"), toggle, "quiet"),
        ];
    const state = game.deleted ? "deleted" : game.status;
    const item = el(
      "li",
      { class: state, "data-id": game.id },
      el("span", { class: `tag ${state}` }, t(`history-${state}`)),
      el("div", {}, el("strong", {}, name), el("small", {}, details(game).join(" · "))),
      el("div", { class: "actions" }, ...actions),
    );
    return item;
  }

  /**
   * @param {{key: string, status: string}} filter an empty text lets all through
   * @param {boolean} older add the next page, rather than start again
   */
  async function showHistory(filter, older) {
    const list = find("games");
    const stillListed = () => list.querySelectorAll(filter.status === "deleted" ? "li.deleted" : "li:not(.deleted)");
    const [before, offset] = older ? [list.children.length, stillListed().length] : [0, 0];
    const wanted = { key: filter.key || undefined, status: filter.status || undefined, limit: PAGE_SIZE, offset };
    const request = ++latestRequest;
    const { total, games } = await host.call("history", wanted);
    if (request !== latestRequest) return;
    if (!older) list.replaceChildren();
    list.append(...games.map(entry));
    const shown = stillListed().length;
    find("more").hidden = shown >= total;
    find("shown").textContent = total ? t("history-shown", { shown, total }) : t("history-none");
    if (older) /** @type {HTMLElement | null} */ (list.children[before]?.querySelector(".button"))?.focus();
  }

  return showHistory;
}
