import os
import sqlite3
import tempfile
import threading
from contextlib import closing
from pathlib import Path

import pytest

from diplomat import Move
from diplomat.app.library import LINES_REMEMBERED, Library
from diplomat.app.session import Session
from diplomat.store import games, lines, recovery, schema
from diplomat.store.errors import StorageError
from diplomat.store.folder import FILE_NAME, FolderDatabase
from harness.positions import DIPLOMAT


def draw(session):
    session.play(Move.parse("d"))


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_coming_back_resumes_the_position_and_its_undo_history(home, library, player):
    game = player.begin(60)
    player.go_on(game, 10)
    library.act(game, Session.undo)
    player.play(game, "d")
    player.play(game, "d")
    library.act(game, Session.undo)
    with closing(FolderDatabase(home)) as database:
        again = Library(database)
        assert again.resume().saved.id == game
        assert again.record(game) == library.record(game)
        cursors = [again.act(game, Session.undo).game.saved.cursor for _ in range(2)]
        assert cursors == [60, 0]


def test_two_programs_on_one_folder_lose_and_repeat_nothing(home, library):
    game, done = library.new_game(DIPLOMAT, "2", autoplay=False).saved.id, []

    def race():
        with closing(FolderDatabase(home)) as database:
            own = Library(database)
            while (header := own.saved(game)).cursor < 60:
                if own.act(game, draw, header.revision).result == "done":
                    done.append(header.revision)

    threads = [threading.Thread(target=race) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(done) == list(range(60))
    assert len(library.load(game).position.waste) == 60


def test_a_full_disk_gives_a_message_and_play_goes_on_once_there_is_room(client, library, player):
    game, connection = player.begin(), library.database.connection
    connection.execute("PRAGMA max_page_count = 1")  # raised by SQLite to the present size
    while (reply := client.post("/api/games", json={"kind": "lesson"})).status_code == 200:
        pass
    assert reply.status_code == 507
    assert "the disk is full" in reply.json()["error"]
    connection.execute("PRAGMA max_page_count = 100000")
    assert library.act(game, draw).game.saved.cursor == 2


def test_a_move_that_could_not_be_saved_did_not_happen(library, player):
    game = player.begin()
    before = library.record(game)
    library.database.connection.execute(
        "CREATE TEMP TRIGGER fail BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'no'); END"
    )
    with pytest.raises(StorageError):
        library.act(game, draw)
    assert library.record(game) == before


@pytest.fixture
def unprivileged_folder():
    """Root may write anywhere, so the test runs as another user, in a folder that one can reach."""
    if not hasattr(os, "geteuid"):
        pytest.skip("needs POSIX permissions")
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        os.seteuid(user)


@pytest.mark.parametrize("used_before", [False, True])
def test_a_read_only_folder_gives_a_message(unprivileged_folder, used_before):
    if used_before:
        FolderDatabase(unprivileged_folder).close()
    before = files_in(unprivileged_folder)
    unprivileged_folder.chmod(0o555)
    with pytest.raises(StorageError, match="it is read-only"):
        FolderDatabase(unprivileged_folder)
    assert files_in(unprivileged_folder) == before


DAMAGE = {
    "garbage": lambda data: b"not a database" * 99,
    "emptied": lambda data: b"",
    "cut short": lambda data: data[:6000],
    "pages overwritten": lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_database_is_set_aside_and_the_latest_whole_backup_restored(
    home, library, player, damage
):
    game = player.begin(5)
    library.database.keep_backing_up()
    library.database.close()
    (home / "backups" / "2999-01-01.sqlite3").write_bytes(b"damaged as well" * 99)
    path = home / FILE_NAME
    for times in (1, 2):
        damaged = damage(path.read_bytes())
        path.write_bytes(damaged)
        with closing(FolderDatabase(home)) as database:
            assert "was restored" in database.notices[0]
            assert Library(database).load(game).saved.cursor == 5
        assert [aside.read_bytes() for aside in sorted(home.glob(f"damaged-*/{FILE_NAME}"))][
            times - 1
        ] == damaged


def test_a_missing_database_comes_back_from_its_backup(home, library, player):
    game = player.begin(5)
    library.database.back_up()
    library.database.close()
    (home / FILE_NAME).unlink()
    with closing(FolderDatabase(home)) as database:
        assert "was missing" in database.notices[0]
        assert Library(database).resume().saved.id == game


def test_with_no_backup_a_damaged_database_is_still_kept(home, cli):
    home.mkdir()
    (home / FILE_NAME).write_text("my games" * 99)
    ran = cli("export", "results")
    assert (ran.code, "There was no backup" in ran.err) == (0, True)
    assert next(home.glob(f"damaged-*/{FILE_NAME}")).read_text() == "my games" * 99


@pytest.mark.parametrize("found_by", ["the backup", "a query"])
def test_damage_deep_in_the_file_never_replaces_a_good_backup(home, library, player, found_by):
    begun = [player.begin() for _ in range(30)]
    library.database.back_up()
    library.database.close()
    with (home / FILE_NAME).open("r+b") as file:
        file.seek(file.read().rindex(b'{"game":"diplomat"') // 4096 * 4096)
        file.write(b"\xff" * 4096)
    with closing(FolderDatabase(home)) as database, closing(FolderDatabase(home)) as other_process:
        assert not database.notices
        if found_by == "the backup":
            database.back_up()
        else:
            with pytest.raises(StorageError, match="was restored"):
                [Library(database).load(game) for game in begun]
        assert "was restored" in database.notices[0]
        Library(other_process).act(begun[0], draw)
        assert [Library(database).load(game).saved.cursor for game in begun] == [2] + [1] * 29


def test_a_week_of_backups_is_kept(home, library):
    (home / "backups").mkdir()
    for day in range(10, 20):
        (home / "backups" / f"2001-01-{day}.sqlite3").touch()
    library.database.back_up()
    newest, *older = recovery.backups_of(library.database.path)
    assert recovery.is_whole(newest)
    assert [path.stem[-2:] for path in older] == ["19", "18", "17", "16", "15", "14"]


def test_a_database_from_a_newer_version_is_left_untouched(home, cli):
    FolderDatabase(home).close()
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = (home / FILE_NAME).read_bytes()
    ran = cli("play", input="d\n")
    assert (ran.code, "saved by a newer version" in ran.err) == (1, True)
    assert (home / FILE_NAME).read_bytes() == before


def test_a_game_that_cannot_be_replayed_does_not_keep_the_player_out(home, library, player):
    game = player.begin()
    library.database.connection.execute("UPDATE moves SET moves = '9-9'")
    with closing(FolderDatabase(home)) as database:
        with pytest.raises(StorageError, match="cannot be replayed"):
            Library(database).reopen(game)
        assert Library(database).resume().saved.id != game
        assert "cannot be replayed" in database.notices[0]
        assert games.count(database, listed=True) == 1


def test_the_work_of_a_move_does_not_grow_with_the_game(library, player, monkeypatch):
    game, connection = library.new_game(DIPLOMAT, "1").saved.id, library.database.connection
    monkeypatch.delattr(lines, "load_line")  # no move may replay the game
    rows_written = []
    for moves in (["6-5"], ["5-8", "8-5"] * 2500):
        player.play(game, *moves)
        before = connection.total_changes
        player.play(game, "d")
        rows_written.append(connection.total_changes - before)
    assert rows_written[0] == rows_written[1]


def test_only_a_few_games_stay_in_memory(library, player):
    for _ in range(3 * LINES_REMEMBERED):
        player.begin()
    assert len(library._lines) <= LINES_REMEMBERED
