"""python -m tools.kernels            write the bitcode of the kernels whose sources have changed
python -m tools.kernels FOLDER     write all of it there instead
"""

import os
import subprocess
import sys
from pathlib import Path

from tools.environment import NEWEST_ON_INTEL_MACS, ROOT, prepare, suitable_python
from tools.kernels import sources

# Unoptimised code for no processor in particular holds nothing that was chosen for this machine.
_GENERIC = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": "", "NUMBA_OPT": "0"}


def write(modules: list[str], folder: Path) -> None:
    # An LLVM cannot read a later one's bitcode, so this has the oldest that any platform gets.
    python = prepare(".venv-kernels", "kernels.txt", suitable_python(NEWEST_ON_INTEL_MACS))
    print(f"Compiling {', '.join(modules)}. This takes up to a minute.", flush=True)
    digests = {module: sources.digest(module) for module in modules}
    compiler = [python, "-m", "tools.kernels.bitcode", str(folder), *modules]
    if subprocess.call(compiler, env=os.environ | _GENERIC, cwd=ROOT) != 0:
        sys.exit("The kernels could not be compiled: see above.")
    for module, digest in digests.items():
        (folder / f"{module}.sha256").write_text(digest, newline="\n")


if __name__ == "__main__":
    if sys.argv[1:]:
        write(sources.modules(), Path(sys.argv[1]).resolve())
    elif stale := sources.stale():
        write(stale, sources.COMPILED)
