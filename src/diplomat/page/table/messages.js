/** Words for the player: the message line, announcements, and notices that offer a choice. */

import { byId, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @import {Action} from "./types.js" */

const SHORTEST_MS = 6000;
const MS_PER_LETTER = 90;

const strip = byId("strip");
const line = byId("message");
const announcer = byId("announcer");
const shelf = byId("notices");
/** @type {Map<string, {text: string, element: HTMLElement}>} */
const notices = new Map();
/** @type {string[]} */
let unspoken = [];
let fade = 0;

/**
 * For screen readers only. All that one action has to say makes one announcement.
 * @param {string} text
 */
export function announce(text) {
  if (!text || unspoken.some((earlier) => earlier.includes(text))) return;
  if (unspoken.push(text) > 1) return;
  queueMicrotask(() => {
    // A new element, so that the same words twice are spoken twice.
    announcer.replaceChildren(el("span", {}, unspoken.join(" ")));
    unspoken = [];
  });
}

/**
 * @param {string} text
 * @param {{tone?: "plain" | "good" | "bad", stay?: boolean}} [how] stay: until the next position
 */
export function say(text, { tone = "plain", stay = false } = {}) {
  clearTimeout(fade);
  line.textContent = text;
  line.dataset.tone = tone;
  announce(text);
  if (text && !stay) fade = setTimeout(() => say(""), SHORTEST_MS + text.length * MS_PER_LETTER);
}

/** @param {Action} action */
export function actionButton({ label, run, primary }) {
  const kind = primary ? "button primary" : "button";
  return el("button", { type: "button", class: kind, onclick: () => run() }, label);
}

/**
 * A notice never takes the keys or the focus.
 * @param {string} id a later notice with this id takes its place
 * @param {{text: string, actions?: Action[], closable?: boolean}} content
 */
export function notice(id, { text, actions = [], closable = true }) {
  if (notices.get(id)?.text !== text) announce(text);
  const closer = { type: "button", class: "button quiet", "aria-label": "Dismiss" };
  const element = el(
    "div",
    { class: "notice", "data-notice": id },
    el("p", {}, text),
    el(
      "div",
      { class: "actions" },
      ...actions.map(actionButton),
      closable && el("button", { ...closer, onclick: () => dismiss(id) }, icon("close")),
    ),
  );
  dismiss(id);
  notices.set(id, { text, element });
  shelf.prepend(element);
  strip.classList.add("with-notice");
}

/** @param {string} id */
export function dismiss(id) {
  removeKeepingFocus(notices.get(id)?.element);
  notices.delete(id);
  strip.classList.toggle("with-notice", notices.size > 0);
}

/**
 * If the focus is inside, it goes back to the cards and not to the top of the page.
 * @param {Element | null | undefined} element
 */
export function removeKeepingFocus(element) {
  const hadFocus = element?.contains(document.activeElement);
  element?.remove();
  const pile = document.querySelector("#board [tabindex='0']");
  if (hadFocus && pile instanceof HTMLElement) pile.focus();
}
