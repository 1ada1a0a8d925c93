/** Builds the page for a host: the table with its coach, and a router to the other pages. */

import { installCoach } from "./coach/coach.js";
import { relayNotices } from "./host/notices.js";
import { startRouter } from "./router.js";
import { byId } from "./shared/dom.js";
import { ignoreSecondTaps } from "./shared/double-taps.js";
import { createSettings } from "./shared/settings.js";
import { followTheme } from "./shared/theme.js";
import { fillWords } from "./shared/words.js";
import { createTable } from "./table/table.js";

/** @import {Host} from "./host/host.js" */
/** @import {Shell} from "./shared/shell.js" */

/** @param {Host} host */
export function start(host) {
  fillWords(document);
  const settings = createSettings(host);
  followTheme(settings);
  settings.load();
  ignoreSecondTaps();
  /** @type {Shell} */
  const shell = { settings, notices: relayNotices(host), go: (address) => router.go(address) };
  const table = createTable(host, shell, byId("table"));
  installCoach(table);
  const router = startRouter({
    table: table.view,
    load: async (name, isLanding) => (await import("./pages/pages.js")).loadPage(name, host, shell, isLanding),
    onFailure: (text) => shell.notices.post("page", text ? { text, rank: "trouble" } : null),
  });
  return { host, settings, table };
}
