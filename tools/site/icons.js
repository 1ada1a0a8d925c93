/** Draws the installed app's icons from the page's own: `node icons.js SVG FOLDER`. */

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [source, folder] = process.argv.slice(2);
await initWasm(readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));

const rounded = readFileSync(source, "utf8");
const [, ground] = rounded.match(/<rect [^>]*fill="([^"]+)"/);

/** For systems that cut out a shape of their own. The margin is in the icon's 64 units. */
function square(margin) {
  const side = 64 + 2 * margin;
  const box = `x="${-margin}" y="${-margin}" width="${side}" height="${side}"`;
  return rounded.replace(
    /viewBox="0 0 64 64">/,
    `viewBox="${-margin} ${-margin} ${side} ${side}"><rect ${box} fill="${ground}"/>`,
  );
}

for (const [name, svg, value] of [
  ["192", rounded, 192],
  ["512", rounded, 512],
  ["full-180", square(3), 180],
  ["full-512", square(11), 512],
]) {
  writeFileSync(`${folder}/${name}.png`, new Resvg(svg, { fitTo: { mode: "width", value } }).render().asPng());
}
