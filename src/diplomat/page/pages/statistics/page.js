/** The statistics page: results for one set of rules or for all, above the history. */

import { replaceAddress } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { capital, clockText } from "../../shared/names.js";
import { fullTitle } from "../common/family.js";
import { numeral, percent } from "../common/figures.js";
import { fact } from "../common/page.js";
import { createHistory } from "./history.js";
import { createProgress } from "./progress.js";

/** @import {Page} from "../common/page.js" */
/** @import {StatisticsRow} from "../../contract/types.js" */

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
/** @param {StatisticsRow} row */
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

/** @param {StatisticsRow} row */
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

/** @param {StatisticsRow[]} rows */
function overview(rows) {
  const panel = table(
    "Results by game",
    ["Game", "Played", "Won", "Won unaided", "Win rate", "Best streak"],
    rows.map((row) => [
      el("a", { href: `?${new URLSearchParams({ key: row.key })}` }, fullTitle(row)),
      ...[row.played, row.won, row.clean_won].map(whole),
      winRate(row),
      whole(row.best_streak),
    ]),
  );
  panel.classList.add("overview");
  return panel;
}

/** @param {Page} page */
export async function mount(page) {
  const { host, url, find, attempt } = page;
  const [{ rows, counts }, latest] = await Promise.all([
    host.call("statistics", {}),
    host.call("history", { limit: 1 }),
  ]);
  const anyGames = latest.total > 0 || rows.length > 0;
  find(anyGames ? "something" : "nothing").hidden = false;
  if (!anyGames) return;

  const rules = /** @type {HTMLSelectElement} */ (find("rules"));
  const status = /** @type {HTMLSelectElement} */ (find("status"));
  rules.append(new Option("All games", ""), ...rows.map((row) => new Option(fullTitle(row), row.key)));
  const wanted = url.searchParams.get("key") ?? latest.games[0]?.key;
  rules.value = rows.some(({ key }) => key === wanted) ? wanted : "";
  find("meaning-list").append(...Object.entries(counts).map(([figure, words]) => fact(nameOf(figure), words)));

  const [showHistory, showProgress] = [createHistory(page), createProgress(page)];
  const listGames = (older = false) => showHistory({ key: rules.value, status: status.value }, older);
  function showChoice() {
    const row = rows.find(({ key }) => key === rules.value);
    find("figures").replaceChildren(...(row ? results(row) : [overview(rows)]));
    return Promise.all([listGames(), showProgress(rules.value)]);
  }
  rules.addEventListener("change", () => {
    replaceAddress(`/statistics?${new URLSearchParams({ key: rules.value })}`);
    attempt(showChoice);
  });
  status.addEventListener("change", () => attempt(listGames));
  find("more").addEventListener("click", () => attempt(() => listGames(true)));
  await showChoice();
}
