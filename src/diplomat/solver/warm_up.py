"""Compiling the kernels once, and loading them at later starts."""

import os
import subprocess
import sys
import threading

from diplomat.solver.cache import compiled_marker

COMPILING_MESSAGE = "Preparing the solver. This happens once, and takes about a minute."
_lock = threading.Lock()
_loaded = threading.Event()


def is_compiled() -> bool:
    """Whether `load_kernels` will be quick. This loads no Numba."""
    return _loaded.is_set() or compiled_marker().exists()


def load_kernels() -> None:
    """Load every kernel, compiling it first if need be, so that no budget pays for that."""
    if _loaded.is_set():
        return
    with _lock:
        if _loaded.is_set():
            return
        from diplomat.solver.exercise import exercise_kernels

        exercise_kernels()
        _loaded.set()
        try:
            compiled_marker().touch()
        except OSError:
            return  # With a read-only cache folder, every start announces a compilation.


def compile_in_background() -> "subprocess.Popen[bytes]":
    """Compile in another process, which keeps this one responsive and small."""
    command = [sys.executable, "-m", __spec__.name]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)  # the table comes first
    load_kernels()
