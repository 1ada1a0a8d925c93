"""Loading the kernels on this machine: llvmlite turns their bitcode into code for its processor."""

import ctypes
import hashlib
import mmap
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from diplomat.solver.kernel.layouts import Array

COMPILED = Path(__file__).parents[1] / "compiled"
_loading = threading.Lock()


def allocate(kind: Any, count: int) -> Array:
    """An array of zeros. The pages of it that a search never reaches take no memory."""
    pages = mmap.mmap(-1, count * ctypes.sizeof(kind), access=mmap.ACCESS_COPY)
    return (kind * count).from_buffer(pages)


def load_kernels(*modules: str) -> None:
    """Load these modules, or all, before a clock starts. A first load takes about a second."""
    with _loading:
        for module in modules or [file.stem for file in COMPILED.glob("*.bc")]:
            _engine(module)


def door(module: str, kernel: str) -> Any:
    with _loading:
        address = _engine(module).get_function_address(f"{module}_{kernel}")
    if not address:
        raise LookupError(f"{module}.{kernel} is not shipped: run `python -m tools.kernels`")
    return ctypes.CFUNCTYPE(None)(address)


@cache
def _engine(module: str) -> Any:
    from llvmlite import binding as llvm  # only now, as `import diplomat` must stay light

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    host = llvm.get_process_triple(), llvm.get_host_cpu_name(), _features(llvm)
    bitcode, machine = (COMPILED / f"{module}.bc").read_bytes(), target_machine(*host)
    made_from = bitcode + repr((host, llvm.llvm_version_info)).encode()
    code = _cached(module, made_from, lambda: object_code(bitcode, machine))
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    return engine


def _features(llvm: Any) -> str:
    try:
        return str(llvm.get_host_cpu_features().flatten())
    except RuntimeError:  # LLVM cannot ask every processor, and then goes by its name
        return ""


def target_machine(triple: str, processor: str = "", features: str = "") -> Any:
    from llvmlite import binding as llvm

    # With `jit`, Windows gets an ELF object, the only kind that can be loaded there.
    return llvm.Target.from_triple(triple).create_target_machine(
        processor, features, opt=3, reloc="default", codemodel="jitdefault", jit=True
    )


def object_code(bitcode: bytes, machine: Any) -> bytes:
    from llvmlite import binding as llvm

    module = llvm.parse_bitcode(bitcode)
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    code: bytes = machine.emit_object(module)
    return code


def _cached(name: str, made_from: bytes, make: Callable[[], bytes]) -> bytes:
    """A file starts with a hash of its code and of what that was made from, or is made again."""
    from platformdirs import user_cache_path

    key = hashlib.sha256(made_from).digest()
    file = user_cache_path("diplomat", appauthor=False) / f"{name}-{key.hex()[:12]}.o"
    with suppress(OSError):
        kept = file.read_bytes()
        seal, code = kept[: len(key)], kept[len(key) :]
        if hashlib.sha256(key + code).digest() == seal:
            return code
    code = make()
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(hashlib.sha256(key + code).digest() + code)
    return code
