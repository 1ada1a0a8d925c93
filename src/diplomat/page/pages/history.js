/** The list of past games, a page at a time. */

import { api } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { capital, clockText, counted } from "../shared/names.js";
import { reviewAddress } from "./extras.js";
import { numeral } from "./figures.js";
import { gameName, playedWhen } from "./past-game.js";

/** @typedef {import("./past-game.js").PastGame} PastGame */

const PAGE_SIZE = 25;
const STATUS_WORDS = { playing: "In progress", won: "Won", left: "Left" };

let latestRequest = 0;

/** @param {PastGame} game */
function entry(game) {
  const name = gameName(game);
  const details = [
    playedWhen(game),
    counted(game.moves, "move"),
    game.elapsed_ms >= 1000 && clockText(game.elapsed_ms / 1000),
    game.kind !== "normal" && capital([game.kind, game.tag].filter(Boolean).join(" ")),
    game.used_undo && "with undo",
    game.assisted && "with help",
  ];
  const link = (/** @type {string} */ href, /** @type {string} */ words) =>
    el("a", { class: "button", href, "aria-label": `${words}: ${name}` }, words);
  const review = reviewAddress(game);
  return el(
    "li",
    {},
    el("span", { class: `tag ${game.status}` }, STATUS_WORDS[game.status]),
    el("div", {}, el("strong", {}, name), el("small", {}, details.filter(Boolean).join(" · "))),
    el(
      "div",
      { class: "actions" },
      link(`/?id=${game.id}`, game.status === "won" ? "Open" : "Resume"),
      review && link(review, "Review"),
      link(`/transfer?id=${game.id}#export`, "Export"),
    ),
  );
}

/**
 * @param {{key: string, status: string}} filter an empty text lets all through
 * @param {boolean} older add the next page, rather than start again
 */
export async function showHistory(filter, older) {
  const list = byId("games");
  const offset = older ? list.children.length : 0;
  const narrowing = Object.entries(filter).filter(([, value]) => value);
  const query = new URLSearchParams([...narrowing, ["limit", `${PAGE_SIZE}`], ["offset", `${offset}`]]);
  const request = ++latestRequest;
  const { total, games } = await api("GET", `/api/history?${query}`);
  if (request !== latestRequest) return;
  if (!older) list.replaceChildren();
  list.append(...games.map(entry));
  const shown = list.children.length;
  byId("more").hidden = shown >= total;
  byId("shown").textContent = total ? `Showing ${numeral(shown)} of ${numeral(total)}.` : "No such games.";
  if (older) list.children[offset]?.querySelector("a")?.focus();
}
