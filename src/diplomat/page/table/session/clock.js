/** The clock. The application keeps the time; the page tells it when the game is in sight. */

import { el, setText } from "../../shared/dom.js";
import { clockText } from "../../shared/names.js";

/** @import {ClockState} from "../../contract/types.js" */

const HEARTBEAT_MS = 5000;

/** @param {import("../parts.js").Parts} parts */
export function keepTime({ host, settings, element, find, events: { on }, queue, connection, session }) {
  const button = find("clock");
  const time = button.appendChild(el("span", { class: "time" }));
  let reading = { elapsed: 0, running: false, at: 0 };
  let nextTick = 0;
  let beating = false;
  let isCutOff = false;
  /** When the application last heard that the game was in sight. */
  let lastSign = 0;

  const inSight = () => element.isConnected && !document.hidden;
  const elapsedNow = () => reading.elapsed + (reading.running ? performance.now() - reading.at : 0);

  /** @param {ClockState} clock */
  function setClock({ elapsed_ms: elapsed, running }) {
    reading = { elapsed, running: running && inSight() && !isCutOff, at: performance.now() };
    tick();
  }

  function tick() {
    clearTimeout(nextTick);
    button.hidden = !settings.get("clock");
    const elapsed = elapsedNow();
    setText(time, clockText(elapsed / 1000));
    if (reading.running && !button.hidden) nextTick = setTimeout(tick, 1000 - (elapsed % 1000));
  }

  /**
   * @param {string} id
   * @param {boolean} visible
   */
  function tell(id, visible) {
    // After a silence nobody was playing: the tab was closed, the device slept, or the host was away.
    const away = Date.now() - lastSign > 3 * HEARTBEAT_MS;
    lastSign = visible ? Date.now() : 0;
    return host.call("keep_time", { game_id: id, visible, away }, { keepalive: true });
  }

  /** Keeps the clock running, and finds out if the host has gone or another tab has moved. */
  async function heartbeat() {
    const before = session.state;
    if (!before || !inSight() || beating) return;
    beating = true;
    const reply = await connection.persist(() => tell(before.id, inSight())).catch(() => null);
    beating = false;
    if (session.state?.id !== before.id) return heartbeat();
    if (!reply || session.state !== before) return;
    setClock(reply.clock);
    if (reply.revision !== before.revision) queue.enqueue(session.sync);
  }

  function stop() {
    if (!session.state || lastSign === 0) return;
    setClock({ elapsed_ms: elapsedNow(), running: false });
    tell(session.state.id, false).catch(() => {}); // if that is not heard, the next sign of life says so
  }

  /** Drops the time since the last sign of life, before any move can count it. */
  async function comeBack() {
    lastSign = 0;
    if (session.state) setClock((await tell(session.state.id, inSight())).clock);
  }

  on("state", ({ state, previous, cause }) => {
    setClock(state.clock);
    if (cause === "open" && previous) heartbeat();
  });
  on("connection", ({ away }) => {
    isCutOff = away;
    setClock({ elapsed_ms: elapsedNow(), running: Boolean(session.state?.clock.running) });
  });
  connection.whenBack(comeBack);
  on("arrived", heartbeat);
  on("entered", ({ signal }) => {
    const beat = setInterval(heartbeat, HEARTBEAT_MS);
    document.addEventListener("visibilitychange", () => (inSight() ? heartbeat() : stop()), { signal });
    addEventListener("focus", heartbeat, { signal });
    addEventListener("pagehide", stop, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(beat);
      stop();
    });
  });
  settings.onChange(tick);
}
