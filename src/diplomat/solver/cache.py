"""Where compiled kernels are kept."""

import hashlib
import os
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

_SOURCES = Path(__file__).parent / "kernel"


@cache
def cache_folder() -> Path:
    """Named by a hash of the kernels' sources, as Numba misses edits to a callee's file."""
    sources = b"".join(source.read_bytes() for source in sorted(_SOURCES.glob("*.py")))
    root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("diplomat", appauthor=False)
    return Path(root) / f"kernels-{_digest(sources)}"


@cache
def compiled_marker() -> Path:
    """Exists once this installation has compiled its kernels with this Python and Numba."""
    numba = find_spec("numba")
    files = [_SOURCES / "search.py", *([Path(numba.origin)] if numba and numba.origin else [])]
    installation = [sys.version, *((str(file), file.stat().st_mtime) for file in files)]
    return cache_folder() / f"compiled-{_digest(repr(installation).encode())}"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
