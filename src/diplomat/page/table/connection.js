/** Requests that outlast the server: if it goes away, the page says so and tries until it is back. */

import { ApiError, api } from "../shared/api.js";
import { dismiss, notice, say } from "./messages.js";

const RETRY_MS = 500;
let away = false;

/**
 * @template Result
 * @param {() => Promise<Result>} send must be safe to repeat
 * @returns {Promise<Result>}
 */
export async function persist(send) {
  for (;;) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 0) throw error;
      await serverIsBack();
    }
  }
}

/** @type {Promise<void> | null} */
let waiting = null;

function serverIsBack() {
  waiting ??= waitForServer().finally(() => {
    waiting = null;
  });
  return waiting;
}

async function waitForServer() {
  do {
    await new Promise((resolve) => setTimeout(resolve, away ? RETRY_MS : RETRY_MS / 5));
  } while (!(await answers()));
}

/** One lost request is no reason for alarm, so the notice waits for a second. */
async function answers() {
  const failure = await api("GET", "/api/health").then(
    () => null,
    (error) => error,
  );
  const wasAway = away;
  away = failure?.status === 0;
  if (away && !wasAway) {
    const text = "Diplomat is not answering. Your game is saved: start it again, and play goes on.";
    notice("connection", { text, closable: false });
  } else if (wasAway && !away) {
    dismiss("connection");
    say("Connected again.", { tone: "good" });
  }
  return !away;
}
