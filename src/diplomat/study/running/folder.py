"""A census on disk. Rows are appended as they arrive, so a kill costs only unfinished work."""

import csv
import json
import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path
from typing import NamedTuple, TextIO

from filelock import FileLock, Timeout

from diplomat.core.errors import DiplomatError, InvalidInput
from diplomat.study.rows import COLUMNS, HEADER, Row
from diplomat.study.running.provenance import Provenance
from diplomat.study.settings import Deals, Limit, Settings, deal_order

FORMAT = 2
_PLAYER_OF_1_1 = "11ff93bd"
"""The signature of release 1.1.0's fair player. Format 1 called every fair player 1.0.0."""


class Plan(NamedTuple):
    settings: Settings
    deals: Deals
    provenance: Provenance = Provenance()
    retries: tuple[str, ...] = ()
    """The budgets that an undecided deal gets in turn."""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.plan_file = path / "census.json"
        self.rows_file = path / "deals.csv"
        self.moves_file = path / "moves.txt"
        self.summary_file = path / "summary.json"
        """Exists only while every deal of the range has its row."""
        self.chart_file = path / "chart.png"

    @contextmanager
    def locked(self) -> Iterator[None]:
        if self.path.is_file():
            raise InvalidInput(f"{self.path} is a file: --out takes a folder")
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self.path / ".lock", timeout=0):
                yield
        except Timeout:
            raise DiplomatError(f"another census is running in {self.path}") from None
        except PermissionError as error:  # on Windows, a spreadsheet locks the file that it shows
            raise DiplomatError(
                f"cannot write {error.filename2 or error.filename}. If another program has it "
                "open, close it there. Finished deals are kept: run the command again"
            ) from None

    def read_plan(self) -> Plan | None:
        """The plan of the census that is here, if one is."""
        if not self.plan_file.exists():
            for file in (self.rows_file, self.summary_file, self.chart_file, self.moves_file):
                if file.exists():
                    raise InvalidInput(f"{file} belongs to no census: give another --out")
            return None
        try:
            plan = json.loads(self.plan_file.read_bytes())
            if plan["format"] <= FORMAT:
                recorded = Provenance(**plan.get("played_by", {}))
                provenance = replace(recorded, releases=tuple(map(str, recorded.releases)))
                settings = Settings.of(plan["settings"])
                if settings.version == "1.0.0" and provenance.releases == ("1.1.0",):
                    settings = replace(settings, version=_PLAYER_OF_1_1)
                retries = tuple(str(Limit.parse(budget)) for budget in plan.get("retries", ()))
                return Plan(settings, Deals(**plan["deals"]), provenance, retries)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise InvalidInput(f"{self.plan_file} is damaged: give another --out") from None
        raise InvalidInput(f"{self.plan_file} was written by a newer release of Diplomat")

    def existing_plan(self) -> Plan:
        plan = self.read_plan() if self.plan_file.is_file() else None
        if plan is None:
            raise InvalidInput(
                f"there is no census in {self.path}: give the folder that --out named"
            )
        return plan

    def write_plan(self, plan: Plan, command: str = "") -> None:
        fields = {"settings": plan.settings.to_dict(), "deals": asdict(plan.deals)}
        recorded = {
            "retries": plan.retries,
            "played_by": asdict(plan.provenance),
            "command": command,
        }
        write_json(self.plan_file, {"format": FORMAT, **fields, **recorded})

    def read_rows(self) -> dict[str, Row]:
        """Each deal's latest row. A last line that a kill cut short is left out."""
        rows: dict[str, Row] = {}
        if not self.rows_file.exists():
            return rows
        with self._open_rows() as lines:
            header = lines.readline()
            columns, delimiter = self._columns(header) if header else ([], ",")
            whole = (line for line in lines if line.endswith("\n") or header != HEADER)
            table = csv.reader(whole, delimiter=delimiter)
            try:
                for cells in filter(any, table):
                    row = Row.parse(dict(zip(columns, map(str.strip, cells), strict=False)))
                    rows[row.deal] = row
            except (ValueError, KeyError, csv.Error):
                raise InvalidInput(
                    f"line {table.line_num + 1} of {self.rows_file} is not a census row: "
                    "delete that line, and its deal will be played again"
                ) from None
        return rows

    def _open_rows(self) -> TextIO:
        return self.rows_file.open(encoding="utf-8-sig", errors="replace")

    def _columns(self, header: str) -> tuple[list[str], str]:
        """A spreadsheet may change the separator, add quotes, and add or move columns."""
        for delimiter in ",;\t":
            names = [name.strip(' "\n').lower() for name in header.split(delimiter)]
            if set(COLUMNS) <= set(names):
                return names, delimiter
        raise InvalidInput(
            f"{self.rows_file} must be in UTF-8, and its first line must name the columns "
            f"{', '.join(COLUMNS)}"
        )

    def write_rows(self, rows: dict[str, Row]) -> None:
        """Replace the file with one row a deal, in order. One with more in it is kept beside."""
        if self.rows_file.exists():
            with self._open_rows() as lines:
                header = lines.readline()
            if header and len(self._columns(header)[0]) > len(COLUMNS):
                copies = (self.path / f"deals-edited-{number}.csv" for number in count(1))
                shutil.copy(self.rows_file, next(copy for copy in copies if not copy.exists()))
        with replacing(self.rows_file) as draft, draft.open("w", encoding="utf-8") as file:
            file.write(HEADER)
            file.writelines(rows[number].line() for number in sorted(rows, key=deal_order))

    def append(self, rows: Sequence[Row]) -> None:
        # Each line comes after its line break, so that none is joined to one that a kill cut.
        if moves := "".join(f"\n{row.deal} {row.played}" for row in rows if row.played):
            with self.moves_file.open("a", encoding="utf-8") as file:
                file.write(moves)
        with self.rows_file.open("a", encoding="utf-8") as file:
            file.write("".join(row.line() for row in rows))

    def read_moves(self, rows: Iterable[Row]) -> dict[str, str]:
        """The moves of those rows for which they were kept."""
        lengths, found = {row.deal: row.moves for row in rows}, {}
        with suppress(FileNotFoundError), self.moves_file.open(errors="replace") as lines:
            for line in lines:
                number, _, moves = line.strip().partition(" ")
                if number in lengths and len(moves.split()) == lengths[number]:
                    found[number] = moves
        return found


def write_json(path: Path, value: object) -> None:
    with replacing(path) as draft:
        draft.write_text(json.dumps(value, indent=2) + "\n", encoding="utf-8")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that takes the file's place only once it is whole and on the disk."""
    draft = path.with_name(f".{path.name}.draft")
    try:
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
