"""What runs the kernels here: Numba, or in a browser the same kernels as WebAssembly."""

import sys

if sys.platform == "emscripten":
    from diplomat.solver.runtime.webassembly import allocate, run_kernel
else:
    from diplomat.solver.runtime.native import allocate, run_kernel

__all__ = ["allocate", "run_kernel"]
