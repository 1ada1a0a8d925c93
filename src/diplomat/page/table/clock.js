/** The clock and the pause. The host keeps the time; the page tells it when it is in sight. */

import { focusBoard } from "../board/focus.js";
import { el, setText } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { clockText } from "../shared/names.js";
import { actionButton } from "../shared/notices.js";

/** @import {Parts} from "./parts.js" */

const HEARTBEAT_MS = 5000;

/** @param {Parts} parts */
export function createClock({
  host,
  settings,
  element,
  find,
  board,
  events: { on, emit },
  queue: { enqueue },
  connection,
  session,
}) {
  const button = find("clock");
  const time = el("span", { class: "time" });
  const resume = actionButton({ label: "Resume", run: togglePause, primary: true });
  const cover = el("div", { class: "cover", hidden: true }, el("h2", {}, "Paused"), resume);
  let reading = { elapsed: 0, running: false, at: 0 };
  let nextTick = 0;
  let beating = false;
  const inSight = () => element.isConnected && !document.hidden;

  function togglePause() {
    emit("input", {});
    return enqueue(() => session.act({ type: session.state?.paused ? "resume" : "pause" }));
  }

  /** @param {import("../contract/types.js").ClockState} clock */
  function setClock({ elapsed_ms: elapsed, running }) {
    reading = { elapsed, running, at: performance.now() };
    tick();
  }

  function tick() {
    clearTimeout(nextTick);
    button.hidden = !settings.get("clock");
    const running = reading.running && inSight();
    const elapsed = reading.elapsed + (running ? performance.now() - reading.at : 0);
    setText(time, clockText(elapsed / 1000));
    if (running && !button.hidden) nextTick = setTimeout(tick, 1000 - (elapsed % 1000));
  }

  /** @param {string} id @param {boolean} visible */
  function tellHost(id, visible) {
    return host.call("keep_time", { game_id: id, visible }, { keepalive: true });
  }

  /** Keeps the clock running, and finds out if the server has gone or another tab has moved. */
  async function heartbeat() {
    if (!session.state || !inSight() || beating) return;
    beating = true;
    const before = session.state;
    const reply = await connection.persist(() => tellHost(before.id, inSight())).catch(() => null);
    beating = false;
    if (session.state.id !== before.id) return heartbeat();
    if (!reply || session.state !== before) return;
    setClock(reply.clock);
    if (reply.revision !== session.state.revision) enqueue(session.sync);
  }

  function stop() {
    if (!session.state) return;
    const { elapsed, running, at } = reading;
    setClock({ elapsed_ms: elapsed + (running ? performance.now() - at : 0), running: false });
    tellHost(session.state.id, false).catch(() => {}); // unheard, the server stops the clock after a silence
  }

  /** @param {boolean} paused */
  function showPause(paused) {
    if (paused === !cover.hidden) return;
    const focusWasInside = find("stage").contains(document.activeElement);
    cover.hidden = !paused;
    board.element.inert = paused;
    board.element.classList.toggle("concealed", paused);
    if (focusWasInside && paused) resume.focus();
    else if (focusWasInside) focusBoard(board);
  }

  const sign = el("span");
  button.append(time, sign);
  button.addEventListener("click", togglePause);
  find("stage").append(cover);

  on("state", ({ state: next, previous, cause }) => {
    setClock(next.clock);
    showPause(next.paused);
    if (next.paused !== previous?.paused) {
      const does = next.paused ? "Resume" : "Pause";
      const name = el("span", { class: "visually-hidden" }, does);
      sign.replaceChildren(icon(next.paused ? "play" : "pause"), name);
      button.title = `${does} (P)`;
    }
    if (cause === "open") heartbeat();
  });
  settings.onChange(tick);
  on("arrived", heartbeat);
  on("entered", ({ signal }) => {
    const beat = setInterval(heartbeat, HEARTBEAT_MS);
    document.addEventListener("visibilitychange", () => (inSight() ? heartbeat() : stop()), { signal });
    window.addEventListener("focus", heartbeat, { signal });
    window.addEventListener("pagehide", stop, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(beat);
      stop();
    });
  });

  return { togglePause };
}
