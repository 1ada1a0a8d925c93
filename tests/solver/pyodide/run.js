/** Prints what `probe.py` finds under Pyodide: `node run.js SOURCE KERNELS`. */

import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { loadPyodide } from "pyodide";

const [source, kernels] = process.argv.slice(2);
const python = await loadPyodide();
python.mountNodeFS("/source", source);
python.mountNodeFS("/kernels", dirname(kernels));
python.runPython("import sys; sys.path.append('/source'); sys.dont_write_bytecode = True");
python.runPython(readFileSync(new URL("probe.py", import.meta.url), "utf8"));
process.stdout.write(python.globals.get("in_pyodide")(`/kernels/${basename(kernels)}`));
