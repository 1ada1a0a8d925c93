/** The clock and the pause. The server keeps the time; the page tells it when it is in sight. */

import { focusBoard } from "../board/focus.js";
import { api } from "../shared/api.js";
import { byId, el, setText } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { clockText } from "../shared/names.js";
import { settings } from "../shared/settings.js";
import { persist } from "./connection.js";
import { emit, on } from "./events.js";
import { actionButton } from "./messages.js";
import { enqueue } from "./queue.js";
import { act, board, state, sync } from "./session.js";

const HEARTBEAT_MS = 5000;

const button = byId("clock");
const time = el("span", { class: "time" });
const resume = actionButton({ label: "Resume", run: togglePause, primary: true });
const cover = el("div", { class: "cover", hidden: true }, el("h2", {}, "Paused"), resume);
let reading = { elapsed: 0, running: false, at: 0 };
let nextTick = 0;
let beating = false;

export function togglePause() {
  emit("input", {});
  return enqueue(() => act({ type: state?.paused ? "resume" : "pause" }));
}

/** @param {{elapsed_ms: number, running: boolean}} clock */
function setClock({ elapsed_ms: elapsed, running }) {
  reading = { elapsed, running, at: performance.now() };
  tick();
}

function tick() {
  clearTimeout(nextTick);
  button.hidden = !settings.get("clock");
  const running = reading.running && !document.hidden;
  const elapsed = reading.elapsed + (running ? performance.now() - reading.at : 0);
  setText(time, clockText(elapsed / 1000));
  if (running && !button.hidden) nextTick = setTimeout(tick, 1000 - (elapsed % 1000));
}

/** @param {boolean} visible */
function tellServer(visible) {
  return api("POST", `/api/games/${state?.id}/clock`, { visible }, { keepalive: true });
}

/** Keeps the clock running, and finds out if the server has gone or another tab has moved. */
async function heartbeat() {
  if (!state || document.hidden || beating) return;
  beating = true;
  const before = state;
  const reply = await persist(() => tellServer(!document.hidden)).catch(() => null);
  beating = false;
  if (state.id !== before.id) return heartbeat();
  if (!reply || state !== before) return;
  setClock(reply.clock);
  if (reply.revision !== state.revision) enqueue(sync);
}

function stop() {
  if (!state) return;
  const { elapsed, running, at } = reading;
  setClock({ elapsed_ms: elapsed + (running ? performance.now() - at : 0), running: false });
  tellServer(false).catch(() => {}); // unheard, the server stops the clock after a silence
}

/** @param {boolean} paused */
function showPause(paused) {
  if (paused === !cover.hidden) return;
  const focusWasInside = byId("stage").contains(document.activeElement);
  cover.hidden = !paused;
  board.element.inert = paused;
  board.element.classList.toggle("concealed", paused);
  if (focusWasInside && paused) resume.focus();
  else if (focusWasInside) focusBoard(board);
}

export function startClock() {
  const sign = el("span");
  button.append(time, sign);
  button.addEventListener("click", togglePause);
  byId("stage").append(cover);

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
  setInterval(heartbeat, HEARTBEAT_MS);
  document.addEventListener("visibilitychange", () => (document.hidden ? stop() : heartbeat()));
  window.addEventListener("focus", heartbeat);
  window.addEventListener("pagehide", stop);
}
