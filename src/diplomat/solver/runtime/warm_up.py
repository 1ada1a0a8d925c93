"""Compiling the kernels once, and loading them at later starts.

A browser's kernels come compiled, so what only compiling needs is imported where it is used.
"""

import os
import sys
import threading
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import subprocess

COMPILING_MESSAGE = "Preparing the solver. This happens once, and takes about a minute."
_IN_BROWSER = sys.platform == "emscripten"
_lock = threading.Lock()
_loaded = threading.Event()


def is_compiled() -> bool:
    """Whether `load_kernels` will be quick. This loads no Numba."""
    if _loaded.is_set() or _IN_BROWSER:
        return True
    from diplomat.solver.runtime import cache

    return cache.is_whole()


def load_kernels() -> None:
    """Load every kernel, compiling it first if need be, so that no budget pays for that."""
    if _loaded.is_set() or _IN_BROWSER:
        return
    with _lock:
        if _loaded.is_set():
            return
        from diplomat.solver.runtime import cache
        from diplomat.solver.runtime.first_calls import call_every_kernel

        if not cache.is_whole():
            cache.discard()
        call_every_kernel()
        if not cache.is_whole():
            cache.seal()
        _loaded.set()


def compile_in_background() -> "subprocess.Popen[bytes]":
    """Compile in another process, which keeps this one responsive and small."""
    import subprocess

    command = [sys.executable, "-P", "-m", __spec__.name]  # -P: nothing from the current folder
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)  # the table comes first
    load_kernels()
