"""What the build has made before, kept in the user's cache folder. It also runs inside Pyodide."""

import hashlib
import marshal
import os
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

UNUSED_DAYS = 14
Made = TypeVar("Made")


def remember(folder: Path, inputs: Iterable[bytes], make: Callable[[], Made]) -> Made:
    """What `make` gives, as plain data. A copy that is damaged or cannot be kept is made again."""
    digest = hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in inputs))
    file = folder / digest.hexdigest()[:32]
    made: Made
    with suppress(OSError, zlib.error, ValueError):
        made = marshal.loads(zlib.decompress(file.read_bytes()))
        with suppress(OSError):
            file.touch()
        return made
    made = make()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        partial = file.with_suffix(f".{os.urandom(4).hex()}")
        partial.write_bytes(zlib.compress(marshal.dumps(cast(Any, made), 4), 0))  # for its checksum
        partial.replace(file)
    return made


def forget_unused(folder: Path) -> None:
    for file in folder.glob("*"):
        with suppress(OSError):
            if time.time() - file.stat().st_mtime > UNUSED_DAYS * 86_400:
                file.unlink()
