/** The one queue of notices: words that stay, and may offer a choice. The gravest is in front, and none takes the keys. */

import { fromRoot } from "./addresses.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/** Games lost or not being saved; something broken; an answer to what the player did; what nobody asked for. */
const RANKS = /** @type {const} */ (["loss", "trouble", "answer", "offer"]);

/** @typedef {{label: string, run: () => unknown, primary?: boolean}} Offer */
/** @typedef {{label: string, href: string, primary?: boolean}} Way */
/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {(typeof RANKS)[number]} [rank] "answer" unless given. Of one rank, the latest is in front
 * @property {Node} [after] follows the text, as a link may
 * @property {(Offer | Way)[]} [actions]
 * @property {boolean} [closable]
 * @property {boolean} [quiet] not read aloud again when its words change, as with progress
 * @property {() => void} [onDismiss]
 */

/** @param {Offer} offer */
export function actionButton({ label, run, primary }) {
  return el("button", { type: "button", class: buttonClass(primary), onclick: () => run() }, label);
}

/** @param {Offer | Way} action */
function actionElement(action) {
  if ("run" in action) return actionButton(action);
  return el("a", { class: buttonClass(action.primary), href: fromRoot(action.href) }, action.label);
}

/** @param {boolean} [primary] */
const buttonClass = (primary) => (primary ? "button primary" : "button");

/** @param {Element} element */
function removeKeepingFocus(element) {
  const heading = element.contains(document.activeElement) ? element.closest("main")?.querySelector("h1") : null;
  element.remove();
  heading?.focus({ preventScroll: true });
}

/** @param {Element} element whatever else is put on the shelf counts as an answer */
const placeOf = (element) => RANKS.indexOf(/** @type {any} */ (element.getAttribute("data-rank") ?? "answer"));

/**
 * @param {HTMLElement} shelf
 * @param {{announce?: (text: string) => void, remove?: (element: Element) => void}} [how]
 */
export function createNotices(shelf, { announce, remove = removeKeepingFocus } = {}) {
  /** @type {Map<string, {text: string, element: HTMLElement}>} */
  const shown = new Map();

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
    if (earlier && content?.quiet) return void earlier.element.querySelector("p")?.replaceChildren(content.text);
    if (earlier) remove(earlier.element);
    shown.delete(id);
    if (!content) return;
    const { text, actions = [], closable = true, rank = closable ? "answer" : "trouble", onDismiss } = content;
    if (earlier?.text !== text) announce?.(text);
    /** @type {(label: string, sign: string, onclick: () => void, kind?: string) => HTMLElement} */
    const small = (label, sign, onclick, kind = "") =>
      el(
        "button",
        { type: "button", class: `button quiet ${kind}`, "aria-label": label, title: label, onclick },
        icon(sign),
      );
    const dismiss = () => {
      notice(id, null);
      onDismiss?.();
    };
    const element = el(
      "div",
      { class: "notice", "data-notice": id, "data-rank": rank },
      el("p", {}, text, content.after),
      el(
        "div",
        { class: "actions" },
        ...actions.map(actionElement),
        small(t("notice-next"), "down", turn, "next-notice"),
        closable && small(t("notice-dismiss"), "close", dismiss),
      ),
    );
    shown.set(id, { text, element });
    shelf.insertBefore(element, [...shelf.children].find((other) => placeOf(other) >= placeOf(element)) ?? null);
  };
}
