/** Calls that outlast the host: if it goes away or hangs, the page says so and tries until it is back. */

import { Failure } from "../../host/host.js";
import { t } from "../../shared/words.js";

/** One lost request is no reason for alarm, so the first try again comes before any notice. */
const FIRST_RETRY_MS = 100;
const RETRY_MS = 500;
/** A call may have to think, so one that takes this long only leads to asking whether the host is there. */
const SLOW_MS = 1500;

const isUnreachable = (/** @type {unknown} */ error) => error instanceof Failure && error.status === 0;
const wait = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @param {import("../../host/host.js").Host} host
 * @param {object} parts
 * @param {import("./events.js").TableEvents} parts.events
 * @param {import("../input/queue.js").Queue} parts.queue
 * @param {import("../messages/messages.js").Messages} parts.messages
 */
export function createConnection(host, { events, queue, messages }) {
  /** @type {"" | "gone" | "slow"} */
  let trouble = "";
  /** Until then the host may be starting, which is its own to report. */
  let hasAnswered = false;
  /** @type {Promise<void> | null} */
  let waiting = null;
  /** @type {() => Promise<unknown>} */
  let onReturn = async () => {};

  function showTrouble() {
    if (!trouble) return;
    const sentences = [
      t(trouble === "gone" ? "table-gone" : "table-slow"),
      t(queue.isBusy() ? "table-unsaved" : "table-saved"),
    ];
    messages.notice("connection", { text: sentences.join(" "), closable: false });
  }

  /** @param {typeof trouble} now */
  function report(now) {
    if (now === trouble) return;
    const wasGone = trouble === "gone";
    trouble = now;
    events.emit("connection", { away: now !== "" });
    if (now) return showTrouble();
    messages.dismiss("connection");
    if (wasGone) messages.say(t("table-connected"), { tone: "good" });
  }

  async function answers() {
    const slow = setTimeout(() => report("slow"), SLOW_MS);
    const isGone = await host.call("health", {}).then(() => false, isUnreachable);
    clearTimeout(slow);
    if (isGone) report("gone");
    return !isGone;
  }

  async function keepAsking() {
    await wait(FIRST_RETRY_MS);
    while (!(await answers())) await wait(RETRY_MS);
    if (trouble) await onReturn().catch(() => {});
    report("");
    waiting = null;
  }

  function hostIsBack() {
    waiting ??= keepAsking();
    return waiting;
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} send must be safe to repeat
   * @returns {Promise<Result>}
   */
  async function persist(send) {
    for (;;) {
      if (waiting) await waiting;
      const slow = setTimeout(() => hasAnswered && hostIsBack(), SLOW_MS);
      try {
        const result = await send();
        hasAnswered = true;
        return result;
      } catch (error) {
        if (!isUnreachable(error)) throw error;
        hostIsBack();
      } finally {
        clearTimeout(slow);
      }
    }
  }

  queue.onChange(() => queueMicrotask(showTrouble));
  addEventListener("beforeunload", (event) => trouble && queue.isBusy() && event.preventDefault());
  return {
    persist,
    /** @param {typeof onReturn} call is made when the host is back, before any that waited */
    whenBack(call) {
      onReturn = call;
    },
  };
}
