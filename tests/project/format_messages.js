/** Formats the messages on standard input twice: as the page does, and with Fluent's own library. */

import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { createFormatter } from "../../src/diplomat/page/shared/fluent.js";

const [source, language] = process.argv.slice(2);
const locale = language === "en" ? "en-GB" : language;
const read = (name) => readFileSync(`${source}/locales/${name}`, "utf8");
const parsed = JSON.parse(read(`${language}.json`));
const ours = createFormatter(parsed, locale, (word = "row") => word);

// The functions are ours in both. The library parses, selects, refers and writes numbers.
const plain = (value) => (typeof value === "string" ? value : value?.value);
const call = (name) => (given, options) => {
  const named = Object.fromEntries(Object.entries(options).map(([key, value]) => [key, plain(value)]));
  parsed.call = { call: name, ...(given.length ? { of: { var: "it" } } : {}), with: named };
  const it = plain(given[0]);
  return ours("call", { it: name === "LIST" ? JSON.parse(it) : it, word: current.word });
};
const names = [...read(`${language}.json`).matchAll(/"call":"(\w+)"/g)].map(([, name]) => name);
const functions = Object.fromEntries(names.map((name) => [name, call(name)]));
const bundle = new FluentBundle(locale, { functions, useIsolating: false });
for (const file of readdirSync(`${source}/locales/${language}`)) {
  bundle.addResource(new FluentResource(read(`${language}/${file}`)));
}

let current = {};
const both = JSON.parse(readFileSync(0, "utf8")).map(([id, args]) => {
  current = args;
  const flat = Object.entries(args).map(([name, value]) => [
    name,
    Array.isArray(value) ? JSON.stringify(value) : value,
  ]);
  const theirs = bundle.formatPattern(bundle.getMessage(id).value, Object.fromEntries(flat));
  return [ours(id, args), theirs.replaceAll("\n", " ")];
});
console.log(JSON.stringify(both));
