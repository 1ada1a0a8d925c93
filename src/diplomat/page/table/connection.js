/** Requests that outlast the server: if it goes away, the page says so and tries until it is back. */

import { Failure } from "../host/host.js";

const RETRY_MS = 500;

/**
 * @param {import("../host/host.js").Host} host
 * @param {import("./messages.js").Messages} messages
 */
export function createConnection(host, { say, notice, dismiss }) {
  let away = false;
  /** @type {Promise<void> | null} */
  let waiting = null;

  /**
   * @template Result
   * @param {() => Promise<Result>} send must be safe to repeat
   * @returns {Promise<Result>}
   */
  async function persist(send) {
    for (;;) {
      try {
        return await send();
      } catch (error) {
        if (!(error instanceof Failure) || error.status !== 0) throw error;
        await serverIsBack();
      }
    }
  }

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
    const failure = await host.call("health", {}).then(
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

  return { persist };
}
