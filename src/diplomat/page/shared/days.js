/** Days, by the player's own clock. */

const LOOK_MS = 5000;

/** @param {Date} day */
export function isoDay(day) {
  return [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
}

/**
 * It looks again and again, since a timer set for midnight would sleep with the device.
 * @param {() => void} listener
 * @param {AbortSignal} until
 */
export function onNewDay(listener, until) {
  let today = isoDay(new Date());
  function look() {
    const before = today;
    today = isoDay(new Date());
    if (today !== before) listener();
  }
  const looking = setInterval(look, LOOK_MS);
  document.addEventListener("visibilitychange", look, { signal: until });
  until.addEventListener("abort", () => clearInterval(looking));
}
