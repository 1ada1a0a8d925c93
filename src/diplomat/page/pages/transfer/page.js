/** The import and export page. */

import { createExport } from "./exporting.js";
import { setUpImport } from "./importing.js";
import { setUpMoving } from "./moving.js";

/** @param {import("../common/page.js").Page} page */
export async function mount(page) {
  const offerGames = createExport(page);
  addEventListener("backupimported", () => page.attempt(offerGames), { signal: page.signal });
  await Promise.all([setUpImport(page, offerGames), setUpMoving(page), offerGames()]);
}
