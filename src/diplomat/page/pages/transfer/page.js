/** The import and export page. */

import { createExport } from "./exporting.js";
import { setUpImport } from "./importing.js";

/** @param {import("../common/page.js").Page} page */
export async function mount(page) {
  const offerGames = createExport(page);
  await Promise.all([setUpImport(page, offerGames), offerGames()]);
}
