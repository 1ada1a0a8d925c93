/** What happens at the table, for the parts that follow it. */

/** @import {Change} from "../types.js" */

/**
 * @typedef {object} Events
 * @property {Change} state
 * @property {{}} refused
 * @property {{away: boolean}} connection the host has stopped answering, or answers again
 * @property {{}} input
 * @property {{signal: AbortSignal}} entered the table is on show, until the signal
 * @property {{query: URLSearchParams}} arrived the game that the address asked for is open
 */

/** @typedef {ReturnType<typeof createEvents>} TableEvents */

export function createEvents() {
  /** @type {Record<keyof Events, Set<(detail: any) => unknown>>} */
  const listeners = {
    state: new Set(),
    refused: new Set(),
    connection: new Set(),
    input: new Set(),
    entered: new Set(),
    arrived: new Set(),
  };

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(detail: Events[Name]) => unknown} listener
   * @returns {() => void} stops listening
   */
  function on(name, listener) {
    listeners[name].add(listener);
    return () => void listeners[name].delete(listener);
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} detail
   */
  function emit(name, detail) {
    for (const listener of [...listeners[name]]) {
      try {
        listener(detail);
      } catch (error) {
        reportError(error); // one listener's fault must not stop the game
      }
    }
  }

  return { on, emit };
}
