import csv
import json

import pytest

from diplomat.study.rows import Row
from diplomat.study.running.folder import Folder, Plan
from diplomat.study.settings import Deals, Settings

OUTCOMES = {"w": "won", "l": "lost", "u": "undecided", "i": "impossible"}


@pytest.fixture
def census(cli, tmp_path, monkeypatch):
    """Run a census here, in one process and with no chart, and give its summary."""
    monkeypatch.chdir(tmp_path)

    def run(options, out="run"):
        workers = [] if "--workers" in options or "--scheduler" in options else ["--workers", 1]
        ran = cli("census", "--json", "--no-chart", "--out", out, *workers, *options.split())
        assert ran.code == 0, ran.err
        return json.loads(ran.out)

    return run


@pytest.fixture
def strategy(tmp_path, monkeypatch):
    """Write `mine.py` in the current folder, with this body for its function `play(view)`."""
    monkeypatch.chdir(tmp_path)

    def write(body):
        text = f"import os, random, re, sys, time\n\ndef play(view):\n    {body}\n"
        (tmp_path / "mine.py").write_text(text)

    return write


@pytest.fixture
def store(tmp_path):
    """Write a census, with a letter for each deal's outcome."""

    def write(name, outcomes, count=None, committed=0, **asked):
        folder, deals = Folder(tmp_path / name), Deals(count=count or len(outcomes))
        folder.path.mkdir()
        folder.write_plan(Plan(Settings.of(asked), deals))
        pairs = zip(deals, outcomes, strict=False)
        folder.write_rows({n: Row(n, OUTCOMES[o], 0, 0, committed=committed) for n, o in pairs})

    return write


@pytest.fixture
def rows(tmp_path):
    """A census's CSV rows, without the one column that differs from run to run."""

    def read(out="run"):
        with (tmp_path / out / "deals.csv").open() as file:
            return [{**row, "seconds": None} for row in csv.DictReader(file)]

    return read
