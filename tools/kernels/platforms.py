"""Whether the shipped bitcode suits the platforms that are not here: `./check --wide kernels`."""

import shutil
import subprocess
import sys
import tempfile

from llvmlite import binding as llvm

from diplomat.solver.runtime.native import object_code, target_machine
from tools.environment import ROOT
from tools.kernels import sources
from tools.programs import install_system_packages

TRIPLES = (
    *("x86_64-pc-windows-msvc", "x86_64-apple-darwin", "arm64-apple-darwin"),
    *("aarch64-unknown-linux-gnu", "x86_64-unknown-linux-gnu"),
)
IN_EVERY_PROCESS = {"memset", "memcpy", "memmove", "bzero", "chkstk"}
"""The C library's, and the stack probe of Windows. Leading underscores are left off."""
_SIGNATURES = """
import sys, pathlib
from diplomat.solver.runtime import native
native.COMPILED = pathlib.Path(sys.argv[1])
from harness.signature import behaviour_signature, node_signature
from diplomat import census
print(behaviour_signature(node_signature()), census("method", count=200)["won"])
"""


def suit_every_platform() -> bool:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    needs = {triple: _outside_symbols(triple) for triple in TRIPLES}
    for triple, symbols in needs.items():
        print(f"{triple} needs from outside: {', '.join(sorted(symbols)) or 'nothing'}")
    return all(symbols <= IN_EVERY_PROCESS for symbols in needs.values())


def _outside_symbols(triple: str) -> set[str]:
    machine, named = target_machine(triple), set()
    for file in sources.COMPILED.glob("*.bc"):
        with tempfile.NamedTemporaryFile() as built:
            built.write(object_code(file.read_bytes(), machine))
            built.flush()
            listed = subprocess.check_output([_nm(), "--undefined-only", built.name], text=True)
        named |= {line.split()[-1].lstrip("_") for line in listed.splitlines()}
    return named - {"GLOBAL_OFFSET_TABLE_", "fltused"}  # marks for a linker, which nothing reads


def _nm() -> str:
    if not shutil.which("llvm-nm"):
        install_system_packages("llvm")
    return shutil.which("llvm-nm") or sys.exit("This needs llvm-nm: install LLVM.")


def play_as_a_fresh_build_does() -> bool:
    with tempfile.TemporaryDirectory() as fresh:
        subprocess.run([sys.executable, "-m", "tools.kernels", fresh], cwd=ROOT, check=True)
        shipped, rebuilt = (
            subprocess.check_output([sys.executable, "-c", _SIGNATURES, folder], cwd=ROOT)
            for folder in (str(sources.COMPILED), fresh)
        )
    print(f"shipped: {shipped.decode().strip()}; rebuilt: {rebuilt.decode().strip()}")
    return shipped == rebuilt
