/** Starting Python in a worker, from the files that tools/site packs. */

import { download } from "./downloads.js";
import { findShortcut, keepShortcut } from "./shortcuts.js";

/** @import {PyodideAPI} from "pyodide" */
/** @import {Release} from "../types.js" */

const NOWHERE = "https://pyodide.invalid/";
const NEWLINE = 10;
const AFTER_THE_START_MS = 4000;
/** They make little garbage, and what they make lasts. */
const IMPORTS = "import gc; gc.disable(); import diplomat.browser.host; gc.freeze(); gc.enable()";

/**
 * @param {Release} release
 * @param {(share: number) => void} [onProgress] called only while something is being downloaded
 * @returns {Promise<PyodideAPI>}
 */
export async function startPython(release, onProgress = () => {}) {
  const total = Object.values(release.python).reduce((sum, file) => sum + file.size, 0);
  /** @type {Record<string, number>} */
  const arrived = {};
  /** @param {keyof Release["python"]} name */
  async function get(name) {
    const unpacked = await findShortcut(release, name);
    const bytes =
      unpacked ??
      (await download(release, release.python[name], (count) => {
        arrived[name] = count;
        onProgress(Object.values(arrived).reduce((sum, each) => sum + each) / total);
      }));
    if (!unpacked) setTimeout(keepShortcut, AFTER_THE_START_MS, release, name, () => bytes);
    arrived[name] = release.python[name].size;
    return bytes;
  }

  Object.assign(self, { plainCalls: release.plainCalls }); // see tools/site/python.py
  const [snapshot, module, glue, loader, ...archives] = await Promise.all([
    findShortcut(release, "snapshot"),
    get("wasm").then((bytes) => WebAssembly.compile(bytes).catch(refused)),
    get("glue").then(importBytes),
    get("loader").then(importBytes),
    get("library"),
    get("diplomat"),
  ]);
  /** @type {(options: object) => Promise<PyodideAPI & {makeMemorySnapshot: any}>} */
  const load = (options) =>
    withModule(module, () =>
      loader.loadPyodide({
        indexURL: NOWHERE,
        createPyodideModule: glue.default,
        lockFileContents: { info: release.pyodide, packages: {} },
        stderr: console.error,
        env: { PYTHONPATH: release.library },
        fsInit: (/** @type {PyodideAPI["FS"]} */ files) => {
          for (const archive of archives) extract(files, new Uint8Array(archive));
        },
        ...options,
      }),
    );

  if (snapshot) {
    try {
      const python = await load({ _loadSnapshot: snapshot });
      python.pyimport("random").seed();
      structuredClone(snapshot, { transfer: [snapshot] }); // empties it, or Pyodide would hold it for good
      return python;
    } catch {
      // It is replaced below.
    }
  }
  const python = await load({ _makeSnapshot: true });
  python.runPython(IMPORTS);
  keepShortcut(release, "snapshot", () => python.makeMemorySnapshot());
  return python;
}

/** @param {ArrayBuffer} source */
async function importBytes(source) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return await import(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/**
 * @param {unknown} cause such as too little memory, or a policy that forbids WebAssembly
 * @returns {never}
 */
function refused(cause) {
  throw Object.assign(new Error("WebAssembly could not be started", { cause }), { why: "refused", detail: `${cause}` });
}

/**
 * Pyodide insists on fetching its own files, and if it cannot instantiate its module it waits for
 * ever. So for that long, both steps are ours.
 * @template Result
 * @param {WebAssembly.Module} module
 * @param {() => Promise<Result>} load
 * @returns {Promise<Result>}
 */
function withModule(module, load) {
  const [network, instantiate] = [self.fetch, WebAssembly.instantiateStreaming];
  self.fetch = async () => new Response("");
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instantiating = WebAssembly.instantiate(module, imports).catch(refused);
      instantiating.catch(reject);
      return { module, instance: await instantiating };
    };
    load().then(resolve, reject);
  }).finally(() => {
    self.fetch = network;
    WebAssembly.instantiateStreaming = instantiate;
  });
}

/**
 * @param {PyodideAPI["FS"]} files
 * @param {Uint8Array} archive a line of JSON with each file's path and size, then their contents
 */
function extract(files, archive) {
  let offset = archive.indexOf(NEWLINE) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, offset)))) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    const stream = files.open(path, "w");
    files.write(stream, archive, offset, size, 0, true);
    files.close(stream);
    offset += size;
  }
}
