/** The figures of the statistics page: for one set of rules, or for all. */

import { el, svg } from "../../shared/dom.js";
import { clockText } from "../../shared/names.js";
import { rich, say, t } from "../../shared/words.js";
import { drawCurve } from "../common/chart.js";
import { fact } from "../common/page.js";

/** @import {CardsUp, StatisticsRow} from "../../contract/types.js" */

const NONE = "–";
const FOOT = 24;

/** @param {number | null} ms */
const time = (ms) => (ms === null ? NONE : clockText(ms / 1000));
/** @param {number | null} count */
const whole = (count) => (count === null ? NONE : t("statistics-number", { number: Math.round(count) }));
/** @param {{played: number, won: number}} counts */
const winRate = ({ played, won }) => (played ? t("statistics-share", { share: won / played }) : NONE);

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

/** @param {CardsUp} figures */
function cardsUp({ cards, average, best, points, games_a_point: games, first_at: first, last_at: last }) {
  const box = el("div", { class: "chart-box" });
  const values = points.length > 1 ? points : [points[0], points[0]];
  new ResizeObserver(() => {
    const { picture, scale } = drawCurve(box, { values, top: cards, format: whole, foot: FOOT });
    const [end, y] = [scale.x(values.length - 1), scale.y(0) + FOOT / 2 + 2];
    picture.append(
      svg("circle", { class: "spot", cx: end, cy: scale.y(values[values.length - 1]), r: 4.5 }),
      svg("text", { x: scale.x(0), y }, t("statistics-day", { at: first })),
      svg("text", { class: "last", x: end, y }, t("statistics-day", { at: last })),
    );
  }).observe(box);
  return el(
    "div",
    { class: "panel cards-up" },
    el("h2", {}, t("statistics-cards-up")),
    el("p", {}, ...rich("statistics-cards-up-figures", { average: Math.round(average), best, cards })),
    box,
    el("p", { class: "note" }, t("statistics-cards-up-points", { games })),
  );
}

/** @param {StatisticsRow} row */
export function results(row) {
  const { clean, helped } = row;
  const tiles = [
    fact(t("statistics-played"), whole(row.played)),
    fact(t("statistics-won"), whole(row.won)),
    fact(t("statistics-win-rate"), winRate(row)),
    fact(t("statistics-streak"), whole(row.streak)),
    fact(t("statistics-best-streak"), whole(row.best_streak)),
    fact(t("statistics-time"), time(row.time_ms)),
  ];
  const wins = table(
    t("statistics-wins-caption"),
    [t("statistics-figure"), t("statistics-clean-column"), t("statistics-helped-column")],
    [
      [t("statistics-wins"), whole(row.clean_won), whole(row.helped_won)],
      [t("statistics-best-time"), time(clean.best_ms), time(helped.best_ms)],
      [t("statistics-fewest-moves"), whole(clean.fewest_moves), whole(helped.fewest_moves)],
      [t("statistics-mean-time"), time(clean.mean_ms), time(helped.mean_ms)],
      [t("statistics-mean-moves"), whole(clean.mean_moves), whole(helped.mean_moves)],
    ],
  );
  const grades = table(
    t("statistics-grades-caption"),
    [t("statistics-deal"), t("statistics-played"), t("statistics-won"), t("statistics-win-rate")],
    row.by_grade.map((each) => [
      t("statistics-grade", { grade: each.grade ?? "" }),
      ...[each.played, each.won].map(whole),
      winRate(each),
    ]),
  );
  return [
    el("dl", { class: "tiles" }, ...tiles),
    ...(row.cards_up ? [cardsUp(row.cards_up)] : []),
    ...(row.by_grade.some(({ grade }) => grade) ? [grades] : []),
    wins,
  ];
}

/** @param {StatisticsRow[]} rows */
export function overview(rows) {
  const figures = ["game", "played", "won", "clean", "win-rate", "best-streak"];
  const panel = table(
    t("statistics-overview-caption"),
    figures.map((figure) => t(`statistics-${figure}`)),
    rows.map((row) => [
      el("a", { href: `?${new URLSearchParams({ key: row.key })}` }, say(row.title)),
      ...[row.played, row.won, row.clean_won].map(whole),
      winRate(row),
      whole(row.best_streak),
    ]),
  );
  panel.classList.add("overview");
  return panel;
}
