"""Compile the solver's Numba kernels to a WebAssembly side module for Pyodide.

    python -m tools.site.kernels      prints the module's path, building it if need be

The kernels allocate nothing and call nothing outside themselves, so their LLVM code needs only
another target. `diplomat.solver.runtime.webassembly` loads the result.
"""

import hashlib
import os
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from llvmlite import binding as llvm
from platformdirs import user_cache_path

from diplomat.solver.runtime.cache import SOURCES
from tools.environment import ROOT

TRIPLE = "wasm32-unknown-emscripten"
FEATURES = "+simd128,+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"
# Unoptimised code for no processor in particular holds nothing that was chosen for this machine.
_GENERIC = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": "", "NUMBA_OPT": "0"}
_LINK = ("-shared", "--experimental-pic", "--export-dynamic", "--strip-all")


def kernels_module() -> Path:
    """The module's path. Building takes about a minute, once for each version of the sources."""
    sources = b"".join(source.read_bytes() for source in (*SOURCES, Path(__file__)))
    tools = " ".join(map(version, ("numba", "llvmlite", "ziglang"))).encode()
    digest = hashlib.sha256(sources + tools).hexdigest()[:16]
    module = user_cache_path("diplomat", appauthor=False) / f"kernels-{digest}.wasm"
    if not module.exists():
        module.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=module.parent) as folder:
            _build(Path(folder)).replace(module)
    return module


def _build(folder: Path) -> Path:
    code, module = folder / "kernels.o", folder / "kernels.wasm"
    # Numba reads its settings once, and keeps no LLVM code of what it finds in its cache.
    settings = {**os.environ, **_GENERIC, "NUMBA_CACHE_DIR": str(folder)}
    compile_them = [sys.executable, "-W", "ignore:Cannot cache", "-m", __spec__.name, str(code)]
    subprocess.run(compile_them, env=settings, cwd=ROOT, check=True)
    link = [sys.executable, "-m", "ziglang", "wasm-ld", *_LINK, str(code), "-o", str(module)]
    subprocess.run(link, check=True)
    return module


def _object_code() -> bytes:
    from diplomat.solver.kernel.jit import ENTRIES
    from diplomat.solver.runtime.first_calls import call_every_kernel

    call_every_kernel()
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        features=FEATURES, opt=3, reloc="pic", codemodel="default"
    )

    def parsed(text: str) -> llvm.ModuleRef:
        part = llvm.parse_assembly(text)
        part.triple, part.data_layout = TRIPLE, str(machine.target_data)
        return part

    whole = parsed("")
    for name, kernel in ENTRIES.items():
        if len(kernel.signatures) != 1:
            raise SystemExit(f"first_calls must call the kernel {name}, with one set of types")
        (compiled,) = kernel.overloads.values()
        part = parsed(kernel.inspect_llvm(kernel.signatures[0]))
        part.link_in(parsed(_door(name, part.get_function(compiled.fndesc.mangled_name))))
        whole.link_in(part)
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and value.name not in ENTRIES:
            value.linkage = "internal"
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    builder.getModulePassManager().run(whole, builder)
    whole.verify()
    if any("numba.dynamic" in variable.name for variable in whole.global_variables):
        raise SystemExit("a kernel uses an address in this process, which a browser will not have")
    code: bytes = machine.emit_object(whole)
    return code


def _door(name: str, kernel: llvm.ValueRef) -> str:
    """LLVM code of `int name(int64_t *words)`, which calls the kernel as Numba does.

    That is with a place for the result, one for an exception, and then a word for each field.
    """
    kinds = [str(argument.type) for argument in kernel.arguments]
    loads, arguments = [], ["ptr %result", "ptr %exception"]
    for index, kind in enumerate(kinds[2:]):
        loads.append(f"%at{index} = getelementptr i64, ptr %words, i32 {index}")
        loads.append(f"%word{index} = load {kind}, ptr %at{index}")  # a pointer is the low half
        arguments.append(f"{kind} %word{index}")
    return f"""
        declare i32 @"{kernel.name}"({", ".join(kinds)})
        define i32 @{name}(ptr %words) {{
            %result = alloca i64
            %exception = alloca ptr
            {" ".join(loads)}
            call i32 @"{kernel.name}"({", ".join(arguments)})
            %answer = load i32, ptr %result
            ret i32 %answer
        }}
    """


if __name__ == "__main__":
    if sys.argv[1:]:
        Path(sys.argv[1]).write_bytes(_object_code())
    else:
        print(kernels_module())
