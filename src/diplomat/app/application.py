"""What every operation is given."""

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
        longest_gap_ms: int = LONGEST_GAP_MS,
    ) -> None:
        self.database = database
        self.version = version
        self.library = Library(database, longest_gap_ms)
        self.coach = Coach(self.library, executors)
