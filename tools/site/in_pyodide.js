/** Runs bytecode.py in Pyodide: `node in_pyodide.js SOURCE TARGET CACHE MODULE...`. */

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { loadPyodide } from "pyodide";

// It is over before optimising Python's WebAssembly would pay.
setFlagsFromString("--wasm-tiering-budget=1000000000");

const [source, target, cache, ...entries] = process.argv.slice(2);
// Tracebacks keep their lines, but the columns would be a quarter of the bytecode.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ env });
python.mountNodeFS("/source", source);
python.mountNodeFS("/target", target);
python.mountNodeFS("/home/pyodide/tools/site", fileURLToPath(new URL(".", import.meta.url)));
if (existsSync(cache)) python.mountNodeFS("/cache", cache);
python.pyimport("tools.site.bytecode").compile_site("/source", python.toPy(entries), "/target", "/cache");
