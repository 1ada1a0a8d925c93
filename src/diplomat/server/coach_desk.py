"""Where the coach thinks: on threads of its own, so that no move ever waits for it."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import Annotated, Any, TypeVar
from weakref import WeakKeyDictionary

from fastapi import Depends

from diplomat.coach.deals.catalogue import Shelf
from diplomat.coach.plans import KeptPlans
from diplomat.server.dependencies import Games
from diplomat.store.library import Library

Result = TypeVar("Result")


class Lane:
    """One thread, since each that searches keeps its own memory. It never holds up an exit."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        self._thread = Thread(target=self._work, daemon=True)
        self._starting = Lock()

    def submit(self, job: Callable[[], Result]) -> Future[Result]:
        with self._starting:
            if self._thread.ident is None:
                self._thread.start()
        future: Future[Result] = Future()
        self._jobs.put((job, future))
        return future

    async def run(self, job: Callable[[], Result]) -> Result:
        return await asyncio.wrap_future(self.submit(job))

    def _work(self) -> None:
        while True:
            job, future = self._jobs.get()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)


HINTS, SEARCHES, STUDIES, DEALS = Lane(), Lane(), Lane(), Lane()


class Desk:
    """What the coach keeps in mind about one library's games."""

    def __init__(self) -> None:
        self.plans = KeptPlans()
        self.shelf = Shelf()
        self._thoughts: set[Event] = set()

    @contextmanager
    def until_the_next_move(self) -> Iterator[Event]:
        cancel = Event()
        self._thoughts.add(cancel)
        try:
            yield cancel
        finally:
            self._thoughts.discard(cancel)

    def drop_thoughts(self, _game_id: str) -> None:
        for cancel in list(self._thoughts):
            cancel.set()


_desks: WeakKeyDictionary[Library, Desk] = WeakKeyDictionary()


async def _desk(library: Games) -> Desk:
    if library not in _desks:
        _desks[library] = Desk()
        library.listeners.append(_desks[library].drop_thoughts)
    return _desks[library]


CoachDesk = Annotated[Desk, Depends(_desk)]
