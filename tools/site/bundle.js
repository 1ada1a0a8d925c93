/** Bundles the page's scripts and styles: `node bundle.js PAGE FOLDER GROUPS`. bundles.py says what GROUPS is. */

import { build } from "esbuild";

const [page, outdir, groups] = process.argv.slice(2);
const { modules, sheets, inline, joined } = JSON.parse(groups);
const usual = {
  absWorkingDir: page,
  outdir,
  outbase: page,
  bundle: true,
  minify: true,
  charset: "utf8",
  logLevel: "warning",
  target: ["chrome112", "firefox121", "safari16.4"],
};

/** @type {(name: string, lines: string[], options: object) => Promise<unknown>} */
function join(name, lines, options) {
  const stdin = { contents: lines.join("\n"), resolveDir: page, loader: name.split(".").at(-1) };
  return build({ ...usual, stdin, outdir: undefined, outfile: `${outdir}/${name}`, ...options });
}

await Promise.all([
  // A script that is cut short anywhere lacks what it exports, so the browser refuses it.
  build({
    ...usual,
    entryPoints: modules,
    format: "esm",
    banner: { js: "export{isWholeScript};" },
    footer: { js: "var isWholeScript;" },
  }),
  build({ ...usual, entryPoints: sheets }),
  // It must run in the browsers that it turns away.
  join(
    "inline.js",
    inline.map((file) => `import "./${file}";`),
    { format: "iife", target: "es2015" },
  ),
  ...Object.entries(joined).map(([name, files]) =>
    join(
      name,
      files.map((file) => `@import "./${file}";`),
    ),
  ),
]).catch(() => process.exit(1));
