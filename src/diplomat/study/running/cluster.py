"""Playing deals on a Dask cluster, whose workers may come, go, or have another release."""

import asyncio
import math
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from typing import Any

from diplomat.core.errors import DiplomatError, InvalidInput, quoted
from diplomat.study.players.finding import module_of
from diplomat.study.players.playing import Task
from diplomat.study.rows import Row
from diplomat.study.running.provenance import DISTRIBUTION, release
from diplomat.study.running.workers import GO_ON, Workers

CONNECT_SECONDS = 10
PATIENCE_SECONDS = 20
"""How long a cluster may have no workers. One that died is often started again."""
_SECONDS_BETWEEN_COUNTS = 1


@contextmanager
def cluster(address: str, task: Task) -> Iterator[Workers]:
    client = _connect(address)
    from distributed import KilledWorker

    with client:
        if not client.nthreads():
            raise DiplomatError(f"the Dask scheduler at {address} has no workers")
        play = _portable(task)

        def submit(numbers: list[str]) -> Future[list[Row]]:
            # Not Dask's own executor: it takes rows for an error if their worker goes as they come.
            rows = _rows_of(client.submit(play, numbers, pure=False))
            return asyncio.run_coroutine_threadsafe(rows, client.loop.asyncio_loop)

        try:
            yield Workers(submit, _Capacity(client))
        except ImportError as error:
            raise DiplomatError(f"a Dask worker cannot play: {error}. {GO_ON}") from None
        except KilledWorker:
            raise DiplomatError(
                f"Dask workers died again and again, perhaps for lack of memory. {GO_ON}"
            ) from None
        except CancelledError:
            raise _went_away() from None


async def _rows_of(batch: Awaitable[list[Row]]) -> list[Row]:
    return await batch


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise DiplomatError(
            '--scheduler needs Dask: run `pip install ".[cluster]"` in the project\'s folder'
        ) from None
    connect: Any = Client  # Dask's methods have no types
    try:
        return connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except ValueError:
        raise InvalidInput(f"{quoted(address)} is not an address like tcp://HOST:8786") from None
    except OSError:
        raise DiplomatError(f"no Dask scheduler answers at {quoted(address, 80)}") from None


def _went_away() -> DiplomatError:
    return DiplomatError(f"the Dask cluster went away. {GO_ON}")


def _portable(task: Task) -> Callable[[list[str]], list[Row]]:
    """A function that Dask sends whole, so that it checks each worker before it needs our code."""
    wanted, distribution, pickled = release(), DISTRIBUTION, _pickled(task)

    def play(numbers: list[str]) -> list[Row]:
        import pickle
        from importlib import metadata

        found = next((each.version for each in metadata.distributions(name=distribution)), "none")
        if found != wanted:
            raise ImportError(f"every one needs Diplomat {wanted} installed, and it has {found}")
        rows: list[Row] = pickle.loads(pickled).play(numbers)
        return rows

    return play


def _pickled(task: Task) -> bytes:
    """A strategy goes with its code, since the workers need not have its file."""
    import cloudpickle

    if task.strategy is None or task.strategy.function is None:
        return bytes(cloudpickle.dumps(task))
    module = module_of(task.strategy.function)
    cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(task))
    except Exception as error:  # pickling runs the user's code too
        if task.strategy.is_named:  # the workers import it, or say that they cannot
            return bytes(cloudpickle.dumps(task._replace(strategy=task.strategy.for_a_worker())))
        raise InvalidInput(f"{task.strategy.name} cannot be sent to Dask: {error}") from error
    finally:
        cloudpickle.unregister_pickle_by_value(module)


class _Capacity:
    """Two batches for each thread that the cluster has now. Raises if it stays without any."""

    def __init__(self, client: Any) -> None:
        self._client = client
        self._threads, self._counted = 1, -math.inf
        self._last_had_workers = time.monotonic()

    def __call__(self) -> int:
        if time.monotonic() - self._counted >= _SECONDS_BETWEEN_COUNTS:
            self._count()
        return 2 * max(self._threads, 1)

    def _count(self) -> None:
        if self._client.status != "running":
            raise _went_away()
        try:
            before, self._threads = self._threads, sum(self._client.nthreads().values())
        except OSError:
            raise _went_away() from None
        self._counted = time.monotonic()
        if self._threads:
            self._last_had_workers = self._counted
        elif before:
            print(f"No Dask worker is left. Waiting {PATIENCE_SECONDS} s for one.", file=sys.stderr)
            self._last_had_workers = self._counted
        elif self._counted - self._last_had_workers > PATIENCE_SECONDS:
            raise DiplomatError(f"the Dask cluster has no workers left. {GO_ON}")
