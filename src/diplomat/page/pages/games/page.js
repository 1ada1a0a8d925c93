/** The game picker. */

import { fromRoot, queryFor } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { say, t } from "../../shared/words.js";
import { blurbOf, layoutOf, loadFamily, otherNames, readHouseRules } from "../common/family.js";
import { grade, hintsWin, loadFigures } from "../common/figures.js";
import { stillBoard } from "../common/picture.js";
import { chooseHouseRules } from "./house-rules.js";

/** @import {Described, FamilyMember} from "../../contract/types.js" */
/** @import {Page} from "../common/page.js" */
/** @typedef {Described & FamilyMember} Relative */

const MOST_LISTED = 3;

/** @param {Relative} game */
function unfinishedGames({ unfinished }) {
  if (unfinished.length === 0) return null;
  const entries = unfinished.map(({ id, name, moves, status }) => {
    const played = t(status === "left" ? "games-moves-left" : "games-moves", { count: moves });
    return el("li", {}, el("a", { href: fromRoot(`/?id=${id}`) }, say(name)), " · ", el("small", {}, played));
  });
  const older = entries.splice(MOST_LISTED);
  const more = el("details", {}, el("summary", {}, t("games-more", { count: older.length })), el("ul", {}, ...older));
  const heading = el("strong", {}, t("games-unfinished"));
  return el("div", { class: "going" }, heading, el("ul", {}, ...entries), older.length > 0 && more);
}

/**
 * The house rules that the address gives for this game: those of the table that led here.
 * @param {Page} page
 * @param {Relative} game
 */
function inPlay({ url: { searchParams: query } }, game) {
  return (query.get("game") ?? game.name) === game.name ? readHouseRules(game.house_rule_options, query) : {};
}

/**
 * @param {Page} page
 * @param {Relative} game
 * @param {import("../common/figures.js").Figures} figures
 * @param {string} deal the one in the thumbnail
 */
async function showGame(page, game, figures, deal) {
  const { host, find } = page;
  const rates = figures.rates[game.key];
  const classic = figures.rates.diplomat?.hints;
  const query = queryFor(game);
  const thumbnail = el("div", { class: "frame felt" });
  // Nine games have the same three controls, so each control names its game to a screen reader.
  const control = (
    /** @type {"a" | "button"} */ tag,
    /** @type {string} */ words,
    /** @type {import("../../shared/dom.js").Attributes} */ more,
  ) => el(tag, { class: "button", "aria-label": t("games-control", { words, game: game.name }), ...more }, words);
  const going = game.in_progress?.moves ? game.in_progress : null;
  const onclick = () => chooseHouseRules(page, game, figures, inPlay(page, game));
  find("games").append(
    el(
      "li",
      { class: "game panel", id: game.name },
      thumbnail,
      el(
        "div",
        { class: "heading-row" },
        el("h2", {}, t("game-title", { game: game.name })),
        rates?.hints && classic && el("span", { class: "tag" }, grade(rates.hints, classic)),
      ),
      el(
        "div",
        { class: "about" },
        el("p", {}, blurbOf(game)),
        game.other_names.length > 0 && el("p", { class: "note" }, otherNames(game)),
        unfinishedGames(game),
      ),
      hintsWin(rates),
      el(
        "div",
        { class: "actions" },
        control("a", t(going ? "games-resume" : "games-play"), {
          class: "button primary",
          href: fromRoot(going ? `/?id=${going.id}` : `/${query}`),
        }),
        control("button", t("games-house-rules"), { type: "button", onclick }),
        control("a", t("games-rules"), { href: fromRoot(`/rules${query}`) }),
      ),
    ),
  );
  const opening = await host.call("preview", { game: game.name, deal });
  stillBoard(thumbnail, opening, {
    layout: layoutOf(game),
    label: t("games-picture", { game: game.name }),
    labels: false,
  });
}

/** @param {Page} page */
export async function mount(page) {
  const { host, url, find } = page;
  const [described, { games }, figures] = await Promise.all([
    loadFamily(host),
    host.call("list_games", {}),
    loadFigures(),
  ]);
  const family = described.map((game, index) => ({ ...games[index], ...game }));
  find("method").hidden = !family.some(({ key }) => figures.rates[key]);
  await Promise.all(family.map((game, index) => showGame(page, game, figures, `${index + 1}`)));
  if (url.hash === "#house-rules") {
    const game = family.find(({ name }) => name === url.searchParams.get("game")) ?? family[0];
    chooseHouseRules(page, game, figures, inPlay(page, game));
  }
}
