"""What runs in the worker that thinks. See page/site/workers/thinking.js."""

import pickle
import time
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from threading import Event

from diplomat.core.errors import DiplomatError
from diplomat.core.messages import message
from diplomat.solver.budget import limit_memory

LOOK_SECONDS = 0.025
"""Asking whether a job is still wanted takes about a millisecond."""


class _Unwanted(Event):
    def __init__(self, is_wanted: Callable[[], bool]) -> None:
        super().__init__()
        self.was_seen = False
        self._is_wanted = is_wanted
        self._next_look = 0.0

    def is_set(self) -> bool:
        if not self.was_seen and time.monotonic() >= self._next_look:
            self.was_seen = not self._is_wanted()
            self._next_look = time.monotonic() + LOOK_SECONDS
        return self.was_seen


def prepare(memory_mb: int) -> None:
    limit_memory(memory_mb)
    for name in ("diplomat.app.thinking", "diplomat.solver.player.fair"):
        import_module(name)  # so that the first hint does not wait for it


def think(
    work: bytes, is_wanted: Callable[[], bool], report: Callable[[bytes], None]
) -> bytes | str:
    """What `JobQueue.finish` takes, or the path of a file to fetch before trying again."""
    unwanted = _Unwanted(is_wanted)
    try:
        task = pickle.loads(bytes(work))
        result = task(unwanted, lambda so_far: report(pickle.dumps(so_far)))
        # Work that was stopped goes back with its arguments, and so with its progress.
        return pickle.dumps((task if unwanted.was_seen else None, result, None))
    except Exception as error:
        if isinstance(error, FileNotFoundError) and Path(error.filename).is_symlink():
            return str(error.filename)
        return pickle.dumps((None, None, _portable(error)))


def _portable(error: Exception) -> Exception:
    """Only the words go back, since not every exception can be unpickled."""
    if isinstance(error, DiplomatError):
        return DiplomatError(error.message)
    if isinstance(error, MemoryError):
        return DiplomatError(message("thinking-too-little-memory"))
    return RuntimeError("".join(traceback.format_exception(error)))
