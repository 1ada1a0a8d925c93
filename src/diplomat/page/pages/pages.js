/** The pages beside the table. Each is a folder with its markup, its styles, and a `mount` that fills it in. */

import { fromRoot } from "../shared/addresses.js";
import { byId, el } from "../shared/dom.js";
import { loadStyle, loadText } from "../shared/files.js";
import { createNotices } from "../shared/notices.js";
import { callPiles, fillWords, t } from "../shared/words.js";
import { footer, masthead } from "./common/masthead.js";
import { createPage } from "./common/page.js";

/** @import {Shell, View} from "../shared/shell.js" */
/** @import {Page} from "./common/page.js" */

/** @type {Record<string, {styles: string[], load: () => Promise<{mount: (page: Page) => Promise<unknown>}>}>} */
const PAGES = {
  games: { styles: ["games/games.css"], load: () => import("./games/page.js") },
  rules: { styles: ["common/reading.css"], load: () => import("./rules/page.js") },
  strategy: { styles: ["common/reading.css", "strategy/strategy.css"], load: () => import("./strategy/page.js") },
  rates: { styles: ["common/reading.css", "rates/rates.css"], load: () => import("./rates/page.js") },
  statistics: { styles: ["common/chart.css", "statistics/statistics.css"], load: () => import("./statistics/page.js") },
  progress: { styles: ["common/chart.css", "progress/progress.css"], load: () => import("./progress/page.js") },
  transfer: { styles: ["transfer/transfer.css"], load: () => import("./transfer/page.js") },
  review: { styles: ["common/chart.css", "review/review.css"], load: () => import("./review/page.js") },
};
/** These owe nothing to a player's games, so the site's build writes them out. */
export const READING = ["rules", "strategy", "rates"];

/** @param {string} markup a page.html, whose links begin with `/` */
function parse(markup) {
  const template = el("template");
  template.innerHTML = markup;
  fillWords(template.content);
  for (const link of template.content.querySelectorAll("a[href^='/']")) {
    link.setAttribute("href", fromRoot(link.getAttribute("href") ?? ""));
  }
  return document.adoptNode(byId("main", template.content));
}

/**
 * @param {string} name
 * @param {import("../host/host.js").Host} host
 * @param {Shell} shell
 * @param {boolean} [isLanding] it is the first page that the visitor sees
 * @returns {Promise<View>}
 */
export async function loadPage(name, host, shell, isLanding = false) {
  const { styles: own, load } = PAGES[name];
  if (isLanding) callPiles("row", true); // as a newcomer's table has them
  // The markup goes first, since a failed fetch can be tried again and a failed import cannot.
  const main = parse(await loadText(`pages/${name}/page.html`));
  const sheets = ["common/pages.css", ...own].map((path) => loadStyle(`pages/${path}`));
  const [{ mount }, styles] = await Promise.all([load(), Promise.all(sheets)]);
  const shelf = el("div", { class: "notices", "aria-live": "polite" });
  main.prepend(shelf);
  if (READING.includes(name)) Object.assign(main.dataset, { reads: "", description: t(`page-about-${name}`) });
  return {
    elements: [masthead(name, isLanding), main, ...(host.licences ? [footer(host.licences)] : [])],
    styles,
    async enter(url, signal) {
      document.title = t("page-title", { page: t(`page-name-${name}`) });
      shell.notices.follow(createNotices(shelf), signal);
      const page = createPage(host, shell, { main, url, signal });
      await page.attempt(() => mount(page));
      main.removeAttribute("aria-busy");
    },
  };
}
