/** Notices: words that stay, and may offer a choice. One never takes the keys or the focus. */

import { el } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {{label: string, run: () => unknown, primary?: boolean}} Offer */
/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {Offer[]} [actions]
 * @property {boolean} [closable] one that is not stays in front of those that are
 * @property {() => void} [onDismiss]
 */

/** @param {Offer} offer */
export function actionButton({ label, run, primary }) {
  const kind = primary ? "button primary" : "button";
  return el("button", { type: "button", class: kind, onclick: () => run() }, label);
}

/**
 * @param {HTMLElement} shelf
 * @param {{announce?: (text: string) => void, remove?: (element: Element) => void}} [how]
 */
export function createNotices(shelf, { announce, remove = (element) => element.remove() } = {}) {
  /** @type {Map<string, {text: string, element: HTMLElement}>} */
  const shown = new Map();

  /** Where there is room for one notice only, the others wait behind it. */
  function turn() {
    shelf.append(...[...shelf.children].slice(0, 1));
    shelf.querySelector("button")?.focus();
  }

  /**
   * @param {string} id a later notice with this id takes its place
   * @param {Notice | null} content null takes it away
   */
  return function notice(id, content) {
    const earlier = shown.get(id);
    if (earlier) remove(earlier.element);
    shown.delete(id);
    if (!content) return;
    const { text, actions = [], closable = true, onDismiss } = content;
    if (earlier?.text !== text) announce?.(text);
    const onclick = () => {
      notice(id, null);
      onDismiss?.();
    };
    const closer = { type: "button", class: "button quiet", "aria-label": "Dismiss", onclick };
    const next = {
      type: "button",
      class: "button quiet next-notice",
      "aria-label": "Next notice",
      title: "Next notice",
      onclick: turn,
    };
    const element = el(
      "div",
      { class: closable ? "notice" : "notice stays", "data-notice": id },
      el("p", {}, text),
      el(
        "div",
        { class: "actions" },
        ...actions.map(actionButton),
        el("button", next, icon("down")),
        closable && el("button", closer, icon("close")),
      ),
    );
    shown.set(id, { text, element });
    const behind = closable ? shelf.querySelector(":scope > :not(.stays)") : shelf.firstChild;
    shelf.insertBefore(element, behind);
  };
}
