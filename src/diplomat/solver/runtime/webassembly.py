"""Running the kernels under Pyodide, from the module that tools/site/kernels.py builds."""

import ctypes
from ctypes import c_int64, c_void_p
from functools import cache
from pathlib import Path
from typing import Any

from diplomat.solver.kernel.layouts import Array

MODULE = Path(__file__).with_name("kernels.wasm")
"""The host puts the module here at any time before the first search."""


def run_kernel(name: str, *arguments: Any) -> int:
    """Pyodide pays for each argument of a call, so all go in one array of 64-bit words."""
    words = [word for argument in arguments for word in _words(argument)]
    result: int = _function(name)((c_int64 * len(words))(*words))
    return result


def allocate(kind: Any, count: int) -> Array:
    return (kind * count)()


def _words(argument: Any) -> tuple[int, ...]:
    """An integer, or the fields of Numba's view of an array."""
    if type(argument) is int:
        return (argument,)
    is_array = isinstance(argument, ctypes.Array)
    kind, shape = (argument._type_, [len(argument)]) if is_array else (type(argument), [1])
    strides = [ctypes.sizeof(kind)]
    while issubclass(kind, ctypes.Array):
        shape.append(kind._length_)
        kind = kind._type_
        strides.append(ctypes.sizeof(kind))
    items, no_owner = ctypes.sizeof(argument) // strides[-1], (0, 0)
    return (*no_owner, items, strides[-1], ctypes.addressof(argument), *shape, *strides)


@cache
def _function(name: str) -> Any:
    function = _library()[name]
    function.argtypes, function.restype = [c_void_p], ctypes.c_int32
    return function


@cache
def _library() -> ctypes.CDLL:
    MODULE.stat()  # FileNotFoundError tells the host what to fetch; CDLL's own error does not
    return ctypes.CDLL(str(MODULE))
