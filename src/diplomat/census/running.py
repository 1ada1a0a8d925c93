"""Starting, resuming, extending and retrying a census."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from diplomat.census.folder import Folder, write_json
from diplomat.census.rows import UNDECIDED, Row
from diplomat.census.settings import Deals, Limit, Settings
from diplomat.census.summary import summarise
from diplomat.census.workers import Workers, play_all
from diplomat.core.errors import InvalidInput


class Round(NamedTuple):
    settings: Settings
    numbers: list[str]


class Census:
    """What is not asked for is taken from the census in the folder. The caller holds its lock."""

    def __init__(
        self, folder: Folder, asked: Mapping[str, Any], asked_range: Mapping[str, Any]
    ) -> None:
        self.folder = folder
        self.settings, deals = folder.read_plan() or (Settings.of(asked), Deals())
        if differences := self.settings.differences(asked):
            raises_budget = "budget" in asked and len(differences) == 1 and self.settings.budget
            retry = ", or add --retry to try its undecided deals again" if raises_budget else ""
            raise InvalidInput(
                f"the census in {folder.path} has {'; '.join(differences)}. "
                f"Give another --out{retry}"
            )
        self.deals = replace(deals, **asked_range)
        self._rows = folder.read_rows()

    def unplayed(self) -> Round:
        return Round(self.settings, [number for number in self.deals if number not in self._rows])

    def check_retry(self, limit: Limit) -> None:
        if self.settings.budget is None:
            raise InvalidInput("--retry is for the solver: no other player leaves deals undecided")
        if Limit.parse(self.settings.budget).covers(limit):
            raise InvalidInput(f"--retry needs a larger budget than {self.settings.budget}")

    def undecided(self, limit: Limit) -> Round:
        """The undecided deals that have not had this much yet."""
        rows = (row for row in self.rows() if row.outcome == UNDECIDED)
        numbers = [row.deal for row in rows if not Limit.parse(row.budget).covers(limit)]
        return Round(replace(self.settings, budget=str(limit)), numbers)

    def play(self, round_: Round, workers: Workers) -> Iterator[list[Row]]:
        """Batches of rows, each saved before it is given."""
        self.folder.summary_file.unlink(missing_ok=True)
        self.folder.chart_file.unlink(missing_ok=True)
        self._save()  # also drops a torn last line, which the next row would be joined to
        for rows in play_all(workers, *round_):
            self.folder.append(rows)
            self._rows.update((row.deal, row) for row in rows)
            yield rows

    def rows(self) -> list[Row]:
        """The rows that the range has so far, in deal order."""
        return [self._rows[number] for number in self.deals if number in self._rows]

    def finish(self) -> dict[str, Any]:
        summary = summarise(self.settings, self.rows())
        self.folder.chart_file.unlink(missing_ok=True)
        self._save()
        write_json(self.folder.summary_file, summary)
        return summary

    def _save(self) -> None:
        self.folder.write_plan(self.settings, self.deals)
        self.folder.write_rows(self._rows)
