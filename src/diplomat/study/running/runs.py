"""Starting, resuming, extending and retrying a census."""

from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from diplomat.core.errors import InvalidInput
from diplomat.solver.runtime.kernels import load_kernels
from diplomat.solver.signature import SIGNATURE
from diplomat.study.players.finding import fingerprint
from diplomat.study.players.playing import Task, needs_kernels, uses_weights
from diplomat.study.reports.summary import sentence, summarise
from diplomat.study.rows import UNDECIDED, Row
from diplomat.study.running.cluster import cluster
from diplomat.study.running.folder import Folder, Plan, write_json
from diplomat.study.running.provenance import (
    NO_COMMAND,
    Provenance,
    command,
    release,
    weights_digest,
)
from diplomat.study.running.replaying import first_difference
from diplomat.study.running.request import Request, whole_number
from diplomat.study.running.workers import MOST_WORKERS, local_workers, play_all
from diplomat.study.settings import FAIR_PLAYERS, Deals, Limit, Settings


class Round(NamedTuple):
    settings: Settings
    numbers: list[str]


@contextmanager
def open_census(folder: Folder, request: Request, is_retry: bool = False) -> Iterator["Census"]:
    with ExitStack() as stack:
        if not folder.plan_file.exists():
            if is_retry:
                raise InvalidInput(f"there is no census in {folder.path} to retry")
            # First, so that bad input leaves no folder.
            request = request.with_strategy(request.checked(), stack)
        stack.enter_context(folder.locked())
        yield Census(folder, request, is_retry, stack)


def run_quietly(
    request: Request, out: str | PathLike[str] | None, workers: int, scheduler: str | None
) -> dict[str, Any]:
    if not 1 <= (whole_number("workers", workers) or 0) <= MOST_WORKERS:
        raise InvalidInput(f"workers must be from 1 to {MOST_WORKERS}")
    with TemporaryDirectory() as scratch, open_census(Folder(Path(out or scratch)), request) as run:
        for round_ in run.rounds():
            for _ in run.play(round_, workers, scheduler):
                pass
        return run.finish()


class Census:
    """What is not asked for is taken from the census in the folder. The caller holds its lock."""

    def __init__(self, folder: Folder, request: Request, is_retry: bool, stack: ExitStack) -> None:
        self.folder, self._request, self._stack = folder, request, stack
        plan = folder.read_plan() or Plan(request.checked(), Deals())
        self.settings = plan.settings
        asked = request.settings_for(self.settings.player, is_retry)
        if differences := self.settings.differences(asked):
            raises_budget = "budget" in asked and len(differences) == 1 and self.settings.budget
            retry = ", or add --retry to try its undecided deals again" if raises_budget else ""
            raise InvalidInput(
                f"the census in {folder.path} has {'; '.join(differences)}. "
                f"Give another --out{retry}"
            )
        self.deals = replace(plan.deals, **request.deals)
        self._rows = folder.read_rows()
        self._provenance = plan.provenance if self._rows else None
        unplanned = {row.budget for row in self._rows.values()} - {"", self.settings.budget}
        self._retries = list(plan.retries) or sorted(unplanned, key=Limit.parse)
        if is_retry and request.limit:
            self._add_retry(request.limit)
        # A summary vouches for the code that was named, even if no deal is left to play.
        self._task = self._checked_task() if "player" in asked and ":" in asked["player"] else None

    def _add_retry(self, limit: Limit) -> None:
        if self.settings.budget is None:
            raise InvalidInput("--retry is for the solver: no other player leaves deals undecided")
        if Limit.parse(self.settings.budget).covers(limit):
            raise InvalidInput(f"--retry needs a larger budget than {self.settings.budget}")
        if not any(Limit.parse(earlier).covers(limit) for earlier in self._retries):
            self._retries.append(str(limit))

    def rounds(self) -> Iterator[Round]:
        """Every deal gets the first budget, and then each retry in turn while it is undecided."""
        yield Round(self.settings, [number for number in self.deals if number not in self._rows])
        for index, budget in enumerate(self._retries):
            rows = (row for row in self.rows() if row.outcome == UNDECIDED)
            numbers = [row.deal for row in rows if row.budget not in self._retries[index:]]
            yield Round(replace(self.settings, budget=budget), numbers)

    def _checked_task(self) -> Task:
        """Today's player, if it is the one that played the rows so far."""
        settings, then = self.settings, self._provenance
        request = self._request.with_strategy(settings, self._stack)
        strategy, module = request.found or (None, None)
        task = Task(settings, strategy)
        now = self._today = Provenance(
            (release(),),
            weights_digest(settings.game(), settings.player) if uses_weights(settings) else None,
            fingerprint(strategy.function, module)
            if strategy and strategy.function and module
            else None,
            bool(strategy and not strategy.is_named),
        )
        if then is None:
            self.settings = replace(settings, version=settings.version and SIGNATURE)
            self._provenance = now
            return task
        retrained = settings.player in FAIR_PLAYERS and then.weights not in (None, now.weights)
        edited = then.source not in (None, now.source)
        changed = retrained or edited or settings.version not in (None, SIGNATURE)
        differing = None if changed else first_difference(task, self.folder, self._rows)
        if changed or differing:
            how = f": it plays deal {differing} differently" if differing else ""
            raise InvalidInput(
                f"the player {settings.player} has changed since it played the census in "
                f"{self.folder.path}{how}. Give another --out, or delete that folder"
            )
        return task

    def play(
        self, round_: Round, workers: int, scheduler: str | None
    ) -> Generator[list[Row], None, None]:
        """Batches of rows, each saved before it is given."""
        if not round_.numbers:
            return
        self._task = self._task or self._checked_task()
        task, count = (
            self._task._replace(settings=round_.settings),
            min(workers, len(round_.numbers)),
        )
        if scheduler is None and needs_kernels(self.settings):
            load_kernels()  # once here, and not once in each worker
        with local_workers(count, task) if scheduler is None else cluster(scheduler, task) as pool:
            self.folder.summary_file.unlink(missing_ok=True)
            self.folder.chart_file.unlink(missing_ok=True)
            then, now = self._provenance or self._today, self._today
            releases = tuple(dict.fromkeys(then.releases + now.releases))
            weights = now.weights if then.weights == now.weights else None
            self._provenance = replace(then, releases=releases, weights=weights)
            self._save()  # also drops a torn last line, which the next row would be joined to
            for rows in play_all(pool, round_.numbers):
                self.folder.append(rows)
                self._rows.update((row.deal, row._replace(played="")) for row in rows)
                yield rows

    def rows(self) -> list[Row]:
        """The rows that the range has so far, in deal order."""
        return [self._rows[number] for number in self.deals if number in self._rows]

    def finish(self) -> dict[str, Any]:
        assert self._provenance
        summary = summarise(self.settings, self.rows())
        summary |= {"releases": list(self._provenance.releases), "command": self._command()}
        summary["sentence"] = sentence(summary)
        self.folder.chart_file.unlink(missing_ok=True)
        self._save()
        write_json(self.folder.summary_file, summary)
        return summary

    def _command(self) -> str:
        if self._provenance and self._provenance.handed_over:
            return NO_COMMAND
        return command(self.settings, self.deals, self._retries)

    def _save(self) -> None:
        assert self._provenance
        plan = Plan(self.settings, self.deals, self._provenance, tuple(self._retries))
        self.folder.write_plan(plan, self._command())
        self.folder.write_rows(self._rows)
