"""Compiling modules of kernels to LLVM bitcode that suits any processor, and WebAssembly.

The kernels allocate nothing and call nothing outside themselves, so their code needs no run time.
"""

import re
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import numba
import numpy as np
from llvmlite import binding as llvm
from numba.core.caching import NullCache

from diplomat.solver.kernel.jit import SHIPPED, dtype_of


def bitcode(module: str) -> bytes:
    import_module(f"diplomat.solver.kernel.{module}")
    kernels = {
        name.replace(".", "_"): kernel
        for name, kernel in SHIPPED.items()
        if name.startswith(f"{module}.")
    }
    machine = llvm.Target.from_default_triple().create_target_machine()

    def parsed(text: str) -> llvm.ModuleRef:
        part = llvm.parse_assembly(re.sub(r'"target-(cpu|features)"="[^"]*"', "", text))
        part.triple, part.data_layout = machine.triple, str(machine.target_data)
        return part

    whole = parsed("")
    for name, (kernel, takes) in kernels.items():
        signature = tuple(map(_numba_type, takes))
        kernel._cache = NullCache()  # Numba keeps no LLVM code of what it finds in its cache
        kernel.compile(signature)
        compiled = kernel.overloads[signature]
        if compiled.signature.return_type not in (numba.int64, numba.none):
            raise SystemExit(f"{name} must return an int64, or nothing")
        part = parsed(kernel.inspect_llvm(signature))
        part.link_in(parsed(_door(name, part.get_function(compiled.fndesc.mangled_name))))
        whole.link_in(part)
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and value.name not in kernels:
            value.linkage = "internal"
    # What suits one processor is left to the machine that loads the code.
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    tuning.loop_vectorization = tuning.slp_vectorization = False
    tuning.loop_unrolling = tuning.loop_interleaving = False
    builder = llvm.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(whole, builder)
    whole.verify()
    if any("numba.dynamic" in variable.name for variable in whole.global_variables):
        raise SystemExit(f"{module} uses an address in this process, which no other will have")
    code: bytes = whole.as_bitcode()
    return code


def _numba_type(kind: Any) -> Any:
    return numba.int64 if kind is int else numba.typeof(np.empty(1, dtype_of(kind)))


def _door(name: str, kernel: llvm.ValueRef) -> str:
    """LLVM code of `int name(int64_t *words)`, which calls the kernel as Numba does.

    That is with a place for the result, one for an exception, and then a word for each field.
    """
    kinds = [str(argument.type) for argument in kernel.arguments]
    loads, arguments = [], ["ptr %words", "ptr %exception"]
    for index, kind in enumerate(kinds[2:], 1):
        loads.append(f"%at{index} = getelementptr i64, ptr %words, i32 {index}")
        loads.append(f"%word{index} = load {kind}, ptr %at{index}")  # a pointer may be the low half
        arguments.append(f"{kind} %word{index}")
    return f"""
        declare i32 @"{kernel.name}"({", ".join(kinds)})
        define i32 @{name}(ptr %words) {{
            %exception = alloca ptr
            {" ".join(loads)}
            %status = call i32 @"{kernel.name}"({", ".join(arguments)})
            ret i32 %status
        }}
    """


if __name__ == "__main__":
    for asked in sys.argv[2:]:
        Path(sys.argv[1], f"{asked}.bc").write_bytes(bitcode(asked))
