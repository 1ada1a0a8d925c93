/** Runs bytecode.py in Pyodide: `node in_pyodide.js SOURCE TARGET MODULE...`. */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, target, ...entries] = process.argv.slice(2);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/source", source);
python.mountNodeFS("/target", target);
python.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
python.globals.get("compile_site")("/source", python.toPy(entries), "/target");
