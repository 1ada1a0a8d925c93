import csv
import json

import pytest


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
def rows(tmp_path):
    """A census's CSV rows, without the one column that differs from run to run."""

    def read(out="run"):
        with (tmp_path / out / "deals.csv").open() as file:
            return [{**row, "seconds": None} for row in csv.DictReader(file)]

    return read
