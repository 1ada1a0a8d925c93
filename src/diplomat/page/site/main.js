/** The static site's way in, in place of ../main.js. */

import { start } from "../start.js";
import { started } from "./engine.js";
import { siteHost } from "./host.js";
import { withPrepared } from "./prepared.js";
import { canStart, showStart } from "./start.js";

function run() {
  const table = /** @type {HTMLTemplateElement} */ (document.getElementById("table-markup"));
  document.body.prepend(table.content);
  const running = start(withPrepared(siteHost()));
  document.documentElement.dataset.running = "";
  return running;
}

export const app = canStart() ? run() : null;

started.then(() => showStart("ready"));
