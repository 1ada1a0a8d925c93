/** The static site's way in, in place of ../main.js. */

import { start } from "../start.js";
import { started } from "./engine.js";
import { siteHost } from "./host.js";
import { canStart, showStart } from "./start.js";

export const app = canStart() ? start(siteHost()) : null;

started.then(() => showStart("ready"));
