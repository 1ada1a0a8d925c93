/** Addresses. The page may be served from any folder, so each is resolved against that root. */

import { languages } from "./language.js";

const ROOT = new URL("../../", import.meta.url);

export const TABLE = "table";
/** The folders of pages/ that hold a page. */
export const PAGES = ["games", "rules", "strategy", "rates", "statistics", "progress", "transfer", "review"];

/** @param {string} address as the application writes them, such as `/rules?game=congress` */
export function fromRoot(address) {
  return ROOT.pathname + address.slice(1);
}

/**
 * A static host may show a page as `rules`, `rules/`, `rules.html` or `rules/index.html`. The site
 * also has a folder for each language, and one for each game's rules: `de/rules/congress/`.
 * @param {string} pathname
 */
function foldersOf(pathname) {
  const path = pathname.slice(ROOT.pathname.length).replace(/(^|\/)index(\.html)?$|\.html$/, "");
  const folders = path.split("/").filter(Boolean);
  return languages.includes(folders[0]) ? folders.slice(1) : folders;
}

/**
 * @param {URL | Location} url
 * @returns {string | undefined} nothing if it is no page of ours
 */
export function pageAt({ origin, pathname }) {
  if (origin !== ROOT.origin || !pathname.startsWith(ROOT.pathname)) return undefined;
  const [name, ...inner] = foldersOf(pathname);
  if (inner.length > (name === "rules" ? 1 : 0)) return undefined;
  return name ? PAGES.find((page) => page === name) : TABLE;
}

/**
 * @param {URL} url
 * @returns {string | undefined} the game whose rules it asks for
 */
export const gameAt = (url) => url.searchParams.get("game") ?? foldersOf(url.pathname)[1];

/** @param {string} address takes the place of the one on show, with no step for Back to undo */
export function replaceAddress(address) {
  const wanted = fromRoot(address);
  if (location.pathname + location.search + location.hash === wanted) return;
  history.replaceState(history.state, "", wanted);
  dispatchEvent(new Event("addresschange"));
}

/**
 * The query that names a game and its house rules, for the table, the picker or the rules page.
 * @param {Pick<import("../contract/types.js").RulesState, "name" | "house_rules">} rules
 */
export function queryFor({ name, house_rules }) {
  const settings = Object.entries(house_rules).map(([rule, value]) => [rule, String(value)]);
  return `?${new URLSearchParams([["game", name], ...settings])}`;
}
