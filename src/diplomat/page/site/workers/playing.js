/** The worker that runs `app` and the database: diplomat.browser.host, inside storage's transactions. */

import { readRelease, STORAGE_NAME } from "./address.js";
import { readFile, readHeads } from "./copies.js";
import { openDatabase } from "./indexed.js";
import { Mirror } from "./mirror.js";
import { startPython } from "./python.js";
import { dropShortcuts } from "./shortcuts.js";
import { Storage } from "./storage.js";

const DATABASE = "/games.sqlite3";
/** Checking and upgrading a file larger than this takes long enough to need a word. */
const SLOW_TO_CHECK_BYTES = 3e6;

/** @type {Storage} */
let storage;
/** @type {ReturnType<typeof start>} */
let started;
let turn = Promise.resolve();
let isChecking = false;
let carryOn = () => {};

/** @param {{built: string}} message */
async function start({ built }) {
  const release = readRelease(built);
  storage = new Storage(STORAGE_NAME);
  const python = await startPython(release, (share) => postMessage({ type: "progress", share }));
  const host = python.pyimport("diplomat.browser.host").Host(DATABASE, release.edition);
  const mirror = new Mirror().mount(python.FS, DATABASE);

  /** @type {(path: string, file: Mirror["accepted"]) => string} */
  function mount(path, { blocks, size }) {
    if (python.FS.analyzePath(path).exists) python.FS.unlink(path);
    new Mirror().mount(python.FS, path).load(blocks.entries(), size);
    return path;
  }

  storage.attach(
    {
      mirror,
      replaced(isExact) {
        host.database.file_was_replaced(isExact);
        isChecking = !isExact && mirror.size > SLOW_TO_CHECK_BYTES;
        if (isChecking) postMessage({ type: "checking", isChecking });
      },
      takeLosses: () => host.database.take_losses(),
      merge: (file) => host.take_in(mount("/earlier.sqlite3", file)),
      makeRoom: () => dropShortcuts(release),
      tell: (news) => postMessage(news),
      disconnected() {
        postMessage({ type: "disconnected" });
        return new Promise((resolve) => {
          carryOn = () => resolve(null);
        });
      },
    },
    () => enqueue({ type: "catch-up" }),
  );
  postMessage({ type: "started" });
  return { host, mount };
}

/**
 * What another copy of the site has stored. It is left as it is.
 * @param {string} name
 */
async function readOther(name) {
  const database = await openDatabase(name, { asItIs: true });
  try {
    const transaction = database.transaction([...database.objectStoreNames]);
    const blocks = (await readFile(transaction, await readHeads(transaction)))?.blocks.map(({ bytes }) => bytes) ?? [];
    return { blocks, size: blocks.reduce((size, { length }) => size + length, 0) };
  } finally {
    database.close();
  }
}

/** @param {any} message */
async function handle(message) {
  const { host, mount } = await started;
  const { type, id, name, json, pickled, why } = message;
  let stored = true;
  if (type === "call" && message.data) {
    const data = await new Blob([message.data]).arrayBuffer().catch(() => null);
    if (data) stored = await storage.run(() => host.call(id, name, json, new Uint8Array(data)));
    else host.refuse_file(id);
  } else if (type === "call") {
    stored = await storage.run(() => host.call(id, name, json), { onlyReads: host.only_reads(name) });
  } else if (type === "done") stored = await storage.run(() => host.jobs.finish(pickled));
  else if (type === "lost") stored = await storage.run(() => host.jobs.lose(why));
  else if (type === "report") host.jobs.report(pickled);
  else if (type === "catch-up") await storage.run(() => {});
  else if (type === "bring") {
    host.begin_bringing(mount("/other.sqlite3", await readOther(name).catch(() => ({ blocks: [], size: 0 }))));
  }

  if (isChecking) postMessage({ type: "checking", isChecking: false });
  isChecking = false;
  const outbox = host.take_messages(stored);
  for (const each of outbox.toJs({ dict_converter: Object.fromEntries })) postMessage(each);
  outbox.destroy();
}

/** @param {any} error */
function fail(error) {
  const why = error?.why ?? "crashed";
  if (why === "crashed") console.error(error);
  postMessage({ type: "failed", why, detail: error?.detail });
}

/** @param {object} message */
function enqueue(message) {
  turn = turn.then(() => handle(message)).catch(fail);
}

addEventListener("message", ({ data }) => {
  if (data.type === "start") started = start(data);
  // These two end a wait, so they cannot queue behind it.
  if (data.type === "carry-on") carryOn();
  else if (data.type === "stop-saving") storage.stopSaving();
  else enqueue(data);
});
