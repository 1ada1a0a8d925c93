"""Calling the kernels, which ship compiled. A browser runs the same code as WebAssembly."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

if sys.platform == "emscripten":
    from diplomat.solver.runtime.webassembly import allocate, door, load_kernels
else:
    from diplomat.solver.runtime.native import allocate, door, load_kernels

__all__ = ["allocate", "load_kernels", "run_kernel"]

_RETURNED, _RETURNED_NONE = 0, -2
"""Numba's status codes. Any other stands for an exception."""


def run_kernel(name: str, *arguments: Any) -> int:
    """Call a shipped kernel, such as `search.advance`, with integers, structs and arrays.

    Pyodide pays for each argument of a call, so all go in one array of words, after the result's.
    """
    fields = [word for argument in arguments for word in _words(argument)]
    words = (ctypes.c_int64 * (1 + len(fields)))(0, *fields)
    status = _door(name)(words)
    if status not in (_RETURNED, _RETURNED_NONE):
        raise RuntimeError(f"the kernel {name} failed with status {status}")
    result: int = words[0]
    return result


@cache
def _door(name: str) -> Callable[[Any], int]:
    function = door(*name.split("."))
    function.argtypes, function.restype = [ctypes.c_void_p], ctypes.c_int32
    return function  # type: ignore[no-any-return]


def _words(argument: Any) -> tuple[int, ...]:
    """An integer, or the fields of Numba's view of an array. A struct is an array of one."""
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
