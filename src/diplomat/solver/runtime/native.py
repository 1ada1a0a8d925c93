"""Running the kernels under Numba, on the front's ctypes memory."""

import ctypes
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import numpy as np

from diplomat.solver import kernel
from diplomat.solver.kernel.jit import ENTRIES
from diplomat.solver.kernel.layouts import Array

for _module in iter_modules(kernel.__path__):
    import_module(f"{kernel.__name__}.{_module.name}")


def run_kernel(name: str, *arguments: Any) -> int:
    result: int = ENTRIES[name](*[a if type(a) is int else as_array(a) for a in arguments])
    return result


def allocate(kind: Any, count: int) -> Array:
    """An array that is not cleared, so that the part which a search never reaches is free."""
    return (kind * count).from_buffer(np.empty(count * ctypes.sizeof(kind), np.uint8))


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
