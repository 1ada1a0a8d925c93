/** The game picker. */

import { fromRoot } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { counted } from "../../shared/names.js";
import { loadFamily, queryFor, readHouseRules } from "../common/family.js";
import { grade, loadFigures, rateBars } from "../common/figures.js";
import { stillBoard } from "../common/picture.js";
import { chooseHouseRules } from "./house-rules.js";

/** @import {Page} from "../common/page.js" */

/**
 * @param {Page} page
 * @param {import("../common/family.js").Relative} game
 * @param {import("../common/figures.js").Figures} figures
 * @param {string} deal the one in the thumbnail
 */
async function showGame(page, game, figures, deal) {
  const { host, find } = page;
  const rates = figures.rates[game.key];
  const query = queryFor(game);
  const thumbnail = el("div", { class: "frame felt" });
  // Nine games have the same three controls, so each control names its game to a screen reader.
  const control = (
    /** @type {"a" | "button"} */ tag,
    /** @type {string} */ words,
    /** @type {import("../../shared/dom.js").Attributes} */ more,
  ) => el(tag, { class: "button", "aria-label": `${words}: ${game.title}`, ...more }, words);
  const going = game.in_progress?.moves ? game.in_progress : null;
  const onclick = () => chooseHouseRules(page, game, figures, {});
  find("games").append(
    el(
      "li",
      { class: "game panel", id: game.name },
      thumbnail,
      el(
        "div",
        { class: "heading-row" },
        el("h2", {}, game.title),
        rates?.hints && el("span", { class: "tag" }, grade(rates.hints)),
      ),
      el(
        "div",
        { class: "about" },
        el("p", {}, game.blurb),
        game.other_names.length > 0 && el("p", { class: "note" }, `Also known as ${game.other_names.join(" or ")}.`),
        going && el("p", { class: "going" }, `In progress, after ${counted(going.moves, "move")}.`),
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
    const query = url.searchParams;
    const game = family.find(({ name }) => name === query.get("game")) ?? family[0];
    chooseHouseRules(page, game, figures, readHouseRules(game.house_rule_options, query));
  }
}
