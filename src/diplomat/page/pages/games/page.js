/** The game picker. */

import { fromRoot, queryFor } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { counted } from "../../shared/names.js";
import { loadFamily, readHouseRules } from "../common/family.js";
import { grade, loadFigures, rateBars } from "../common/figures.js";
import { stillBoard } from "../common/picture.js";
import { chooseHouseRules } from "./house-rules.js";

/** @import {Page} from "../common/page.js" */

const MOST_LISTED = 5;

/** @param {import("../common/family.js").Relative} game */
function unfinishedGames({ unfinished }) {
  if (unfinished.length === 0) return null;
  const entries = unfinished.map(({ id, title, moves }) =>
    el("li", {}, el("a", { href: fromRoot(`/?id=${id}`) }, title), " ", el("small", {}, counted(moves, "move"))),
  );
  const older = entries.splice(MOST_LISTED);
  const more = older.length > 0 && el("details", {}, el("summary", {}, `${older.length} more`), el("ul", {}, ...older));
  return el("div", { class: "going" }, el("strong", {}, "In progress"), el("ul", {}, ...entries), more);
}

/**
 * The house rules that the address gives for this game: those of the table that led here.
 * @param {Page} page
 * @param {import("../common/family.js").Relative} game
 */
function inPlay({ url: { searchParams: query } }, game) {
  return (query.get("game") ?? game.name) === game.name ? readHouseRules(game.house_rule_options, query) : {};
}

/**
 * @param {Page} page
 * @param {import("../common/family.js").Relative} game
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
  ) => el(tag, { class: "button", "aria-label": `${words}: ${game.title}`, ...more }, words);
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
        el("h2", {}, game.title),
        rates?.hints && classic && el("span", { class: "tag" }, grade(rates.hints, classic)),
      ),
      el(
        "div",
        { class: "about" },
        el("p", {}, game.blurb),
        game.other_names.length > 0 && el("p", { class: "note" }, `Also known as ${game.other_names.join(" or ")}.`),
        unfinishedGames(game),
      ),
      ...rateBars(rates),
      el(
        "div",
        { class: "actions" },
        control("a", going ? "Resume" : "Play", {
          class: "button primary",
          href: fromRoot(going ? `/?id=${going.id}` : `/${query}`),
        }),
        control("button", "House rules", { type: "button", onclick }),
        control("a", "Rules", { href: fromRoot(`/rules${query}`) }),
      ),
    ),
  );
  const opening = await host.call("preview", { game: game.name, deal });
  stillBoard(thumbnail, opening, { layout: game.layout, label: `A deal of ${game.title}`, labels: false });
}

/** @param {Page} page */
export async function mount(page) {
  const { host, url, find } = page;
  const [family, figures] = await Promise.all([loadFamily(host), loadFigures()]);
  find("method").hidden = !family.some(({ key }) => figures.rates[key]);
  await Promise.all(family.map((game, index) => showGame(page, game, figures, `${index + 1}`)));
  if (url.hash === "#house-rules") {
    const game = family.find(({ name }) => name === url.searchParams.get("game")) ?? family[0];
    chooseHouseRules(page, game, figures, inPlay(page, game));
  }
}
