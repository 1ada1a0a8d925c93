/** All input waits here for its turn, so that nothing is dropped or reordered. */

/** @typedef {ReturnType<typeof createQueue>} Queue */

/** @param {HTMLElement} element its `data-queue` says whether input is waiting */
export function createQueue(element) {
  /** @type {(() => Promise<void>)[]} */
  const waiting = [];
  /** @type {typeof waiting | null} while a task starts, the tasks that it adds: they are part of it */
  let added = null;
  let busy = false;
  /** @type {Set<() => void>} */
  const watchers = new Set();

  /**
   * @template Result
   * @param {() => Result | Promise<Result>} task
   * @returns {Promise<Result | undefined>} nothing if the task failed
   */
  function enqueue(task) {
    return new Promise((resolve) => {
      (added ?? waiting).push(async () => {
        try {
          resolve(await task());
        } catch (error) {
          reportError(error);
          resolve(undefined);
        }
      });
      if (!busy) drain();
    });
  }

  function isBusy() {
    return busy;
  }

  async function drain() {
    setBusy(true);
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      added = [];
      const finished = next();
      waiting.unshift(...added);
      added = null;
      await finished;
    }
    setBusy(false);
  }

  /** @param {boolean} now */
  function setBusy(now) {
    busy = now;
    element.dataset.queue = now ? "busy" : "idle";
    for (const watcher of watchers) watcher();
  }

  return {
    enqueue,
    isBusy,
    hasMore: () => waiting.length > 0,
    onChange: (/** @type {() => void} */ watcher) => void watchers.add(watcher),
  };
}
