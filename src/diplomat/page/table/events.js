/** What happens at the table, for the parts that follow it. */

/** @import {Change, State} from "./types.js" */

/**
 * @typedef {object} Events
 * @property {Change} state
 * @property {{move: string | undefined, code: string, message: string}} refused
 * @property {{}} input
 * @property {{state: State}} won
 */

/** @type {Record<keyof Events, Set<(detail: any) => unknown>>} */
const listeners = { state: new Set(), refused: new Set(), input: new Set(), won: new Set() };

/**
 * @template {keyof Events} Name
 * @param {Name} name
 * @param {(detail: Events[Name]) => unknown} listener
 * @returns {() => void} stops listening
 */
export function on(name, listener) {
  listeners[name].add(listener);
  return () => void listeners[name].delete(listener);
}

/**
 * @template {keyof Events} Name
 * @param {Name} name
 * @param {Events[Name]} detail
 */
export function emit(name, detail) {
  for (const listener of [...listeners[name]]) {
    try {
      listener(detail);
    } catch (error) {
      reportError(error); // one listener's fault must not stop the game
    }
  }
}
