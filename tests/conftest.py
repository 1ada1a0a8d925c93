import io
import sys
from contextlib import closing, contextmanager
from itertools import count
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings
from starlette.testclient import TestClient

from diplomat.app.application import Application
from diplomat.cli import main
from diplomat.core.deals import deal
from diplomat.server.api import create_app
from diplomat.server.threads import thread_executors
from diplomat.store import games
from diplomat.store.folder import FolderDatabase
from tests.player import Player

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


EXECUTORS = thread_executors()


@contextmanager
def application_in(folder):
    with closing(FolderDatabase(folder)) as database:
        yield Application(database, EXECUTORS, version="1")


def client_of(app):
    return TestClient(create_app(app), base_url="http://127.0.0.1:8104")


@pytest.fixture
def app(home):
    with application_in(home) as app:
        yield app


@pytest.fixture
def library(app):
    return app.library


@pytest.fixture
def client(app):
    with client_of(app) as client:
        yield client


class Clock:
    now = 1_800_000_000_000

    def wait(self, seconds):
        self.now += 1000 * seconds


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(games, "now_ms", lambda: clock.now)
    return clock


@pytest.fixture
def player(library):
    return Player(library)


@pytest.fixture
def fresh_cards(player, monkeypatch):
    """Each game that the player begins has a number of its own, but the cards of deal 2."""
    player.numbers = map(str, count(100))
    monkeypatch.setattr("diplomat.app.library.deal", lambda rules, _: deal(rules, 2))


@pytest.fixture
def elsewhere(tmp_path):
    with application_in(tmp_path / "elsewhere") as app:
        yield app.library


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
