/** Modal dialogs. The browser traps focus in them, and gives it back when they close. */

import { el } from "./dom.js";
import { icon } from "./icons.js";
import { motionIsReduced } from "./theme.js";
import { t } from "./words.js";

let sheetsOpened = 0;

/**
 * Shows while more lies below what is in sight. It goes after the body, in a positioned parent.
 * @param {HTMLElement} body
 */
export function scrollSign(body) {
  const onclick = () =>
    body.scrollBy({ top: body.clientHeight * 0.7, behavior: motionIsReduced() ? "auto" : "smooth" });
  const sign = el(
    "div",
    { class: "sheet-more", "aria-hidden": "true", hidden: true },
    el("span", { onclick }, t("sheet-more"), icon("down")),
  );
  const follow = () => {
    sign.hidden =
      body.scrollHeight - body.scrollTop - body.clientHeight <= Number.parseFloat(getComputedStyle(body).paddingBottom);
  };
  const resizes = new ResizeObserver(follow);
  for (const element of [body, ...body.children]) resizes.observe(element);
  body.addEventListener("scroll", follow);
  return sign;
}

export const sheetIsOpen = () => document.querySelector("dialog[open]") !== null;

/**
 * It takes the place of any sheet that is open.
 * @param {string} title
 * @param {...import("./dom.js").Child} content
 */
export function openSheet(title, ...content) {
  closeSheets();
  const id = `sheet-title-${++sheetsOpened}`;
  const close = () => sheet.close();
  const closer = { type: "button", class: "button quiet", "aria-label": t("sheet-close"), onclick: close };
  const body = el("div", { class: "sheet-body" }, ...content);
  /** @type {HTMLDialogElement} */
  const sheet = el(
    "dialog",
    { class: "sheet", "aria-labelledby": id },
    el("div", { class: "sheet-head" }, el("h2", { id }, title), el("button", closer, icon("close"))),
    body,
    scrollSign(body),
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

/** @param {string} [kind] a class, to close only the sheets that have it */
export function closeSheets(kind) {
  for (const sheet of document.querySelectorAll("dialog")) {
    if (!kind || sheet.classList.contains(kind)) sheet.close();
  }
}
