/** The strip for words never changes its size, so that no card moves or is covered when they appear. */

/** Shares of the usual size of type, tried in turn. Words that fit at none of them scroll. */
const SIZES = [1, 0.93, 0.86, 0.79, 0.74];

/** @param {HTMLElement} box */
function fit(box) {
  const overflows = () => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  for (const size of SIZES) {
    box.style.setProperty("--fit", `${size}`);
    if (!overflows()) return box.removeAttribute("tabindex");
  }
  box.tabIndex = 0;
}

/**
 * @param {HTMLElement} strip
 * @param {HTMLElement} line
 * @param {HTMLElement} shelf
 */
export function keepWordsInside(strip, line, shelf) {
  function refit() {
    const notice = shelf.firstElementChild;
    strip.classList.toggle("with-notice", notice !== null);
    if (notice instanceof HTMLElement) fit(notice);
    if (line.textContent) fit(line);
  }
  const changes = new MutationObserver(refit);
  for (const box of [line, shelf]) changes.observe(box, { childList: true, subtree: true });
  new ResizeObserver(refit).observe(strip);
}
