/** The statistics page: results for one set of rules or for all, above the history. */

import { replaceAddress } from "../../shared/addresses.js";
import { closeSheets, openSheet } from "../../shared/dialog.js";
import { el } from "../../shared/dom.js";
import { actionButton } from "../../shared/notices.js";
import { say, t } from "../../shared/words.js";
import { fact } from "../common/page.js";
import { createHistory } from "./history.js";
import { overview, results } from "./results.js";

/** @import {Page} from "../common/page.js" */
/** @import {StartedAfresh} from "../../contract/types.js" */

const EXPLAINED = "played won clean helped win-rate streak best-streak best-time fewest-moves time cards-up".split(" ");

/** @param {Page} page */
export async function mount(page) {
  const { host, url, find, attempt } = page;
  let [figures, latest] = await Promise.all([host.call("statistics", {}), host.call("history", { limit: 1 })]);
  const anyGames = latest.total > 0 || figures.rows.length > 0 || figures.deleted > 0;
  find(anyGames ? "something" : "nothing").hidden = false;
  if (!anyGames) return;

  const rules = /** @type {HTMLSelectElement} */ (find("rules"));
  const status = /** @type {HTMLSelectElement} */ (find("status"));
  const chosenRow = () => figures.rows.find(({ key }) => key === rules.value);
  const explained = EXPLAINED.map((figure) => fact(t(`statistics-${figure}`), t(`statistics-${figure}-counts`)));
  find("meaning-list").append(...explained);

  /** @param {string} wanted the key of the rules to choose, if they have figures */
  function showFigures(wanted) {
    const { rows, fresh_starts: starts } = figures;
    const options = rows.map((row) => new Option(say(row.title), row.key));
    rules.replaceChildren(new Option(t("statistics-all-games"), ""), ...options);
    rules.value = rows.some(({ key }) => key === wanted) ? wanted : "";
    const row = chosenRow();
    find("figures").replaceChildren(...(row ? results(row) : [overview(rows)]));
    const start = starts.find(({ key }) => !row || key === null || key === row.key);
    find("afresh-note").replaceChildren(...(start ? startedAfresh(start) : []));
    find("afresh").hidden = !(row ? [row] : rows).some(({ played }) => played > 0);
  }

  async function refresh() {
    figures = await host.call("statistics", {});
    showFigures(rules.value);
  }

  /** @param {() => Promise<unknown>} change */
  function changeCounting(change) {
    closeSheets();
    attempt(async () => {
      await change();
      await refresh();
      (find("afresh-note").querySelector("button") ?? rules).focus();
    });
  }

  /** @param {StartedAfresh} start */
  function startedAfresh({ id, title, at }) {
    const since = title ? t("statistics-afresh-since-one", { game: title, at }) : t("statistics-afresh-since", { at });
    const run = () => changeCounting(() => host.call("undo_fresh_start", { id }));
    return [el("span", {}, since), actionButton({ label: t("statistics-afresh-undo"), run })];
  }

  function offerFreshStart() {
    const row = chosenRow();
    /** @type {(label: string, key: string | null) => HTMLElement} */
    const choice = (label, key) =>
      actionButton({ label, run: () => changeCounting(() => host.call("start_afresh", { key })) });
    openSheet(
      t("statistics-afresh-title"),
      el("p", {}, t("statistics-afresh-about")),
      el(
        "div",
        { class: "actions" },
        row && choice(t("statistics-afresh-one", { game: row.title }), row.key),
        choice(t("statistics-afresh-all"), null),
      ),
    );
  }

  const showHistory = createHistory(page, refresh);
  const listGames = (older = false) => showHistory({ key: rules.value, status: status.value }, older);
  function showChoice(/** @type {string} */ key) {
    showFigures(key);
    return listGames();
  }
  rules.addEventListener("change", () => {
    replaceAddress(`/statistics?${new URLSearchParams({ key: rules.value })}`);
    attempt(() => showChoice(rules.value));
  });
  status.addEventListener("change", () => attempt(listGames));
  find("afresh").addEventListener("click", offerFreshStart);
  find("more").addEventListener("click", () => attempt(() => listGames(true)));
  await showChoice(url.searchParams.get("key") ?? latest.games[0]?.key ?? "");
}
