/** A panel beside the cards, or under them on a narrow screen. The board makes room for it. */

import { byId, el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { removeKeepingFocus } from "./messages.js";

/** @type {{element: HTMLElement, onClose?: () => void} | null} */
let current = null;

/** @param {{title: string, content: Node, onClose?: () => void}} panel */
export function openPanel({ title, content, onClose }) {
  closePanel();
  const closer = { type: "button", class: "button quiet", "aria-label": `Close: ${title}` };
  const element = el(
    "aside",
    { class: "panel", "aria-labelledby": "panel-title" },
    el(
      "div",
      { class: "panel-head" },
      el("h2", { id: "panel-title" }, title),
      el("button", { ...closer, onclick: closePanel }, icon("close")),
    ),
    el("div", { class: "panel-body", tabindex: 0 }, content),
  );
  byId("table").after(element);
  byId("table").classList.add("with-panel");
  current = { element, onClose };
  return element;
}

export function closePanel() {
  const closing = current;
  current = null;
  byId("table").classList.remove("with-panel");
  removeKeepingFocus(closing?.element);
  closing?.onClose?.();
}
