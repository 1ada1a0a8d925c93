"""What every operation is given."""

from collections.abc import Callable

from diplomat.app.coach import Coach
from diplomat.app.jobs import Executors
from diplomat.app.library import LONGEST_GAP_MS, Library
from diplomat.store.database import Database


class Application:
    def __init__(
        self,
        database: Database,
        executors: Executors,
        *,
        version: str = "",
        is_preparing: Callable[[], bool] = lambda: False,
        longest_gap_ms: int = LONGEST_GAP_MS,
    ) -> None:
        """`is_preparing` says whether a question to the coach would have a long wait."""
        self.database = database
        self.version = version
        self.is_preparing = is_preparing
        self.library = Library(database, longest_gap_ms)
        self.coach = Coach(self.library, executors)
