"""How kernels are compiled and cached.

Kernels write `x + 0` to widen a small field or a constant to int64. Without it Numba compiles a
callee once for each integer type and each constant that it is given.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from diplomat.solver.runtime.cache import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels never allocate, so reference counting (`_nrt`) would only slow every call.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
ENTRIES: dict[str, Any] = {}
"""By name, the entry kernels of the modules imported so far."""


def inner(function: Function) -> Function:
    """A kernel that only other kernels call."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline(function: Function) -> Function:
    """A small inner kernel on the hot path."""
    compile_inline = numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)
    return cast(Function, compile_inline(function))


def entry(function: Function) -> Function:
    """A kernel that Python calls, cached on disk with all that it calls.

    It takes arrays and integers, a struct coming as an array of one, and returns an integer or
    nothing. `first_calls` must reach it.
    """
    # Numba reads its setting while decorating, so other users of Numba are not affected.
    previous = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(cache_folder())
    try:
        kernel = ENTRIES[function.__name__] = numba.njit(cache=True, **_OPTIONS)(function)
        return cast(Function, kernel)
    finally:
        numba.config.CACHE_DIR = previous
