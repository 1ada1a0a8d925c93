"""A census on disk. Rows are appended as they arrive, so a kill costs only unfinished work."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import NamedTuple

from diplomat.core.errors import DiplomatError, InvalidInput
from diplomat.study.rows import HEADER, Row
from diplomat.study.running.provenance import Provenance
from diplomat.study.settings import Deals, Settings, deal_order

FORMAT = 1


class Plan(NamedTuple):
    settings: Settings
    deals: Deals
    provenance: Provenance = Provenance()


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.plan_file = path / "census.json"
        self.rows_file = path / "deals.csv"
        self.summary_file = path / "summary.json"
        """Exists only while every deal of the range has its row."""
        self.chart_file = path / "chart.png"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """SQLite's lock works on every system, and ends with the process that holds it."""
        if self.path.is_file():
            raise InvalidInput(f"{self.path} is a file: --out takes a folder")
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(self.path / ".lock", timeout=0)) as lock:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
                yield
        except PermissionError as error:  # on Windows, a spreadsheet locks the file that it shows
            raise DiplomatError(
                f"cannot write {error.filename2 or error.filename}. If another program has it "
                "open, close it there. Finished deals are kept: run the command again"
            ) from None
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise DiplomatError(f"another census is running in {self.path}") from None
            raise DiplomatError(f"cannot write in {self.path}: {error}") from None

    def read_plan(self) -> Plan | None:
        """The plan of the census that is here, if one is."""
        if not self.plan_file.exists():
            for file in (self.rows_file, self.summary_file, self.chart_file):
                if file.exists():
                    raise InvalidInput(f"{file} belongs to no census: give another --out")
            return None
        try:
            plan = json.loads(self.plan_file.read_bytes())
            if plan["format"] <= FORMAT:
                recorded = Provenance(**plan.get("played_by", {}))
                provenance = replace(recorded, releases=tuple(map(str, recorded.releases)))
                return Plan(Settings.of(plan["settings"]), Deals(**plan["deals"]), provenance)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise InvalidInput(f"{self.plan_file} is damaged: give another --out") from None
        raise InvalidInput(f"{self.plan_file} was written by a newer release of Diplomat")

    def write_plan(self, plan: Plan, command: str = "") -> None:
        fields = {"settings": plan.settings.to_dict(), "deals": asdict(plan.deals)}
        recorded = {"played_by": asdict(plan.provenance), "command": command}
        write_json(self.plan_file, {"format": FORMAT, **fields, **recorded})

    def read_rows(self) -> dict[str, Row]:
        """Each deal's latest row. A last line that a kill cut short is left out."""
        rows: dict[str, Row] = {}
        if not self.rows_file.exists():
            return rows
        with self.rows_file.open(encoding="utf-8-sig", errors="replace") as lines:
            for number, line in enumerate(lines, 1):
                if line == HEADER or line.isspace() or not line.endswith("\n"):
                    continue
                try:
                    row = Row.parse(line)
                except ValueError:
                    raise InvalidInput(
                        f"line {number} of {self.rows_file} is not a census row: "
                        "delete that line, and its deal will be played again"
                    ) from None
                rows[row.deal] = row
        return rows

    def write_rows(self, rows: dict[str, Row]) -> None:
        """Replace the file with one row a deal, in order."""
        with replacing(self.rows_file) as draft, draft.open("w", encoding="utf-8") as file:
            file.write(HEADER)
            file.writelines(rows[number].line() for number in sorted(rows, key=deal_order))

    def append(self, rows: Iterable[Row]) -> None:
        with self.rows_file.open("a", encoding="utf-8") as file:
            file.write("".join(row.line() for row in rows))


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
