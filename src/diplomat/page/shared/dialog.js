/** Modal dialogs. The browser traps focus in them, and gives it back when they close. */

import { el } from "./dom.js";
import { icon } from "./icons.js";

let sheetsOpened = 0;

/**
 * @param {string} title
 * @param {...import("./dom.js").Child} content
 */
export function openSheet(title, ...content) {
  const id = `sheet-title-${++sheetsOpened}`;
  const close = () => sheet.close();
  const closer = { type: "button", class: "button quiet", "aria-label": "Close", onclick: close };
  const body = el("div", { class: "sheet-body" }, ...content);
  /** @type {HTMLDialogElement} */
  const sheet = el(
    "dialog",
    { class: "sheet", "aria-labelledby": id },
    el("div", { class: "sheet-head" }, el("h2", { id }, title), el("button", closer, icon("close"))),
    body,
  );
  // A sheet of plain text must still scroll from the keyboard.
  if (!body.querySelector("a, button, input, select, textarea")) body.tabIndex = 0;

  // Selecting text may end on the backdrop; only a press that began there closes the sheet.
  let pressedBackdrop = false;
  sheet.addEventListener("pointerdown", (event) => {
    pressedBackdrop = event.target === sheet;
  });
  sheet.addEventListener("click", (event) => {
    if (pressedBackdrop && event.target === sheet) close();
  });
  sheet.addEventListener("close", () => sheet.remove());
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}
