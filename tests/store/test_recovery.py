import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from filelock import FileLock

from diplomat.app.library import Library
from diplomat.store import mending, recovery, schema
from diplomat.store.backup_format import backup_text
from diplomat.store.errors import StorageError
from diplomat.store.folder import FILE_NAME, FolderDatabase
from diplomat.store.settings import change_settings
from harness.damage import DAMAGE, campaign, fill, spoil
from tests.fixtures import write_database
from tests.player import Player


def told(database):
    return " ".join(map(str, database.notices))


def reopened(home):
    with closing(FolderDatabase(home)) as database:
        return backup_text(database), told(database)


def replace_in(path, old, new):
    data = path.read_bytes()
    assert old in data
    path.write_bytes(data.replace(old, new))


@pytest.mark.parametrize("damage", DAMAGE)
def test_no_damage_loses_or_changes_a_game_that_was_backed_up(tmp_path, damage):
    outcomes = campaign(tmp_path, damage, rounds=30)
    assert outcomes["changed"] == 0
    assert outcomes["mended"] >= 10


@pytest.mark.parametrize("damaged", [b"", b"not a database" * 99])
def test_what_was_there_is_set_aside_and_a_damaged_backup_passed_over(home, damaged):
    expected = fill(home, 2)
    (home / "backups" / "2999-01-01.sqlite3").write_bytes(b"damaged as well" * 99)
    for times in (1, 2):
        (home / FILE_NAME).write_bytes(damaged)
        found, notice = reopened(home)
        assert (found, "with 2 games from the automatic backup" in notice) == (expected, True)
        assert [path.read_bytes() for path in home.glob(f"damaged-*/{FILE_NAME}")] == [
            damaged
        ] * times


@pytest.mark.parametrize("place", [18, 60, 63])
def test_a_flipped_header_is_not_taken_for_a_newer_or_read_only_file(home, place):
    expected, data = fill(home, 2), bytearray((home / FILE_NAME).read_bytes())
    data[place] ^= 4
    (home / FILE_NAME).write_bytes(data)
    found, notice = reopened(home)
    assert (found, "was restored" in notice) == (expected, True)


def test_a_missing_database_comes_back_from_its_backup(home):
    expected = fill(home, 2)
    (home / FILE_NAME).unlink()
    found, notice = reopened(home)
    assert (found, "was missing" in notice) == (expected, True)


def test_with_no_backup_a_damaged_database_is_still_kept(home, cli):
    home.mkdir()
    (home / FILE_NAME).write_text("my games" * 99)
    ran = cli("export", "results")
    assert (ran.code, "There was no backup" in ran.err) == (0, True)
    assert next(home.glob(f"damaged-*/{FILE_NAME}")).read_text() == "my games" * 99


def test_only_the_damaged_game_goes_back_to_the_backup(home, library, player):
    spoiled, other = player.begin(5), player.begin(5)
    library.save_review(spoiled, {"name": "spoiled"})
    library.database.back_up()
    for game in (spoiled, other):
        player.go_on(game, 2)
    newer = player.begin(3)
    library.database.close()
    replace_in(home / FILE_NAME, b"spoiled", b"spoilee")
    with closing(FolderDatabase(home)) as database:
        assert "with one game from the automatic backup" in told(database)
        assert [Library(database).saved(game).cursor for game in (spoiled, other, newer)] == [
            5,
            7,
            3,
        ]


def test_a_game_with_no_whole_copy_is_owned_up_to_and_blocks_no_other(home, library, player):
    library.save_review(player.begin(5), {"name": "spoiled"})
    other = player.begin(5)
    library.database.close()
    replace_in(home / FILE_NAME, b"spoiled", b"spoil\xff\xff")
    found, notice = reopened(home)
    assert other in found
    assert "One game could not be read" in notice


def test_each_game_comes_from_whichever_copy_has_it_whole(home):
    expected = fill(home, 3)
    replace_in(home / FILE_NAME, b"game 0", b"gbme 0")
    replace_in(recovery.backups_of(home / FILE_NAME)[0], b"game 1", b"gbme 1")
    assert reopened(home)[0] == expected


@pytest.mark.parametrize("found_by", ["the backup", "a query"])
@pytest.mark.parametrize("statement", [None, "UPDATE games SET cursor = 4", "DROP TABLE moves"])
def test_damage_while_serving_never_replaces_a_good_backup(
    home, library, player, found_by, statement
):
    game = player.begin(5)
    library.database.back_up()
    with closing(FolderDatabase(home)) as other_process:
        if statement:
            library.database.connection.execute(statement)
        else:
            (home / FILE_NAME).write_bytes(b"")
        if found_by == "the backup":
            library.database.back_up()
        else:
            with pytest.raises(StorageError, match="was restored"):
                library.load(game)
        assert "was restored" in told(library.database)
        Player(Library(other_process)).go_on(game, 1)
        assert library.load(game).saved.cursor == 6


