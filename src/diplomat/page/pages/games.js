/** The game picker. */

import { api } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { counted } from "../shared/names.js";
import { loadFamily, queryFor, readHouseRules } from "./family.js";
import { grade, loadFigures, rateBars } from "./figures.js";
import { chooseHouseRules } from "./house-rules.js";
import { startPage } from "./page.js";
import { stillBoard } from "./picture.js";

/**
 * @param {import("./family.js").Relative} game
 * @param {import("./figures.js").Figures} figures
 * @param {string} deal the one in the thumbnail
 */
async function showGame(game, figures, deal) {
  const rates = figures.rates[game.key];
  const query = queryFor(game);
  const thumbnail = el("div", { class: "frame felt" });
  // Nine games have the same three controls, so each control names its game to a screen reader.
  const control = (
    /** @type {"a" | "button"} */ tag,
    /** @type {string} */ words,
    /** @type {import("../shared/dom.js").Attributes} */ more,
  ) => el(tag, { class: "button", "aria-label": `${words}: ${game.title}`, ...more }, words);
  const going = game.in_progress?.moves ? game.in_progress : null;
  const onclick = () => chooseHouseRules(game, figures, {});
  byId("games").append(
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
          href: going ? `/?id=${going.id}` : `/${query}`,
        }),
        control("button", "House rules", { type: "button", onclick }),
        control("a", "Rules", { href: `/rules${query}` }),
      ),
    ),
  );
  const opening = await api("POST", "/api/preview", { game: game.name, deal });
  stillBoard(thumbnail, opening, { layout: game.layout, label: `A deal of ${game.title}`, labels: false });
}

startPage(async () => {
  const [family, figures] = await Promise.all([loadFamily(), loadFigures()]);
  byId("method").hidden = !family.some(({ key }) => figures.rates[key]);
  await Promise.all(family.map((game, index) => showGame(game, figures, `${index + 1}`)));
  if (location.hash === "#house-rules") {
    const query = new URLSearchParams(location.search);
    const game = family.find(({ name }) => name === query.get("game")) ?? family[0];
    chooseHouseRules(game, figures, readHouseRules(game.house_rule_options, query));
  }
});
