"""The limits on one piece of thinking."""

import math
import sys
import time
from typing import Protocol

DEFAULT_MEMORY_MB = 300
STANDARD_MEMORY_MB = 48
"""What every device can spare, so that a search within it gives the same answer on each."""
MOST_MEMORY_MB = 4000
"""More would gain nothing that is worth the risk of being refused it."""
PROOF_MEMORY_SHARE = 0.3
_most_memory_mb: float = MOST_MEMORY_MB


class Cancel(Protocol):
    def is_set(self) -> bool: ...


def limit_memory(megabytes: float) -> None:
    """For a host that has little memory: no later search in this process takes more."""
    global _most_memory_mb
    _most_memory_mb = min(megabytes, MOST_MEMORY_MB)


class Budget:
    """With only a node limit, a search is deterministic."""

    def __init__(
        self,
        seconds: float | None = None,
        nodes: float | None = None,
        memory_mb: float = STANDARD_MEMORY_MB,
        cancel: Cancel | None = None,
    ) -> None:
        seconds = math.inf if seconds is None else float(min(seconds, sys.maxsize))
        self.deadline = time.perf_counter() + seconds
        self.nodes = 1 << 62 if nodes is None else math.ceil(nodes)
        self.memory = int(float(min(memory_mb, _most_memory_mb)) * 2**20)
        self.cancel = cancel
        self.spent = 0

    def nodes_left(self) -> int:
        return self.nodes - self.spent

    def is_spent(self) -> bool:
        cancelled = self.cancel is not None and self.cancel.is_set()
        return cancelled or self.spent >= self.nodes or time.perf_counter() >= self.deadline
