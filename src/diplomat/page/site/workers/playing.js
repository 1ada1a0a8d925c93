/** The worker that runs `app` and the database: diplomat.browser.host, inside storage's transactions. */

import { readRelease, STORAGE_NAME } from "./address.js";
import { DownloadError } from "./downloads.js";
import { Mirror } from "./mirror.js";
import { startPython } from "./python.js";
import { Storage } from "./storage.js";

const DATABASE = "/games.sqlite3";

/** @type {ReturnType<typeof start>} */
let started;
let turn = Promise.resolve();

/** @param {{built: string}} message */
async function start({ built }) {
  const release = readRelease(built);
  const storage = new Storage(STORAGE_NAME);
  const python = await startPython(release, (share) => postMessage({ type: "progress", share }));
  const host = python.pyimport("diplomat.browser.host").Host(DATABASE, release.edition);
  const onTrouble = (/** @type {string | null} */ trouble) => postMessage({ type: "trouble", trouble });
  storage.attach(new Mirror(python.FS, DATABASE), () => host.database.file_was_replaced(), onTrouble);
  postMessage({ type: "started" });
  return { storage, host };
}

/** @param {any} message */
async function handle(message) {
  const { storage, host } = await started;
  const { type, id, name, json, pickled, why } = message;
  let stored = true;
  if (type === "call" && message.data) {
    const file = new Blob([message.data]);
    const data = file.size > host.largest_file ? null : await file.arrayBuffer().catch(() => null);
    if (data) stored = await storage.run(() => host.call(id, name, json, new Uint8Array(data)));
    else host.refuse_file(id, file.size);
  } else if (type === "call") stored = await storage.run(() => host.call(id, name, json));
  else if (type === "done") stored = await storage.run(() => host.jobs.finish(pickled));
  else if (type === "lost") stored = await storage.run(() => host.jobs.lose(why));
  else if (type === "report") host.jobs.report(pickled);
  else if (type === "stop-saving") storage.stopSaving();

  const outbox = host.take_messages(stored);
  for (const each of outbox.toJs({ dict_converter: Object.fromEntries })) postMessage(each);
  outbox.destroy();
}

/** @param {unknown} error */
function fail(error) {
  if (!(error instanceof DownloadError)) console.error(error);
  postMessage({ type: "failed", why: error instanceof DownloadError ? "cut-off" : "crashed" });
}

addEventListener("message", ({ data }) => {
  if (data.type === "start") started = start(data);
  turn = turn.then(() => handle(data)).catch(fail);
});
