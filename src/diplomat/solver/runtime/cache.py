"""Where compiled kernels are kept, and whether what is there can be trusted."""

import hashlib
import os
import sys
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from llvmlite import binding
from platformdirs import user_cache_path

SOURCES = sorted((Path(__file__).parents[1] / "kernel").glob("*.py"))
_SEAL = "whole"


@cache
def cache_folder() -> Path:
    """One for each installation and processor, and each version of the kernels' sources.

    Numba itself would miss an edit to a callee's file.
    """
    root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("diplomat", appauthor=False)
    sources = b"".join(source.read_bytes() for source in SOURCES)
    compiler = repr((sys.version, str(SOURCES[0]), _processor())).encode()
    return Path(root) / f"kernels-{_digest(sources)}-{_digest(compiler)}"


def is_whole() -> bool:
    """Whether every kernel is compiled, and no file has changed since."""
    try:
        return (cache_folder() / _SEAL).read_bytes() == _state()
    except OSError:
        return False


def seal() -> None:
    """With a read-only cache folder, every start announces a compilation."""
    with suppress(OSError):
        (cache_folder() / _SEAL).write_bytes(_state())


def discard() -> None:
    """Numba would run damaged machine code, so nothing that was not sealed is loaded."""
    for file in _compiled_files():
        with suppress(OSError):
            file.unlink()


def _compiled_files() -> list[Path]:
    return sorted(cache_folder().glob("kernel_*/*.nb[ic]"))


def _state() -> bytes:
    """Numba compiles again when it, or the time of a source file, has changed."""
    numba = find_spec("numba")
    inputs = [*SOURCES, *([Path(numba.origin)] if numba and numba.origin else [])]
    times = repr([file.stat().st_mtime for file in inputs]).encode()
    return _digest(b"".join([times, *(file.read_bytes() for file in _compiled_files())])).encode()


def _processor() -> list[str]:
    overrides = [os.environ.get(f"NUMBA_CPU_{name}", "") for name in ("NAME", "FEATURES")]
    return [binding.get_host_cpu_name(), binding.get_host_cpu_features().flatten(), *overrides]


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
