"""Loading the kernels under Pyodide, from the module that tools/site/kernels.py builds."""

import ctypes
from functools import cache
from pathlib import Path
from typing import Any

from diplomat.solver.kernel.layouts import Array

MODULE = Path(__file__).with_name("kernels.wasm")
"""The host puts the module here at any time before the first search."""


def allocate(kind: Any, count: int) -> Array:
    return (kind * count)()


def load_kernels(*_modules: str) -> None:
    _library()


def door(module: str, kernel: str) -> Any:
    return _library()[f"{module}_{kernel}"]


@cache
def _library() -> ctypes.CDLL:
    MODULE.stat()  # FileNotFoundError tells the host what to fetch; CDLL's own error does not
    return ctypes.CDLL(str(MODULE))
