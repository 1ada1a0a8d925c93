/** A panel beside the cards, or under them on a narrow screen. The board makes room for it. */

import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @param {import("./parts.js").Parts} parts */
export function createPanel({ element: table, events, messages }) {
  /** @type {{element: HTMLElement, onClose?: () => void} | null} */
  let current = null;

  /** @param {{title: string, content: Node, onClose?: () => void}} panel */
  function openPanel({ title, content, onClose }) {
    closePanel();
    const closer = { type: "button", class: "button quiet", "aria-label": "Close the panel" };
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
    if (table.isConnected) table.after(element);
    table.classList.add("with-panel");
    current = { element, onClose };
    return element;
  }

  function closePanel() {
    const closing = current;
    current = null;
    table.classList.remove("with-panel");
    messages.removeKeepingFocus(closing?.element);
    closing?.onClose?.();
  }

  events.on("entered", ({ signal }) => {
    if (current) table.after(current.element);
    signal.addEventListener("abort", () => current?.element.remove());
  });
  return { openPanel, closePanel };
}
