/** The statistics page: results for one set of rules or for all, above the history. */

import { api } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { capital, clockText } from "../shared/names.js";
import { mountProgress } from "./extras.js";
import { fullTitle } from "./family.js";
import { numeral, percent } from "./figures.js";
import { showHistory } from "./history.js";
import { attempt, fact, startPage } from "./page.js";

/** @typedef {Record<"best_ms" | "fewest_moves" | "mean_ms" | "mean_moves", number | null>} Bests */
/**
 * @typedef {Record<"played" | "won" | "clean_won" | "helped_won" | "streak" | "best_streak" | "time_ms", number> & {
 *   key: string, title: string, house_rule_words: string[], win_rate: number | null,
 *   clean: Bests | null, helped: Bests | null,
 * }} Row
 */

const NONE = "–";
/** @type {Record<string, string>} */
const FIGURE_NAMES = {
  clean_won: "Won unaided",
  helped_won: "Won with undo or help",
  clean: "Unaided",
  helped: "With undo or help",
  best_ms: "Best time",
  mean_ms: "Average time",
  mean_moves: "Average moves",
  time_ms: "Time played",
};

/** @param {string} figure */
const nameOf = (figure) => FIGURE_NAMES[figure] ?? capital(figure.replaceAll("_", " "));
/** @param {number | null} [ms] */
const time = (ms) => (typeof ms === "number" ? clockText(ms / 1000) : NONE);
/** @param {number | null} [count] */
const whole = (count) => (typeof count === "number" ? numeral(Math.round(count)) : NONE);
/** @param {Row} row */
const winRate = (row) => (row.win_rate === null ? NONE : percent(row.win_rate));

/**
 * @param {string} caption
 * @param {string[]} headings
 * @param {(string | Node)[][]} rows each begins with its own heading
 */
function table(caption, headings, rows) {
  const body = rows.map(([heading, ...cells]) =>
    el("tr", {}, el("th", { scope: "row" }, heading), ...cells.map((cell) => el("td", {}, cell))),
  );
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  return el(
    "div",
    { class: "panel scroller", role: "group", "aria-label": caption, tabindex: 0 },
    el("table", {}, el("caption", {}, caption), el("thead", {}, head), el("tbody", {}, ...body)),
  );
}

/** @param {Row} row */
function results(row) {
  const { clean, helped } = row;
  const tiles = [
    fact("Played", whole(row.played)),
    fact("Won", whole(row.won)),
    fact("Win rate", winRate(row)),
    fact("Streak", whole(row.streak)),
    fact("Best streak", whole(row.best_streak)),
    fact(nameOf("time_ms"), time(row.time_ms)),
  ];
  const wins = table(
    "Games won",
    ["Figure", nameOf("clean"), nameOf("helped")],
    [
      ["Wins", whole(row.clean_won), whole(row.helped_won)],
      ["Best time", time(clean?.best_ms), time(helped?.best_ms)],
      ["Fewest moves", whole(clean?.fewest_moves), whole(helped?.fewest_moves)],
      ["Average time of a win", time(clean?.mean_ms), time(helped?.mean_ms)],
      ["Average moves of a win", whole(clean?.mean_moves), whole(helped?.mean_moves)],
    ],
  );
  return [el("dl", { class: "tiles" }, ...tiles), wins];
}

/** @param {Row[]} rows */
function overview(rows) {
  return table(
    "Results by game",
    ["Game", "Played", "Won", "Won unaided", "Win rate", "Best streak"],
    rows.map((row) => [
      el("a", { href: `?${new URLSearchParams({ key: row.key })}` }, fullTitle(row)),
      ...[row.played, row.won, row.clean_won].map(whole),
      winRate(row),
      whole(row.best_streak),
    ]),
  );
}

startPage(async () => {
  /** @type {[{rows: Row[], counts: Record<string, string>}, {total: number, games: {key: string}[]}]} */
  const [{ rows, counts }, latest] = await Promise.all([
    api("GET", "/api/statistics"),
    api("GET", "/api/history?limit=1"),
  ]);
  const anyGames = latest.total > 0 || rows.length > 0;
  byId(anyGames ? "something" : "nothing").hidden = false;
  if (!anyGames) return;

  const rules = /** @type {HTMLSelectElement} */ (byId("rules"));
  const status = /** @type {HTMLSelectElement} */ (byId("status"));
  rules.append(new Option("All games", ""), ...rows.map((row) => new Option(fullTitle(row), row.key)));
  const wanted = new URLSearchParams(location.search).get("key") ?? latest.games[0]?.key;
  rules.value = rows.some(({ key }) => key === wanted) ? wanted : "";
  byId("meaning-list").append(...Object.entries(counts).map(([figure, words]) => fact(nameOf(figure), words)));

  const listGames = (older = false) => showHistory({ key: rules.value, status: status.value }, older);
  function showChoice() {
    const row = rows.find(({ key }) => key === rules.value);
    byId("figures").replaceChildren(...(row ? results(row) : [overview(rows)]));
    // A new host, so that charts still loading for the last choice land nowhere.
    const progress = el("section", { id: "progress" });
    byId("progress").replaceWith(progress);
    mountProgress(progress, { key: rules.value });
    return listGames();
  }
  rules.addEventListener("change", () => {
    history.replaceState(null, "", `?${new URLSearchParams({ key: rules.value })}`);
    attempt(showChoice);
  });
  status.addEventListener("change", () => attempt(listGames));
  byId("more").addEventListener("click", () => attempt(() => listGames(true)));
  await showChoice();
});
