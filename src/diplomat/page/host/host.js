/** A host runs the application for the page: the installed program's server, or the site's worker. */

/** @import {Notice} from "../shared/notices.js" */
/** @import {GameState, Operations} from "../contract/types.js" */
/** @typedef {{signal?: AbortSignal, keepalive?: boolean}} CallOptions */

/**
 * Gives an operation's reply. It throws a Failure, or the signal's reason once that is aborted.
 * @typedef {<Name extends keyof Operations>(
 *   name: Name, request: Operations[Name]["request"], options?: CallOptions,
 * ) => Promise<Operations[Name]["reply"]>} Call
 */

/**
 * @typedef {object} Host
 * @property {Call} call a host that is still starting keeps the call waiting
 * @property {(query: string) => GameState | null} [lastKnown] what `open` will most likely answer, to paint meanwhile
 * @property {(listener: (id: string, notice: Notice | null) => void) => void} [onNotice] null takes one away
 * @property {Site} [site] only where the games are kept in the browser
 * @property {string | URL} [licences] the address of the licences of what it bundles
 * @property {boolean} [isPrivate] its address is of no use to a friend
 */

/**
 * @typedef {object} Site
 * @property {() => Promise<string>} storageNote where games are kept, for the page that saves backups
 * @property {() => Promise<{path: string, bring: () => Promise<unknown>}[]>} otherCopies those that were played here
 * @property {() => (() => unknown) | null} installer what an Install button would do, if there can be one
 */

export class Failure extends Error {
  /**
   * @param {string} message a sentence for the player
   * @param {number} status as in HTTP; 0 when the host could not be reached
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}
