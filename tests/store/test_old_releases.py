"""An evening's play, as each release stored and exported it, beside the figures that it showed."""

import csv
import inspect
import io
import json
import sqlite3
from contextlib import closing

import pytest

from diplomat.app.operations.history import history, statistics
from diplomat.app.results import results_csv
from diplomat.store import attempts, games, schema
from diplomat.store.backup_format import backup_text
from diplomat.store.checksums import Damaged
from diplomat.store.database import RawDatabase
from diplomat.store.folder import FILE_NAME
from tests.conftest import application_in
from tests.fixtures import FIXTURES
from tests.player import import_bytes

RELEASES = pytest.mark.parametrize("release", [1, 2])


def stored_by(release, path=":memory:"):
    connection = sqlite3.connect(path, isolation_level=None)
    connection.executescript((FIXTURES / f"evening-{release}.sql").read_text())
    return connection


def backup_of(release):
    return (FIXTURES / f"evening-backup-{release}.json").read_bytes()


@pytest.fixture(params=["database", "backup"])
def upgraded(request, home, release):
    home.mkdir()
    if request.param == "database":
        stored_by(release, home / FILE_NAME).close()
    with application_in(home) as app:
        if request.param == "backup":
            import_bytes(app.library, backup_of(release))
        assert not app.database.notices
        yield app


@RELEASES
def test_the_statistics_and_results_come_out_the_same(upgraded, release):
    then = json.loads((FIXTURES / f"evening-figures-{release}.json").read_text())
    rows = statistics(upgraded)["rows"]
    assert [{name: row[name] for name in then["rows"][0]} for row in rows] == then["rows"]
    old, new = (
        [row for row in csv.DictReader(io.StringIO(text)) if row["kind"] != "lesson"]
        for text in (then["results"], results_csv(upgraded.database))
    )
    assert [row | {"second_try": "no"} for row in old] == new


@RELEASES
def test_wins_reviews_and_tags_become_lines_facts_and_attempts(upgraded, release):
    library = upgraded.library
    clean, _, overwritten, hard, _, daily, *_ = games.find(upgraded.database, "started")
    assert [(line.ending, line.cards_up) for line in library.lines(clean.id)] == [("won", 104)]
    assert (overwritten.moves, overwritten.cursor, overwritten.cards_up) == (276, 2, 104)
    assert [(line.length, line.review["accuracy"]) for line in library.lines(hard.id)] == [(4, 71)]
    assert (hard.grade, daily.day) == ("hard", "2026-12-23")
    found = [(x.kind, x.subject, x.outcome, x.of_game) for x in attempts.find(upgraded.database)]
    assert found == [
        ("lesson", "dig", "open", None),
        ("retry", "retry", "open", hard.id),
        *[("puzzle", "17", "mended", None)] * (release - 1),
    ]
    assert history(upgraded)["total"] == 7
    assert library.resume().saved.deal == "40"


@RELEASES
def test_the_old_backup_adds_nothing_to_the_upgraded_games(upgraded, release):
    before = backup_text(upgraded.database)
    said = import_bytes(upgraded.library, backup_of(release))
    assert said == "Added 0 games from the backup; 0 brought up to date, 7 already here."
    assert backup_text(upgraded.database) == before


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games SET elapsed_ms = 1 WHERE number = 4",
        "UPDATE reviews SET summary = replace(summary, '71', '70')",
        "DELETE FROM starts WHERE game = 4",
    ],
)
def test_an_upgrade_does_not_pass_damage_off_as_whole(statement):
    with closing(stored_by(2)) as connection:
        connection.execute(statement)
        schema.upgrade(connection)
        assert games.latest(RawDatabase(connection), number=5).deal == "32"
        with pytest.raises(Damaged):
            games.latest(RawDatabase(connection), number=4)


def test_a_field_added_to_a_game_leaves_the_stored_checksums_good(library, player):
    game = player.begin()
    last_field = "    number: int | None = None\n"
    source = inspect.getsource(games)
    later = {"__name__": games.__name__}
    exec(source.replace(last_field, f"    stars: int = 0\n{last_field}"), later)
    library.database.connection.execute("ALTER TABLE games ADD COLUMN stars INTEGER DEFAULT 0")
    assert later["latest"](library.database, id=game).stars == 0
