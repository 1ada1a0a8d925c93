/**
 * Keeps the database file in IndexedDB, block by block.
 *
 * Each piece of work runs inside one IndexedDB transaction, which first brings in what other tabs
 * have written and then stores the blocks that the work changed. So tabs take turns, a crash leaves
 * all of a change or none, and a move costs the same however many games there are.
 */

/** @import {Mirror} from "./mirror.js" */
/** @import {Trouble} from "../types.js" */

/**
 * @typedef {object} Head
 * @property {number} lineage tells this file from one that was begun after the storage was cleared
 * @property {number} version counts the changes; each block bears the one that wrote it
 * @property {number} size
 */

export class Storage {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  /** @type {Head | null} what the mirror holds */
  #head = null;
  #saving = true;
  #troubled = false;
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
    this.#connect().catch(() => {}); // a head start; the first turn meets any failure again
  }

  /**
   * @param {Mirror} mirror
   * @param {() => void} onReplaced the file has changed behind SQLite's back
   * @param {(trouble: Trouble | null) => void} onTrouble
   */
  attach(mirror, onReplaced, onTrouble) {
    this.mirror = mirror;
    this.onReplaced = onReplaced;
    this.onTrouble = onTrouble;
  }

  /** From now on, changes last only as long as this tab. */
  stopSaving() {
    this.#saving = false;
    this.onTrouble?.("unsaved");
  }

  /**
   * One at a time.
   * @param {() => void} work
   * @returns {Promise<boolean>} false if what the work changed could not be stored, and has been undone
   */
  async run(work) {
    const mirror = /** @type {Mirror} */ (this.mirror);
    // Browsers drop idle connections, Safari above all, so a first failure means little.
    const begin = () => this.#begin(mirror);
    const turn = this.#saving
      ? await begin()
          .catch(begin)
          .catch(() => null)
      : null;
    work();
    if (this.#saving && mirror.changed.length > 0) {
      try {
        if (!turn) throw new Error("the storage cannot be opened");
        await this.#store(mirror, turn.transaction, turn.isEmpty);
        this.#report(null);
      } catch (error) {
        if (this.#head) {
          mirror.rollBack();
          this.onReplaced?.();
          this.#report(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused");
          return false;
        }
        this.stopSaving(); // Nothing could ever be stored here. Better to play, and say so.
      }
    }
    mirror.accept();
    return true;
  }

  /** @param {Trouble | null} trouble null when it is over */
  #report(trouble) {
    if (trouble || this.#troubled) this.onTrouble?.(trouble);
    this.#troubled = trouble !== null;
  }

  /** @param {Mirror} mirror */
  async #begin(mirror) {
    try {
      const database = await this.#connect();
      const transaction = database.transaction(["head", "blocks"], "readwrite", { durability: "strict" });
      /** @type {Head | undefined} */
      const head = await answer(transaction.objectStore("head").get(0));
      const known = head?.lineage === this.#head?.lineage ? this.#head?.version : 0;
      if (head && head.version !== known) {
        const blocks = transaction.objectStore("blocks");
        const newer = known ? blocks.index("version").getAll(IDBKeyRange.lowerBound(known, true)) : blocks.getAll();
        /** @type {{index: number, bytes: Uint8Array}[]} */
        const found = await answer(newer);
        mirror.load(
          found.map(({ index, bytes }) => [index, bytes]),
          head.size,
        );
        this.#head = head;
        this.onReplaced?.();
      }
      return { transaction, isEmpty: !head };
    } catch (error) {
      this.#connection = null;
      throw error;
    }
  }

  /**
   * @param {Mirror} mirror
   * @param {IDBTransaction} transaction
   * @param {boolean} isEmpty new, or cleared while this tab was open: then the whole file goes in
   */
  async #store(mirror, transaction, isEmpty) {
    const last = (!isEmpty && this.#head) || { lineage: Math.random(), version: 0 };
    const head = { lineage: last.lineage, version: last.version + 1, size: mirror.size };
    const stored = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    try {
      const blocks = transaction.objectStore("blocks");
      for (const index of isEmpty ? mirror.all : mirror.changed) {
        blocks.put({ index, version: head.version, bytes: mirror.read(index) });
      }
      transaction.objectStore("head").put(head, 0);
      transaction.commit();
    } catch (error) {
      stored.catch(() => {});
      transaction.abort();
      throw error;
    }
    await stored;
    this.#head = head;
  }

  #connect() {
    this.#connection ??= openDatabase(this.#name);
    return this.#connection;
  }
}

/** @param {string} name */
async function openDatabase(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("head");
    request.result.createObjectStore("blocks", { keyPath: "index" }).createIndex("version", "version");
  };
  const database = await answer(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
