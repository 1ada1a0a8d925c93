/**
 * The strip for words never changes its size, so that no card moves or is covered when they appear.
 * What is too long for it is folded, and a button opens it over the cards.
 */

import { el } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/words.js";

/** Shares of the usual size of type, tried in turn. */
const SIZES = [1, 0.93, 0.86];
/** Beside a notice the message has little room and passes soon, so it is better small than folded. */
const SQUEEZED = [...SIZES, 0.79, 0.74];
/** Then these: how many lines are left of the text, and whether the first button is. */
const FOLDS = [4, 3, 2, 1].map((lines) => ({ lines, fold: "first" })).concat({ lines: 2, fold: "none" });

/** @param {HTMLElement} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/** @param {HTMLElement} box */
function fitsWhole(box) {
  delete box.dataset.fold;
  return (box.matches(".with-notice > .message") ? SQUEEZED : SIZES).some((size) => {
    box.style.setProperty("--fit", `${size}`);
    return !overflows(box);
  });
}

/** @param {HTMLElement} box */
function foldToFit(box) {
  FOLDS.some(({ lines, fold }) => {
    box.dataset.fold = fold;
    box.style.setProperty("--lines", `${lines}`);
    return !overflows(box);
  });
}

/**
 * @param {HTMLElement} strip
 * @param {HTMLElement} line
 * @param {HTMLElement} shelf
 */
export function keepWordsInside(strip, line, shelf) {
  const label = el("span");
  const more = el("button", { type: "button", class: "button unfold", hidden: true }, icon("down"), label);
  /** @type {Element | null} what the player has opened: it stays so until other words take its place */
  let opened = null;
  const front = () => shelf.firstElementChild ?? line.firstElementChild;

  function refit() {
    const boxes = [shelf.firstElementChild, line.firstChild && line].filter((box) => box instanceof HTMLElement);
    if (opened !== front()) opened = null;
    strip.classList.toggle("with-notice", shelf.firstChild !== null);
    strip.classList.remove("unfolded");
    more.hidden = true;
    if (boxes.every(fitsWhole)) {
      opened = null;
      return;
    }
    more.hidden = false;
    more.ariaExpanded = String(opened !== null);
    label.textContent = t(opened ? "strip-less" : "sheet-more");
    strip.classList.toggle("unfolded", opened !== null);
    for (const box of boxes) if (!fitsWhole(box) && !opened) foldToFit(box);
  }

  more.addEventListener("click", () => {
    opened = opened ? null : front();
    refit();
    more.focus();
  });
  /** @param {Event} event */
  function foldForPlay({ target }) {
    if (!opened || (target instanceof Node && strip.contains(target))) return;
    opened = null;
    refit();
  }
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, foldForPlay);
  shelf.after(more);
  const changes = new MutationObserver(refit);
  for (const box of [line, shelf]) changes.observe(box, { childList: true, subtree: true });
  new ResizeObserver(refit).observe(strip);
}
