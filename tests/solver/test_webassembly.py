"""The kernels as WebAssembly, under Pyodide in Node, against the native ones."""

import json
import subprocess
from pathlib import Path

import pytest

import diplomat
from tests.solver.pyodide.probe import answers
from tools.site.kernels import kernels_module

RUNNER = Path(__file__).parent / "pyodide" / "run.js"


def test_every_game_gets_the_same_node_counts_and_hints():
    source = Path(diplomat.__file__).parents[1]
    ran = subprocess.run(["node", RUNNER, source, kernels_module()], capture_output=True, text=True)
    if ran.returncode:
        pytest.fail(ran.stderr[-3000:])
    in_pyodide, native = json.loads(ran.stdout), answers()

    assert in_pyodide["answers"] == native
    verdicts = {answer[0] for name, answer in native.items() if not name.startswith("hints")}
    assert verdicts == {"winnable", "unwinnable", "unknown"}
    # The host fetches the module when this error names it, and then asks again.
    assert in_pyodide["missing"] == "/nowhere.wasm"