@pytest.mark.parametrize("while_serving", [False, True])
def test_a_whole_database_that_is_behind_its_backup_catches_up(
    home, library, player, while_serving
):
    player.begin()
    earlier = (home / FILE_NAME).read_bytes()
    for _ in range(5):
        player.begin()
    library.database.back_up()
    expected = backup_text(library.database)
    (home / FILE_NAME).write_bytes(earlier)
    if while_serving:
        library.database.back_up()
    found, notice = reopened(home)
    assert found == expected
    assert "6 games from the automatic backup" in notice + told(library.database)


def test_the_file_alone_holds_every_confirmed_move(home, tmp_path, library, player):
    player.begin(5)
    (tmp_path / "copy").mkdir()
    shutil.copy(home / FILE_NAME, tmp_path / "copy")
    assert reopened(tmp_path / "copy") == (backup_text(library.database), "")


def test_a_backup_dated_by_a_wrong_clock_is_not_preferred(home, library, player):
    game = player.begin(2)
    change_settings(library.database, {"theme": "dark"})
    library.database.back_up()
    recovery.backups_of(home / FILE_NAME)[0].rename(home / "backups" / "2999-01-01.sqlite3")
    player.go_on(game, 5)
    change_settings(library.database, {"theme": "light"})
    library.database.back_up()
    expected = backup_text(library.database)
    library.database.close()
    (home / FILE_NAME).write_bytes(b"")
    assert reopened(home)[0] == expected


def test_a_week_of_backups_is_kept_and_dates_to_come_go_first(home, library):
    (home / "backups").mkdir()
    for day in range(10, 20):
        (home / "backups" / f"2001-01-{day}.sqlite3").touch()
        (home / "backups" / f"2999-01-{day}.sqlite3").touch()
    library.database.back_up()
    kept = [path.stem for path in recovery.backups_of(library.database.path)]
    assert kept == [str(date.today()), *(f"2001-01-{day}" for day in range(19, 13, -1))]


VERSIONS = range(1, schema.VERSION + 1)


@pytest.fixture
def as_stored(tmp_path):
    """What the fixture of a version holds, when nothing has happened to it."""

    def read(version):
        write_database(tmp_path / "unharmed" / FILE_NAME, version)
        found, notice = reopened(tmp_path / "unharmed")
        assert notice == "" and len(json.loads(found)["games"]) >= 3
        return found

    return read


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM games WHERE status = 'won'",  # as when its write-ahead log is lost
        "UPDATE moves SET moves = replace(moves, 'd ', 'r ')",
        "UPDATE starts SET position = replace(position, 'AH', 'AD')",
        "UPDATE settings SET value = '{'",
        "ALTER TABLE games RENAME COLUMN cursor TO bursor",
    ],
)
def test_a_damaged_database_of_any_version_is_mended_from_its_backup(
    home, as_stored, statement, version
):
    for path in (home / "backups" / "2026-01-01.sqlite3", home / FILE_NAME):
        write_database(path, version)
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        assert connection.execute(statement).rowcount
    found, notice = reopened(home)
    assert (found, "was restored" in notice) == (as_stored(version), True)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_backup_of_any_version_restores_a_file_of_todays(home, as_stored, version):
    write_database(home / FILE_NAME, version)
    reopened(home)
    write_database(home / "backups" / "2026-01-01.sqlite3", version)
    assert reopened(home)[1] == "", "an upgraded file is not behind its old backup"
    (home / FILE_NAME).write_bytes(b"noise" * 9999)
    found, notice = reopened(home)
    assert (found, "from the automatic backup" in notice) == (as_stored(version), True)


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("part", ["header", "index"])
def test_with_no_backup_damage_outside_the_games_loses_none(home, as_stored, version, part):
    write_database(home / FILE_NAME, version)
    spoil(home / FILE_NAME, part)
    found, notice = reopened(home)
    assert (found, "There was no backup" in notice) == (as_stored(version), True)


def test_attempts_are_checked_and_mended_too(home):
    expected = fill(home, 1)
    replace_in(home / FILE_NAME, b'"solved"', b'"missed"')
    found, notice = reopened(home)
    assert (found, '"solved"' in found, "was restored" in notice) == (expected, True, True)


def test_a_folder_that_another_program_has_locked_gives_a_message(home, monkeypatch):
    fill(home, 1)
    monkeypatch.setattr(recovery, "BUSY_SECONDS", 0)
    with FileLock(home / "lock"), pytest.raises(StorageError, match="another program"):
        FolderDatabase(home)


def test_a_file_unchanged_since_it_was_checked_is_not_checked_again(home, monkeypatch):
    expected = fill(home, 2)
    monkeypatch.delattr(mending, "is_whole")
    assert reopened(home) == (expected, "")
