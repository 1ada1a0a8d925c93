/** The coach may first have to wait for the solver to be compiled. */

export const PREPARING = "The coach is getting ready. This happens once, and takes about a minute.";
const LOOK_MS = 1500;

/** @param {import("../host/host.js").Host} host */
export function createReadiness(host) {
  /** @type {Promise<import("../contract/types.js").CoachStatus> | null} */
  let status = null;
  /** @type {Promise<void> | null} */
  let readiness = null;
  let isReady = false;

  function coachStatus() {
    status ??= host.call("coach_status", {}).catch(() => ({ preparing: false, newcomer: false }));
    return status;
  }

  async function waitUntilReady() {
    while ((await coachStatus()).preparing) {
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
      status = null;
    }
    isReady = true;
  }

  /**
   * Questions wait here and not at the server, where they would use up the browser's connections.
   * @param {() => void} [onWait] called if the wait will be long
   */
  async function ready(onWait) {
    if (isReady) return;
    readiness ??= waitUntilReady();
    if ((await coachStatus()).preparing) onWait?.();
    await readiness;
  }

  return { coachStatus, ready };
}
