/** IndexedDB with promises, and its stores. */

const LAYOUT = 2;
/** Each holds every block of the database file. Layout 1 had only the first. */
export const COPIES = ["blocks", "spare"];
export const STORES = ["head", ...COPIES, "damaged"];

/**
 * @param {string} name
 * @param {{asItIs?: boolean}} [how] asItIs: it belongs to another copy of the site, and is only read
 */
export async function openDatabase(name, { asItIs = false } = {}) {
  const request = indexedDB.open(name, asItIs ? undefined : LAYOUT);
  request.onupgradeneeded = () => {
    if (asItIs) return request.transaction?.abort();
    const { result } = request;
    for (const store of STORES.filter((each) => !result.objectStoreNames.contains(each))) {
      const made = result.createObjectStore(store, COPIES.includes(store) ? { keyPath: "index" } : {});
      if (store === COPIES[0]) made.createIndex("version", "version");
    }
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
export function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
export function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * One request, on a connection of its own.
 * @template Result
 * @param {string} name
 * @param {string} store
 * @param {(store: IDBObjectStore) => IDBRequest<Result>} request
 * @param {IDBTransactionMode} [mode]
 */
export async function askStore(name, store, request, mode = "readonly") {
  const database = await openDatabase(name);
  try {
    return await answer(request(database.transaction(store, mode).objectStore(store)));
  } finally {
    database.close();
  }
}
