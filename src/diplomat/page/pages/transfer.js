/** The import and export page. */

import { setUpExport } from "./exporting.js";
import { setUpImport } from "./importing.js";
import { startPage } from "./page.js";

startPage(() => Promise.all([setUpImport(setUpExport), setUpExport()]));
