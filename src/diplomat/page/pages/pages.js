/** The pages beside the table. Each is a folder with its markup, its styles, and a `mount` that fills it in. */

import { fromRoot } from "../shared/addresses.js";
import { byId, el } from "../shared/dom.js";
import { loadStyle, loadText } from "../shared/files.js";
import { createNotices } from "../shared/notices.js";
import { fillWords } from "../shared/words.js";
import { footer, masthead } from "./common/masthead.js";
import { createPage } from "./common/page.js";

/** @import {Shell, View} from "../shared/shell.js" */
/** @import {Page} from "./common/page.js" */

/** @type {Record<string, {title: string, styles: string[], load: () => Promise<{mount: (page: Page) => Promise<unknown>}>}>} */
const PAGES = {
  games: { title: "Games", styles: ["games/games.css"], load: () => import("./games/page.js") },
  rules: { title: "Rules", styles: ["common/reading.css"], load: () => import("./rules/page.js") },
  strategy: { title: "Strategy", styles: ["common/reading.css"], load: () => import("./strategy/page.js") },
  statistics: {
    title: "Statistics",
    styles: ["common/chart.css", "statistics/statistics.css"],
    load: () => import("./statistics/page.js"),
  },
  transfer: { title: "Import and export", styles: ["transfer/transfer.css"], load: () => import("./transfer/page.js") },
  review: {
    title: "Review",
    styles: ["common/chart.css", "review/review.css"],
    load: () => import("./review/page.js"),
  },
};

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
 * @returns {Promise<View>}
 */
export async function loadPage(name, host, shell) {
  const { title, styles: own, load } = PAGES[name];
  // The markup goes first, since a failed fetch can be tried again and a failed import cannot.
  const main = parse(await loadText(`pages/${name}/page.html`));
  const sheets = ["common/pages.css", ...own].map((path) => loadStyle(`pages/${path}`));
  const [{ mount }, styles] = await Promise.all([load(), Promise.all(sheets)]);
  const shelf = el("div", { class: "notices", "aria-live": "polite" });
  main.prepend(shelf);
  return {
    elements: [masthead(name), main, ...(host.licences ? [footer(host.licences)] : [])],
    styles,
    async enter(url, signal) {
      document.title = `${title} · Diplomat`;
      shell.notices.follow(createNotices(shelf), signal);
      const page = createPage(host, shell, { main, url, signal });
      await page.attempt(() => mount(page));
      main.removeAttribute("aria-busy");
    },
  };
}
