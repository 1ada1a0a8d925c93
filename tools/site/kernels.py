"""The kernels' shipped bitcode as a WebAssembly side module for Pyodide.

`diplomat.solver.runtime.webassembly` loads the result.
"""

import hashlib
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from llvmlite import binding as llvm
from platformdirs import user_cache_path

from tools.kernels.sources import COMPILED

TRIPLE = "wasm32-unknown-emscripten"
FEATURES = "+simd128,+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"
_LINK = ("-shared", "--experimental-pic", "--export-dynamic", "--strip-all")


def kernels_module() -> Path:
    """The module's path. It is built once for each version of the bitcode."""
    bitcode = [file.read_bytes() for file in sorted(COMPILED.glob("*.bc"))]
    tools = " ".join(map(version, ("llvmlite", "ziglang"))).encode() + Path(__file__).read_bytes()
    digest = hashlib.sha256(b"".join([*bitcode, tools])).hexdigest()[:16]
    module = user_cache_path("diplomat", appauthor=False) / f"kernels-{digest}.wasm"
    if not module.exists():
        module.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=module.parent) as folder:
            code, built = Path(folder, "kernels.o"), Path(folder, "kernels.wasm")
            code.write_bytes(_object_code(bitcode))
            link = [sys.executable, "-m", "ziglang", "wasm-ld", *_LINK, code, "-o", built]
            subprocess.run(list(map(str, link)), check=True)
            built.replace(module)
    return module


def _object_code(bitcode: list[bytes]) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        features=FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    whole, *others = parts = [llvm.parse_bitcode(code) for code in bitcode]
    for part in parts:
        part.triple, part.data_layout = TRIPLE, str(machine.target_data)
    for part in others:
        whole.link_in(part)
    code: bytes = machine.emit_object(whole)
    return code
