"""Starting, resuming, extending and retrying a census."""

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import replace
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from diplomat.core.errors import InvalidInput
from diplomat.solver.runtime.kernels import load_kernels
from diplomat.study.players.playing import Task, needs_kernels
from diplomat.study.reports.summary import sentence, summarise
from diplomat.study.rows import UNDECIDED, Row
from diplomat.study.running.cluster import cluster
from diplomat.study.running.folder import Folder, Plan, write_json
from diplomat.study.running.provenance import Provenance, command, release, weights_digest
from diplomat.study.running.request import Request, whole_number
from diplomat.study.running.workers import MOST_WORKERS, local_workers, play_all
from diplomat.study.settings import FAIR_PLAYERS, Deals, Limit, Settings


class Round(NamedTuple):
    settings: Settings
    numbers: list[str]


@contextmanager
def open_census(folder: Folder, request: Request, is_retry: bool = False) -> Iterator["Census"]:
    if not folder.plan_file.exists():
        if is_retry:
            raise InvalidInput(f"there is no census in {folder.path} to retry")
        request.checked()
    with folder.locked():
        yield Census(folder, request, is_retry)


def run_quietly(
    request: Request, out: str | PathLike[str] | None, workers: int, scheduler: str | None
) -> dict[str, Any]:
    if not 1 <= (whole_number("workers", workers) or 0) <= MOST_WORKERS:
        raise InvalidInput(f"workers must be from 1 to {MOST_WORKERS}")
    with TemporaryDirectory() as scratch, open_census(Folder(Path(out or scratch)), request) as run:
        for _ in run.play(run.unplayed(), workers, scheduler):
            pass
        return run.finish()


class Census:
    """What is not asked for is taken from the census in the folder. The caller holds its lock."""

    def __init__(self, folder: Folder, request: Request, is_retry: bool) -> None:
        self.folder = folder
        self.settings, deals, recorded = folder.read_plan() or Plan(request.checked(), Deals())
        asked = request.settings_for(self.settings.player, is_retry)
        if differences := self.settings.differences(asked):
            raises_budget = "budget" in asked and len(differences) == 1 and self.settings.budget
            retry = ", or add --retry to try its undecided deals again" if raises_budget else ""
            raise InvalidInput(
                f"the census in {folder.path} has {'; '.join(differences)}. "
                f"Give another --out{retry}"
            )
        self.deals = replace(deals, **request.deals)
        self._rows = folder.read_rows()
        self._strategy = request.strategy(self.settings)
        self._today = Provenance(
            (release(),),
            weights_digest(self.settings.game(), self.settings.player)
            if needs_kernels(self.settings)
            else None,
            self._strategy.fingerprint() if self._strategy else None,
        )
        self._provenance = recorded if self._rows else self._today
        self._check_same_player()

    def _check_same_player(self) -> None:
        then, now = self._provenance, self._today
        retrained = self.settings.player in FAIR_PLAYERS and then.weights not in (None, now.weights)
        if retrained or then.source not in (None, now.source):
            raise InvalidInput(
                f"the player {self.settings.player} has changed since it played the census in "
                f"{self.folder.path}. Give another --out, or delete that folder"
            )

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

    def play(
        self, round_: Round, workers: int, scheduler: str | None
    ) -> Generator[list[Row], None, None]:
        """Batches of rows, each saved before it is given."""
        if not round_.numbers:
            return
        task, count = Task(round_.settings, self._strategy), min(workers, len(round_.numbers))
        if scheduler is None and needs_kernels(self.settings):
            load_kernels()  # once here, and not once in each worker
        with local_workers(count, task) if scheduler is None else cluster(scheduler, task) as pool:
            self.folder.summary_file.unlink(missing_ok=True)
            self.folder.chart_file.unlink(missing_ok=True)
            then, now = self._provenance, self._today
            releases = tuple(dict.fromkeys(then.releases + now.releases))
            weights = now.weights if then.weights == now.weights else None
            self._provenance = replace(then, releases=releases, weights=weights)
            self._save()  # also drops a torn last line, which the next row would be joined to
            for rows in play_all(pool, round_.numbers):
                self.folder.append(rows)
                self._rows.update((row.deal, row) for row in rows)
                yield rows

    def rows(self) -> list[Row]:
        """The rows that the range has so far, in deal order."""
        return [self._rows[number] for number in self.deals if number in self._rows]

    def finish(self) -> dict[str, Any]:
        summary = summarise(self.settings, self.rows())
        summary |= {"releases": list(self._provenance.releases), "command": self._command()}
        summary["sentence"] = sentence(summary)
        self.folder.chart_file.unlink(missing_ok=True)
        self._save()
        write_json(self.folder.summary_file, summary)
        return summary

    def _command(self) -> str:
        return command(self.settings, self.deals, {row.budget for row in self.rows()} - {""})

    def _save(self) -> None:
        self.folder.write_plan(Plan(self.settings, self.deals, self._provenance), self._command())
        self.folder.write_rows(self._rows)
