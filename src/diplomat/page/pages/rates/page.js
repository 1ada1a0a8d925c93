/** The win rates, with their intervals. Every other page rounds them. */

import { fromRoot, queryFor } from "../../shared/addresses.js";
import { el } from "../../shared/dom.js";
import { say, t } from "../../shared/words.js";
import { loadFamily, readHouseRules } from "../common/family.js";
import { loadFigures, percent, rateBar } from "../common/figures.js";
import { fact, listContents } from "../common/page.js";

/** @import {Rates} from "../common/figures.js" */

const PLAYERS = /** @type {const} */ (["solver", "hints", "method", "greedy", "random"]);

/** @param {Rates} rates */
function bars(rates) {
  return PLAYERS.flatMap((player) => {
    const rate = rates[player];
    if (!rate) return [];
    const basis = t("rates-basis", { ...rate, low: percent(rate.low), high: percent(rate.high) });
    return rateBar(t(`rates-player-${player}`), rate, el("small", {}, basis));
  });
}

/** @param {import("../common/page.js").Page} page */
export async function mount(page) {
  const { host, find } = page;
  const [family, { rates }] = await Promise.all([loadFamily(host), loadFigures()]);
  const [classic] = family;

  /** @param {string} key such as `diplomat+redeals=1` */
  async function panel(key) {
    const [game, ...settings] = key.split("+");
    const house_rules = readHouseRules(classic.house_rule_options, new URLSearchParams(settings.join("&")));
    const { rules, title } = await host.call("preview", { game, house_rules });
    const heading = el("h3", {}, el("a", { href: fromRoot(`/rules${queryFor(rules)}`) }, say(title)));
    return el("div", { class: "panel stack" }, key !== classic.key && heading, ...bars(rates[key] ?? {}));
  }

  const keys = Object.keys(rates);
  const sections = {
    classic: keys.filter((key) => key === classic.key),
    relatives: keys.filter((key) => key !== classic.key && !key.includes("+")),
    "house-rules": keys.filter((key) => key.includes("+")),
  };
  for (const [id, own] of Object.entries(sections)) {
    find(id).append(el("div", { class: "rate-panels" }, ...(await Promise.all(own.map(panel)))));
    find(id).hidden = own.length === 0;
  }
  const measured = PLAYERS.filter((player) => keys.some((key) => rates[key]?.[player]));
  find("terms").append(
    ...measured.map((player) => fact(t(`rates-player-${player}`), t(`rates-about-${player}`))),
    fact(t("rates-interval"), t("rates-about-interval")),
    fact(t("rates-undecided"), t("rates-about-undecided")),
  );
  listContents(page, "h2");
}
