"""The limits on one piece of thinking."""

import math
import sys
import time
from threading import Event

DEFAULT_MEMORY_MB = 300
PROOF_MEMORY_SHARE = 0.3


class Budget:
    """With only a node limit, a search is deterministic."""

    def __init__(
        self,
        seconds: float | None = None,
        nodes: int | None = None,
        memory_mb: float = DEFAULT_MEMORY_MB,
        cancel: Event | None = None,
    ) -> None:
        self.deadline = math.inf if seconds is None else time.perf_counter() + seconds
        self.nodes = sys.maxsize if nodes is None else nodes
        self.memory = int(memory_mb * 2**20)
        self.cancel = cancel
        self.spent = 0

    def nodes_left(self) -> int:
        return self.nodes - self.spent

    def is_spent(self) -> bool:
        cancelled = self.cancel is not None and self.cancel.is_set()
        return cancelled or self.spent >= self.nodes or time.perf_counter() >= self.deadline
