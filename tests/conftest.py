import io
import sys
from contextlib import closing, contextmanager
from typing import NamedTuple

import numpy  # noqa: F401  (Hypothesis trips if a search thread is halfway through importing it)
import pytest
from hypothesis import HealthCheck, settings
from starlette.testclient import TestClient

from diplomat.cli import main
from diplomat.server.app import create_app
from diplomat.store.database import Database
from diplomat.store.library import Library

settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch a real player's games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DIPLOMAT_HOME", str(folder))
    return folder


@contextmanager
def library_in(folder):
    with closing(Database(folder)) as database:
        yield Library(database)


def client_of(library):
    return TestClient(create_app(library), base_url="http://127.0.0.1:8104")


@pytest.fixture
def library(home):
    with library_in(home) as library:
        yield library


@pytest.fixture
def client(library):
    with client_of(library) as client:
        yield client


class Ran(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run the `diplomat` command in this process."""

    def run(*arguments, input=b""):
        data = input.encode() if isinstance(input, str) else input
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        monkeypatch.setattr(sys, "argv", ["diplomat", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        return Ran(ending.value.code or 0, *capsys.readouterr())

    return run
