"""How Numba compiles the kernels. Only building, training and tests import this.

Kernels write `x + 0` to widen a small field or a constant to int64. Without it Numba compiles a
callee once for each integer type and each constant that it is given.
"""

import ctypes
import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from platformdirs import user_cache_path

from diplomat.solver.kernel.layouts import Array

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels never allocate, so reference counting (`_nrt`) would only slow every call.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
SHIPPED: dict[str, tuple[Any, tuple[Any, ...]]] = {}
"""Each shipped kernel that has been imported, and what it takes, by its name for `run_kernel`."""


def inner(function: Function) -> Function:
    """A kernel that only other kernels call."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline(function: Function) -> Function:
    """A small inner kernel on the hot path."""
    compile_inline = numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)
    return cast(Function, compile_inline(function))


def shipped(*takes: Any) -> Callable[[Function], Function]:
    """A kernel that `run_kernel` calls. It returns an integer or nothing.

    It takes `int`, or arrays of these ctypes. A struct comes as an array of one.
    """

    def register(function: Function) -> Function:
        kernel = entry(function)
        SHIPPED[f"{function.__module__.rpartition('.')[2]}.{function.__name__}"] = kernel, takes
        return kernel

    return register


def entry(function: Function) -> Function:
    """A kernel that training or a test calls through Numba, cached with all that it calls."""
    # Numba reads its setting while decorating, so other users of Numba are not affected.
    previous = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = _cache_folder()
    try:
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = previous


@cache
def _cache_folder() -> str:
    """One for each version of the sources, as Numba would miss an edit to a callee's file."""
    sources = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
    name = f"numba-{hashlib.sha256(sources).hexdigest()[:16]}"
    return str(user_cache_path("diplomat", appauthor=False) / name)


def as_array(memory: Any) -> Array:
    """NumPy's view of a ctypes array, or of a struct as an array of one."""
    kind: Any = memory._type_ if isinstance(memory, ctypes.Array) else type(memory)
    return np.frombuffer(memory, dtype_of(kind))


@cache
def dtype_of(kind: Any) -> Any:
    """NumPy's own conversion nests arrays in arrays, where Numba needs one shape."""
    if issubclass(kind, ctypes.Array):
        element = dtype_of(kind._type_)
        return np.dtype((element.base, (kind._length_, *element.shape)))
    if issubclass(kind, ctypes.Structure):
        return np.dtype([(field[0], dtype_of(field[1])) for field in kind._fields_], align=True)
    return np.dtype(kind)
