"""Where deals are played: in this process, on this machine's cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from diplomat.census.players import play_deals
from diplomat.census.rows import Row
from diplomat.census.settings import Settings, release
from diplomat.core.errors import DiplomatError, InvalidInput, quoted

BATCH_SECONDS = 0.25
"""Long enough that passing a batch costs nothing, and short enough to lose to a kill."""
LARGEST_BATCH = 500
CONNECT_SECONDS = 10


class Workers(NamedTuple):
    submit: Callable[[Settings, list[str]], "Future[list[Row]]"]
    at_once: int
    """How many batches to have under way."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start_workers(count: int, scheduler: str | None) -> AbstractContextManager[Workers]:
    if scheduler is not None:
        return _cluster(scheduler)
    return _processes(count) if count > 1 else nullcontext(Workers(_play_here, 1))


def play_all(workers: Workers, settings: Settings, numbers: list[str]) -> Iterator[list[Row]]:
    """The rows of all these deals, a batch at a time, as they finish."""
    running: set[Future[list[Row]]] = set()
    sent, played, seconds = 0, 0, 1e-6
    while running or sent < len(numbers):
        while len(running) < workers.at_once and sent < len(numbers):
            fair_share = (len(numbers) - sent) // workers.at_once
            size = max(1, min(int(BATCH_SECONDS * played / seconds), played, fair_share))
            batch = numbers[sent : sent + min(size, LARGEST_BATCH)]
            running.add(workers.submit(settings, batch))
            sent += len(batch)
        finished, running = wait(running, return_when=FIRST_COMPLETED)
        for future in finished:
            rows = future.result()
            played += len(rows)
            seconds += sum(row.seconds for row in rows)
            yield rows


def _play_here(settings: Settings, numbers: list[str]) -> "Future[list[Row]]":
    future: Future[list[Row]] = Future()
    future.set_result(play_deals(settings, numbers))
    return future


def _sending_to(executor: Executor, size: int) -> Workers:
    """With a second batch waiting for each worker, none is ever idle."""

    def submit(settings: Settings, batch: list[str]) -> "Future[list[Row]]":
        with _interrupts_held():
            return executor.submit(play_deals, settings, batch)

    return Workers(submit, 2 * size)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started meanwhile inherits this, so Ctrl-C cannot break into its imports."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _processes(count: int) -> Iterator[Workers]:
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(count, context, initializer=_prepare_worker, initargs=(lifeline,))
    try:
        yield _sending_to(pool, count)
    except BrokenExecutor:
        raise DiplomatError(
            "a worker was stopped, perhaps for lack of memory. Finished deals are kept: "
            "run the command again, with fewer --workers"
        ) from None
    finally:
        held_end.close()
        pool.shutdown()
        lifeline.close()


def _prepare_worker(lifeline: Connection) -> None:
    """A worker ends, even in mid-search, when the census lets go of the lifeline or is killed."""

    def end_with_the_census() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_the_census, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise DiplomatError(
            '--scheduler needs Dask: run `pip install ".[cluster]"` in the project\'s folder'
        ) from None
    connect: Any = Client  # Dask's methods have no types
    try:
        client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except ValueError:
        raise InvalidInput(f"{quoted(address)} is not an address like tcp://HOST:8786") from None
    except OSError:
        raise DiplomatError(f"no Dask scheduler answers at {quoted(address, 80)}") from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            raise DiplomatError(f"the Dask scheduler at {address} has no workers")
        try:
            releases = set(client.run(release).values())
        except ImportError:
            releases = set()
        if releases != {release()}:
            raise DiplomatError(f"every Dask worker needs Diplomat {release()} installed")
        try:
            yield _sending_to(client.get_executor(pure=False), threads)
        except CancelledError:
            raise DiplomatError(
                "the Dask cluster went away. Finished deals are kept: run the command again"
            ) from None
