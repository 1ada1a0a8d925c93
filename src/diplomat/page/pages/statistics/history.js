/** The list of past games, a page at a time. */

import { fromRoot } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { clockText, counted } from "../../shared/names.js";
import { numeral } from "../common/figures.js";
import { gameName, playedWhen } from "../common/past-game.js";

/** @import {Page} from "../common/page.js" */
/** @import {PastGame} from "../../contract/types.js" */

const PAGE_SIZE = 25;
const STATUS_WORDS = { playing: "In progress", won: "Won", left: "Left" };

/** @param {PastGame} game */
function entry(game) {
  const name = gameName(game);
  const details = [
    playedWhen(game),
    counted(game.moves, "move"),
    game.elapsed_ms >= 1000 && clockText(game.elapsed_ms / 1000),
    game.label,
    game.used_undo && "with undo",
    game.assisted && "with help",
  ];
  const link = (/** @type {string} */ href, /** @type {string} */ words) =>
    el("a", { class: "button", href: fromRoot(href), "aria-label": `${words}: ${name}` }, words);
  return el(
    "li",
    {},
    el("span", { class: `tag ${game.status}` }, STATUS_WORDS[game.status]),
    el("div", {}, el("strong", {}, name), el("small", {}, details.filter(Boolean).join(" · "))),
    el(
      "div",
      { class: "actions" },
      link(`/?id=${game.id}`, game.status === "won" ? "Open" : "Resume"),
      game.moves > 0 && link(`/review?id=${game.id}`, "Review"),
      link(`/transfer?id=${game.id}#export`, "Export"),
    ),
  );
}

/** @param {Page} page */
export function createHistory({ host, find }) {
  let latestRequest = 0;

  /**
   * @param {{key: string, status: string}} filter an empty text lets all through
   * @param {boolean} older add the next page, rather than start again
   */
  async function showHistory(filter, older) {
    const list = find("games");
    const offset = older ? list.children.length : 0;
    const wanted = { key: filter.key || undefined, status: filter.status || undefined, limit: PAGE_SIZE, offset };
    const request = ++latestRequest;
    const { total, games } = await host.call("history", wanted);
    if (request !== latestRequest) return;
    if (!older) list.replaceChildren();
    list.append(...games.map(entry));
    const shown = list.children.length;
    find("more").hidden = shown >= total;
    find("shown").textContent = total ? `Showing ${numeral(shown)} of ${numeral(total)}.` : "No such games.";
    if (older) list.children[offset]?.querySelector("a")?.focus();
  }

  return showHistory;
}
