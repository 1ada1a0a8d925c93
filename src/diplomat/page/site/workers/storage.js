/**
 * Keeps the database file in IndexedDB.
 *
 * Each piece of work runs inside one transaction, which first brings in what other tabs have
 * written and then stores the blocks that the work changed. So tabs take turns, and a move costs
 * the same however many games there are. Work that only reads takes no writing transaction.
 */

import { putChanges, putDamaged, putRight, readChanges, readFile, readHeads } from "./copies.js";
import { completion, openDatabase, STORES } from "./indexed.js";

/** @import {File, Findings} from "./copies.js" */
/** @import {Mirror} from "./mirror.js" */
/** @typedef {"full" | "refused" | "blocked" | "unsaved" | "newer"} Trouble why games are not being stored */

/**
 * @typedef {object} Owner what the storage needs of the worker
 * @property {Mirror} mirror
 * @property {(isExact: boolean) => void} replaced the file has changed behind SQLite's back
 * @property {() => number | undefined} takeLosses how many games were lost, if the work has mended the file
 * @property {(file: Mirror["accepted"]) => void} merge brings in the games of a file that this tab held before
 * @property {() => Promise<boolean>} makeRoom whether it found anything to delete
 * @property {(news: {type: "mended"} | {type: "trouble", trouble: Trouble | null}) => void} tell
 * @property {() => Promise<unknown>} disconnected settles if no new worker is to take this one's place
 *
 * @typedef {object} Turn
 * @property {IDBTransaction} transaction
 * @property {Promise<unknown>} done
 * @property {(File["head"] | undefined)[]} heads as they were when it began
 * @property {boolean} isEmpty the storage is new, or was cleared while this tab was open
 * @property {(File & Findings) | null} found a file whose stored copies this turn puts right
 */

/** WebKit lets a suspended tab keep its turn for as long as it sleeps. */
const LONGEST_WAIT_MS = 5000;
/** @type {Record<string, Trouble>} by the name of the error */
const TROUBLES = { QuotaExceededError: "full", TimeoutError: "blocked", VersionError: "newer" };

const troubleOf = (/** @type {unknown} */ error) => TROUBLES[/** @type {Error} */ (error)?.name] ?? "refused";

