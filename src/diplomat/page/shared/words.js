/** Everything that the page says, in the player's language. The sentences are in locales/. */

import { createFormatter } from "./fluent.js";
import { language, locale } from "./language.js";

/** @import {Args} from "./fluent.js" */
/** @typedef {{id: string, args: Args}} Message */
/** @typedef {Record<string, (...children: (Node | string)[]) => Node>} Parts */

const PLAIN_TAGS = ["b", "em", "kbd", "code"];
/** Stands in for "<" in an argument, so that a player's own text is never read as a tag. */
const NOT_A_TAG = "\uE000";

let rowWord = "row";
let usualWord = "row";

const catalogue = await (await fetch(new URL(`../locales/${language}.json`, import.meta.url))).json();

/** The message with this id, as text. */
export const t = createFormatter(catalogue, locale, (word = usualWord) => (word === "row" ? rowWord : word));

/** @param {Message} message as the application sends it */
export const say = (message) => t(message.id, message.args);

/**
 * An error is worded to follow "error:" in a terminal. Here it stands alone.
 * @param {Message} message
 */
export const sayError = (message) => t("as-sentence", { text: say(message).replace(/\.$/, "") }).replace(/\?\.$/, "?");

/**
 * Sets what PILE and ROW call the piles of the game on the table.
 * @param {string} word the game's own, for messages that give no `$word`
 * @param {boolean} inColumns
 */
export function callPiles(word, inColumns) {
  usualWord = word;
  rowWord = inColumns ? "column" : "row";
}

/**
 * A message that holds tags, such as `<b>…</b>`, as nodes. Tags do not nest.
 * @param {string} id
 * @param {Args} [args]
 * @param {Parts} [parts] what to build for each tag of the message's own, such as a link
 */
export function rich(id, args = {}, parts = {}) {
  const guarded = JSON.parse(JSON.stringify(args).replaceAll("<", NOT_A_TAG));
  const restore = (/** @type {string} */ text) => text.replaceAll(NOT_A_TAG, "<");
  return t(id, guarded)
    .split(/(<[\w-]+>.*?<\/[\w-]+>)/s)
    .map((piece) => {
      const [, tag, inner] = piece.match(/^<([\w-]+)>(.*)<\/\1>$/s) ?? [];
      if (parts[tag]) return parts[tag](restore(inner));
      if (!PLAIN_TAGS.includes(tag)) return restore(inner ?? piece);
      return Object.assign(document.createElement(tag), { textContent: restore(inner) });
    });
}

/**
 * Fills markup in. `data-say` names an element's message, whose tags are its children with a
 * `data-part`. `data-say-aria-label` and the like name an attribute's.
 * @param {ParentNode} root
 */
export function fillWords(root) {
  for (const element of root.querySelectorAll("[data-say]")) {
    const children = [...element.querySelectorAll("[data-part]")].map((child) => [
      child.getAttribute("data-part"),
      (/** @type {string} */ text) => Object.assign(child, { textContent: text }),
    ]);
    element.replaceChildren(...rich(element.getAttribute("data-say") ?? "", {}, Object.fromEntries(children)));
  }
  for (const name of ["aria-label", "title", "placeholder", "alt"]) {
    for (const element of root.querySelectorAll(`[data-say-${name}]`)) {
      element.setAttribute(name, t(element.getAttribute(`data-say-${name}`) ?? ""));
    }
  }
}
