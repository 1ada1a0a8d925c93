// Evaluated in a page by test_table_fit.py: what is cut off with no sign of more, and what is not translated.
(findsStrays) => {
  const SLACK = 1.5;
  const root = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".visually-hidden, svg, option");
  const name = (element) => element.tagName.toLowerCase() + [...element.classList].map((it) => `.${it}`).join("");
  const sticksOut = (box, frame) => ({
    x: box.left < frame.left - SLACK || box.right > frame.right + SLACK,
    y: box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK,
  });

  /** The sign may be an ellipsis, the strip's or a sheet's More, or being a list that is made to be scrolled. */
  function hasSign(frame, axis, isText) {
    const style = getComputedStyle(frame);
    if (isText && axis === "x" && style.textOverflow === "ellipsis") return true;
    if (isText && frame.closest("[data-fold]")) return isShown(document.querySelector(".unfold"));
    if (!["auto", "scroll"].includes(axis === "x" ? style.overflowX : style.overflowY)) return false;
    const hasMore = axis === "y" && frame.parentElement.querySelector(":scope > .sheet-more");
    return hasMore ? isShown(hasMore) || frame.scrollTop > 0 : frame.matches("[tabindex]:is(ol, [role=region])");
  }

  function cutBy(box, start, isText) {
    for (let frame = start; frame && frame !== document.documentElement; frame = frame.parentElement) {
      const style = getComputedStyle(frame);
      const clips = style.overflow !== "visible" || (isText && frame.matches("button, .button"));
      if (clips && frame.offsetWidth <= 1) return ""; // left for screen readers only
      const out = clips ? sticksOut(box, frame.getBoundingClientRect()) : {};
      const axis = ["x", "y"].find((it) => out[it]);
      if (axis) return hasSign(frame, axis, isText) ? "" : name(frame);
      if (frame === root) break;
    }
    const out = sticksOut(box, { left: 0, top: 0, right: innerWidth, bottom: innerHeight });
    const scrolls = root === document.body && getComputedStyle(root).overflowY === "visible";
    return out.x || (out.y && !scrolls) ? "the window" : "";
  }

  const faults = [];
  const note = (what, words, frame) =>
    frame && faults.push(`${what} "${words.trim().slice(0, 40)}" is cut by ${frame}`);
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const said = [document.title];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const holder = text.parentElement;
    if (
      !text.data.trim() ||
      holder.closest("noscript, script, style, textarea, code, kbd, pre, [translate=no], body [lang]")
    )
      continue;
    if (!holder.closest("[hidden]")) said.push(text.data);
    if (!isShown(holder)) continue;
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const air = Number.parseFloat(getComputedStyle(holder).fontSize) * 0.2;
    note("text", text.data, cutBy({ left, right, top: top + air, bottom: bottom - air }, holder, true));
  }
  for (const control of [...root.querySelectorAll("button, a.button, select, input")].filter(isShown)) {
    const words = control.ariaLabel ?? control.textContent;
    note(name(control), words, cutBy(control.getBoundingClientRect(), control.parentElement, false));
  }
  for (const element of root.querySelectorAll("[aria-label], [title], [alt]")) {
    said.push(...["aria-label", "title", "alt"].map((it) => element.getAttribute(it) ?? ""));
  }
  const strays = findsStrays ? said.filter((text) => /(?<!\p{L})[A-Za-z][a-z]{2,}(?!\p{L})/u.test(text)) : [];
  return [...faults, ...strays.map((text) => `"${text.trim().slice(0, 60)}" is not from the catalogue`)];
};
