/** Runs the page's own code with no browser: `node render.js PAGE`. reading.py is at the other end. */

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { parseHTML } from "linkedom";

const page = process.argv[2];
/** document.py puts the way to the site's root in place of this path. */
const ROOT = new URL("https://site.invalid/@root/");
const EXPORTS = `
  export { loadPage, READING } from "./pages/pages.js";
  export { gameAt, pageAt, PAGES, TABLE } from "./shared/addresses.js";
  export { nameOfLanguage } from "./shared/language.js";
  export { fillWords, t } from "./shared/words.js";`;
/** A board needs a screen to measure, so the pictures' frames stay empty. */
const NO_BOARD =
  "export function Board() { return new Proxy({}, { get: (_, name) => name === 'then' ? null : () => {} }) }";

const folder = mkdtempSync(join(tmpdir(), "diplomat-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const outfile = join(folder, "pages.mjs");
await build({
  stdin: { contents: EXPORTS, resolveDir: page },
  bundle: true,
  outfile,
  format: "esm",
  define: { "import.meta.url": JSON.stringify(`${ROOT}static/site/main.js`) },
  plugins: [
    { name: "no board", setup: ({ onLoad }) => onLoad({ filter: /board.board\.js$/ }, () => ({ contents: NO_BOARD })) },
  ],
});

const replies = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const catalogues = JSON.parse((await replies.next()).value);
const languages = Object.keys(catalogues);
const known = new Map();

async function call(name, request) {
  const line = JSON.stringify([name, request]);
  if (!known.has(line)) {
    console.log(line);
    known.set(line, replies.next());
  }
  return JSON.parse((await known.get(line)).value);
}

/** The page's modules, loaded afresh in a document of this language. */
function load(language) {
  const { document, Element, HTMLElement, Event } = parseHTML(
    `<html data-languages="${languages.join(" ")}"><head></head><body></body></html>`,
  );
  const read = (path) => (path.startsWith("locales/") ? catalogues[language] : readFileSync(join(page, path)));
  const fetch = async ({ pathname }) => new Response(read(pathname.split("/static/")[1]));
  const browser = { document, Element, HTMLElement, fetch, location: ROOT, navigator: { languages: [language] } };
  for (const [name, value] of Object.entries(browser)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  document.adoptNode = (node) => node;
  document.head.append = (link) => setTimeout(() => link.dispatchEvent(new Event("load")));
  return import(`${pathToFileURL(outfile)}?${language}`);
}

async function writeLanguage(language) {
  const { loadPage, READING, gameAt, pageAt, PAGES, TABLE, nameOfLanguage, fillWords, t } = await load(language);
  const homeOf = (name) => ROOT.pathname + (name === "en" ? "" : `${name}/`);
  const { games } = await call("describe_games", {});
  const relatives = games.slice(1).map(({ name }) => name);

  /** Links lead to the written pages of this language, where there are such. */
  function markup(element) {
    for (const link of element.querySelectorAll("a[href^='/']:not([hreflang])")) {
      const url = new URL(link.getAttribute("href"), ROOT);
      const [name, game] = [pageAt(url), gameAt(url)];
      if (name === "rules" && url.searchParams.size <= 1) {
        link.setAttribute("href", `${homeOf(language)}rules/${relatives.includes(game) ? `${game}/` : ""}${url.hash}`);
      } else if (name) {
        link.setAttribute("href", `${homeOf(language)}${name === TABLE ? "" : `${name}/`}${url.search}${url.hash}`);
      }
    }
    return element.outerHTML;
  }

  async function write(folder) {
    const url = new URL(folder, ROOT);
    const shell = { notices: { follow() {} }, settings: { get() {}, onChange() {} } };
    const view = await loadPage(pageAt(url), { call, licences: `${ROOT.pathname}licences.txt` }, shell, true);
    await view.enter(url, new AbortController().signal);
    for (const element of view.elements) element.setAttribute("data-built", "");
    return {
      title: document.title,
      description: view.elements[1].dataset.description,
      body: view.elements.map(markup).join(""),
      styles: view.styles.map(({ href }) => href.split("/static/")[1]),
    };
  }

  const unwritten = (title, description = "") => ({ title, description, body: "", styles: [] });
  const pages = { "": unwritten(t("start-title"), t("start-description")) };
  for (const name of PAGES) pages[`${name}/`] = unwritten(t("page-title", { page: t(`page-name-${name}`) }));
  for (const name of [...READING, ...relatives.map((game) => `rules/${game}`)]) {
    pages[`${name}/`] = await write(`${name}/`);
  }

  document.body.innerHTML = readFileSync(`${page}/site/start.html`, "utf8").replaceAll('="/', `="${ROOT.pathname}`);
  fillWords(document.body);
  const link = (href, text, more = "") => `<li><a href="${href}"${more}>${text.replaceAll("<", "&lt;")}</a></li>`;
  document.getElementById("start-games").innerHTML = relatives
    .map((game) => link(`${ROOT.pathname}rules/${game}`, t("game-title", { game })))
    .join("");
  document.getElementById("start-languages").innerHTML = languages
    .filter((name) => name !== language)
    .map((name) => link(homeOf(name), nameOfLanguage(name), ` lang="${name}" hreflang="${name}"`))
    .join("");
  const said = [...document.querySelectorAll("[data-say]")].map((it) => [it.dataset.say, it.textContent]);
  return {
    pages,
    start: markup(document.getElementById("start")),
    words: Object.fromEntries(said),
    lost: [t("page-title", { page: t("start-lost-title") }), t("start-lost"), t("page-play")],
  };
}

const written = {};
for (const language of languages) written[language] = await writeLanguage(language);
process.stdout.write(`${JSON.stringify(written)}\n`, () => process.exit());
