/**
 * A double tap acts once. Its second half is dropped, whether it lands on the same control or on
 * whatever the first half put there, unless that control is marked `data-repeats`. A sheet
 * that is marked `data-wary` also drops slower taps that go on where the tap that opened it fell.
 */

/** A finger's second tap comes this soon and this near. A mouse counts its own clicks. */
const WITHIN_MS = 400;
const WARY_MS = 750;
const WITHIN_PIXELS = 32;
const REPEATS = "[data-repeats], input:not([type=checkbox], [type=file]), textarea, summary";

/** @param {Event} event */
function controlOf({ target }) {
  if (!(target instanceof Element)) return null;
  return (
    target.closest("[data-repeats]") ?? target.closest("a, button, input, label, select, summary, textarea, dialog")
  );
}

export function ignoreSecondTaps() {
  /** @type {{control: Element | null, x: number, y: number, liftedAt: number}} */
  let first = { control: null, x: 0, y: 0, liftedAt: Number.NEGATIVE_INFINITY };
  /** Whether this press is one that must not be the second of two. */
  let mustBeFirst = false;
  let dropping = false;
  let lastPointer = Number.NEGATIVE_INFINITY;
  /** A screen reader or a switch may click with no pointer at all. */
  const followsPointer = (/** @type {MouseEvent} */ event) =>
    event.detail > 0 && event.timeStamp - lastPointer < WITHIN_MS;

  /** @param {Event} event */
  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {PointerEvent} event */
  function press(event) {
    lastPointer = event.timeStamp;
    const [control, { clientX: x, clientY: y }] = [controlOf(event), event];
    const repeats = control === first.control && (control?.matches(`${REPEATS}, dialog`) ?? true);
    const isNear = Math.hypot(x - first.x, y - first.y) < WITHIN_PIXELS;
    const isSecond = isNear && event.timeStamp - first.liftedAt < WITHIN_MS;
    const wary = control?.closest("[data-wary]");
    if (wary && !wary.contains(first.control) && isNear && event.timeStamp - first.liftedAt < WARY_MS) {
      dropping = true;
      first.liftedAt = event.timeStamp;
      return drop(event);
    }
    // Between two buttons side by side, a quick hand means both.
    const isNeighbour = control !== first.control && control?.parentElement === first.control?.parentElement;
    mustBeFirst = !repeats && !isNeighbour;
    dropping = mustBeFirst && isSecond && event.pointerType !== "mouse";
    if (dropping) return drop(event);
    first = { control, x, y, liftedAt: Number.NEGATIVE_INFINITY };
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    lastPointer = event.timeStamp;
    if (dropping) return drop(event);
    const isTap = Math.hypot(event.clientX - first.x, event.clientY - first.y) < WITHIN_PIXELS;
    if (isTap) first.liftedAt = event.timeStamp;
  }

  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", lift, true);
  addEventListener(
    "mousedown",
    (event) => {
      if (!followsPointer(event)) return;
      dropping ||= mustBeFirst && event.detail > 1;
      if (dropping) drop(event);
    },
    true,
  );
  addEventListener(
    "click",
    (event) => {
      // A finger's click comes late, and may find a new sheet there.
      const strayed = first.control?.matches("[data-repeats]") && controlOf(event) !== first.control;
      if (followsPointer(event) && (dropping || strayed)) drop(event);
    },
    true,
  );
}
