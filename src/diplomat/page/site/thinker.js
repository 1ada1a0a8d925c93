/** The page's end of the worker that thinks. It is given one job at a time. */

import { release } from "./release.js";

const SEARCH_MB = 96;
const SMALL_DEVICE_SEARCH_MB = 48;

/** Only Chromium tells how much memory there is. Elsewhere a touch screen is taken as a sign of little. */
function searchMemory() {
  const gigabytes = /** @type {{deviceMemory?: number}} */ (navigator).deviceMemory;
  const small = gigabytes ? gigabytes <= 2 : matchMedia("(pointer: coarse)").matches;
  return small ? SMALL_DEVICE_SEARCH_MB : SEARCH_MB;
}

export class Thinker {
  /** @type {Worker | null} */
  #worker = null;
  /** The address of the job in hand, if there is one. */
  #wanted = "";
  #tell;

  /** @param {(message: object) => void} tell passes news of a job to the worker that asked for it */
  constructor(tell) {
    this.#tell = tell;
  }

  start() {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL("workers/thinking.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }) => {
      if (data.type === "failed") return this.#fail(data.why);
      if (data.type !== "report") this.#forgetJob();
      this.#tell(data);
    });
    worker.addEventListener("error", (event) => this.#fail(event.message ? "crashed" : "cut-off"));
    worker.postMessage({ type: "start", release, memoryMb: searchMemory() });
    this.#worker = worker;
    return worker;
  }

  /**
   * A busy worker hears no message, and a static host cannot give it shared memory. But it can look
   * whether an address still exists, so each job has one for as long as it is wanted.
   * @param {Uint8Array} work
   */
  think(work) {
    this.#wanted = URL.createObjectURL(new Blob());
    this.start().postMessage({ type: "think", work, wanted: this.#wanted });
  }

  stop() {
    URL.revokeObjectURL(this.#wanted);
  }

  #forgetJob() {
    this.stop();
    this.#wanted = "";
  }

  /** Drops the worker and its job, and tells nobody. The next job starts a new worker. */
  end() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#forgetJob();
  }

  /** @param {string} why */
  #fail(why) {
    if (this.#wanted) this.#tell({ type: "lost", why });
    this.end();
  }
}
