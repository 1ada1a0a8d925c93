"""Where the coach thinks: on threads of its own, so that no move ever waits for it."""

from queue import SimpleQueue
from threading import Thread
from typing import Any

from diplomat.app.jobs import Executors, Job


class JobThread:
    """One thread, since each that searches keeps its own memory.

    Unlike a `ThreadPoolExecutor`, it never holds up an exit.
    """

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Job[Any]] = SimpleQueue()
        Thread(target=self._work, daemon=True).start()

    def submit(self, job: Job[Any]) -> None:
        self._jobs.put(job)

    def _work(self) -> None:
        while True:
            self._jobs.get().run()


def thread_executors() -> Executors:
    return Executors(*(JobThread() for _ in Executors._fields))
