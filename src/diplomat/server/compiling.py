"""Compiling the solver's kernels in another process while the table is already in use."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from diplomat.solver.runtime.warm_up import COMPILING_MESSAGE, compile_in_background, is_compiled

HEAD_START_SECONDS = 2.0
"""The table loads first."""
_LOOK_SECONDS = 0.2
_compiling = Event()


def is_preparing() -> bool:
    return _compiling.is_set() and not is_compiled()


@contextmanager
def preparing_solver() -> Iterator[None]:
    if is_compiled():
        yield
        return
    print(f"{COMPILING_MESSAGE} You can play meanwhile.", file=sys.stderr, flush=True)
    _compiling.set()
    leaving = Event()
    watcher = Thread(target=_compile, args=(leaving,), daemon=True)
    watcher.start()
    try:
        yield
    finally:
        leaving.set()
        watcher.join()


def _compile(leaving: Event) -> None:
    """If this fails, the first question to the coach compiles the kernels in this process."""
    try:
        if leaving.wait(HEAD_START_SECONDS):
            return
        with compile_in_background() as compiler:
            while compiler.poll() is None:
                if leaving.wait(_LOOK_SECONDS):
                    compiler.terminate()
                    return
        if compiler.returncode == 0:
            print("The solver is ready.", file=sys.stderr, flush=True)
    finally:
        _compiling.clear()