export class Storage {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  /** @type {File | null} what the mirror was last known to share with the storage */
  #file = null;
  /** @type {Mirror["accepted"] | null} this tab's games, while they are missing from the storage */
  #earlier = null;
  /** @type {Trouble | null} */
  #trouble = null;
  /** @type {Owner} */
  #owner = /** @type {any} */ (null);
  #name;
  #tabs;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
    this.#tabs = new BroadcastChannel(name);
    this.#connect().catch(() => {}); // a head start; the first turn meets any failure again
  }

  /**
   * @param {Owner} owner
   * @param {() => void} onNewFile another tab has begun the file afresh, so this one should take a turn
   */
  attach(owner, onNewFile) {
    this.#owner = owner;
    this.#tabs.onmessage = onNewFile;
  }

  /** From now on, changes last only as long as this tab. */
  stopSaving() {
    this.#report("unsaved");
  }

  /**
   * One at a time.
   * @param {() => void} work
   * @param {{onlyReads?: boolean}} [how]
   * @returns {Promise<boolean>} false if what the work changed could not be stored, and has been undone
   */
  async run(work, { onlyReads = false } = {}) {
    const { mirror } = this.#owner;
    const isFromMemory = this.#trouble === "unsaved" || (onlyReads && this.#trouble === "blocked");
    /** @type {Turn | null} */
    let turn = null;
    let failure;
    try {
      if (!isFromMemory) turn = await this.#waitForTurn(onlyReads && !!this.#file && !this.#earlier);
    } catch (error) {
      failure = error;
    }
    if (turn && this.#earlier) this.#owner.merge(this.#earlier);
    work();
    const lost = this.#owner.takeLosses();
    if (this.#trouble === "unsaved" || (mirror.changed.length === 0 && !turn?.found)) {
      if (turn) this.#earlier = null;
      mirror.accept();
      return true;
    }
    try {
      if (!turn) throw failure ?? new DOMException("", "TimeoutError");
      await this.#storeSomehow(turn, lost);
      return true;
    } catch (error) {
      return this.#notStored(troubleOf(error), turn);
    }
  }

  /**
   * @param {Trouble} trouble
   * @param {Turn | null} turn
   */
  async #notStored(trouble, turn) {
    const { mirror, replaced } = this.#owner;
    if (!this.#file && (trouble === "full" || trouble === "refused")) {
      this.stopSaving(); // Nothing could ever be stored here. Better to play, and say so.
      mirror.accept();
      return true;
    }
    mirror.rollBack();
    replaced(turn?.found?.isExact ?? true);
    // If the connection went in the middle of the turn, this finds out, and a new worker does the work again.
    if (turn && trouble === "refused") await this.#waitForTurn(true).catch(() => {});
    this.#report(trouble);
    return false;
  }

  /** @param {Trouble | null} trouble null when it is over */
  #report(trouble) {
    if (this.#trouble === "unsaved") return;
    if (trouble || this.#trouble) this.#owner.tell({ type: "trouble", trouble });
    this.#trouble = trouble;
  }

  /**
   * @param {boolean} onlyReads
   * @returns {Promise<Turn>}
   */
  async #waitForTurn(onlyReads) {
    for (let failures = 0; ; ) {
      try {
        const turn = await this.#begin(onlyReads ? "readonly" : "readwrite");
        if (this.#trouble === "blocked") this.#report(null);
        return turn;
      } catch (error) {
        const trouble = troubleOf(error);
        if (trouble === "blocked") {
          this.#report(trouble);
          // Until the games have been read once, there is nothing to go on with.
          if (this.#file || this.#trouble === "unsaved") throw error;
          continue;
        }
        this.#connection = null;
        // Browsers drop idle connections, Safari above all, so a first failure means little.
        if (++failures === 1) continue;
        if (this.#file && trouble === "refused") await this.#owner.disconnected();
        throw error;
      }
    }
  }

  /**
   * @param {Turn} turn it may be a reading one, if the work has mended the file
   * @param {number | undefined} lost
   */
  async #storeSomehow(turn, lost) {
    try {
      if (turn.transaction.mode === "readwrite") return await this.#store(turn, lost);
    } catch (error) {
      if (troubleOf(error) !== "full" || !(await this.#owner.makeRoom())) throw error;
    }
    const again = await this.#open("readwrite");
    if (again.heads.some((head, copy) => head?.sum !== turn.heads[copy]?.sum))
      throw new Error("another tab has written meanwhile");
    if (turn.found) putRight(again.transaction, turn.found);
    await this.#store({ ...turn, transaction: again.transaction, done: again.done }, lost);
  }

  /**
   * @param {IDBTransactionMode} mode
   * @returns {Promise<Turn>}
   */
  async #open(mode) {
    const transaction = (await inTime(this.#connect())).transaction(STORES, mode, { durability: "strict" });
    const done = completion(transaction);
    done.catch(() => {});
    const heads = await inTime(readHeads(transaction), () => transaction.abort());
    return { transaction, done, heads, isEmpty: false, found: null };
  }

  /**
   * @param {IDBTransactionMode} mode
   * @returns {Promise<Turn>} with the mirror up to date
   */
  async #begin(mode) {
    const turn = await this.#open(mode);
    const [{ heads }, known] = [turn, this.#file];
    const head = heads[0]?.sum === heads[1]?.sum ? heads[0] : undefined;
    if (head && head.sum === known?.head.sum) return turn;
    const changed = known && head && follows(head, known) && (await readChanges(turn.transaction, known, head));
    if (changed) {
      this.#load(changed, true);
      return turn;
    }
    if (mode === "readonly") return turn.done.then(() => this.#begin("readwrite"));

    const found = await readFile(turn.transaction, heads);
    if (!found) return { ...turn, isEmpty: true };
    if (known && heads.some(Boolean) && !follows(found.head, known)) this.#earlier ??= this.#owner.mirror.accepted;
    this.#load(found, found.isExact);
    if (head && found.faults.length === 0) return turn;
    putRight(turn.transaction, found);
    return { ...turn, found };
  }

  /**
   * @param {File} file
   * @param {boolean} isExact
   */
  #load({ head, blocks }, isExact) {
    this.#file = { head, blocks };
    this.#owner.mirror.load(
      blocks.map(({ index, bytes }) => [index, bytes]),
      head.size,
    );
    this.#owner.replaced(isExact);
  }

  /**
   * @param {Turn} turn
   * @param {number | undefined} lost
   */
  async #store({ transaction, done, isEmpty, found }, lost) {
    const { mirror, tell } = this.#owner;
    const damage = found?.damage ?? null;
    const wasDamaged = damage !== null || lost !== undefined;
    let file = this.#file;
    try {
      const outcome = { isExact: lost === undefined && !!found?.isExact, lost: lost ?? 0 };
      if (wasDamaged) putDamaged(transaction, mirror.accepted.blocks, damage, outcome);
      if (mirror.changed.length > 0) file = putChanges(transaction, isEmpty ? null : file, mirror);
      transaction.commit();
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await done;
    mirror.accept();
    [this.#file, this.#earlier] = [file, null];
    this.#report(null);
    if (wasDamaged) tell({ type: "mended" });
    if (isEmpty || found?.isExact === false) this.#tabs.postMessage("begun");
  }

  #connect() {
    this.#connection ??= openDatabase(this.#name);
    return this.#connection;
  }
}

/**
 * Whether that head is of the same file, and no earlier.
 * @param {File["head"]} head
 * @param {File} known
 */
function follows(head, known) {
  return head.lineage === known.head.lineage && head.version >= known.head.version;
}

/**
 * @template Result
 * @param {Promise<Result>} promise
 * @param {() => void} [giveUp]
 * @returns {Promise<Result>}
 */
function inTime(promise, giveUp) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new DOMException("another tab has the games", "TimeoutError"));
      giveUp?.();
    }, LONGEST_WAIT_MS);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
