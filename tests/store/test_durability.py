import json
import os
import sqlite3
import subprocess
import tempfile
import threading
from contextlib import closing
from pathlib import Path

import pytest

from diplomat import Move
from diplomat.app.library import Library
from diplomat.app.session import Session
from diplomat.store import contents, games, replays, schema
from diplomat.store.errors import StorageError
from diplomat.store.folder import FILE_NAME, FolderDatabase
from harness.positions import DIPLOMAT
from harness.processes import DIPLOMAT as DIPLOMAT_COMMAND
from tests.fixtures import write_database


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
        Library(FolderDatabase(unprivileged_folder)).resume()
    assert files_in(unprivileged_folder) == before


def test_a_database_from_a_newer_version_is_left_untouched(home, cli):
    cli("play", input="d\n")
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = (home / FILE_NAME).read_bytes()
    ran = cli("play", input="d\n")
    assert (ran.code, "saved by a newer version" in ran.err) == (1, True)
    assert (home / FILE_NAME).read_bytes() == before


def test_a_game_that_cannot_be_replayed_does_not_keep_the_player_out(home, library, player):
    game = player.begin()
    saved = library.saved(game)
    held = contents.load(library.database, saved)
    contents.save(library.database, saved, held._replace(chunks=("9-9",)), held)
    with closing(FolderDatabase(home)) as database:
        with pytest.raises(StorageError, match="cannot be replayed"):
            Library(database).reopen(game)
        assert Library(database).resume().saved.id != game
        assert "cannot be replayed" in str(database.notices[0])
        assert games.count(database, listed=True) == 1


def test_the_work_of_a_move_does_not_grow_with_the_game(library, player, monkeypatch):
    game, connection = library.new_game(DIPLOMAT, "1").saved.id, library.database.connection
    monkeypatch.delattr(replays, "replay")  # no move may replay the game
    rows_written = []
    for moves in (["6-5"], ["5-8", "8-5"] * 2500):
        player.play(game, *moves)
        before = connection.total_changes
        player.play(game, "d")
        rows_written.append(connection.total_changes - before)
    assert rows_written[0] == rows_written[1]


def test_only_a_few_games_stay_in_memory(library, player):
    for moves in range(1, 3 * replays.LINES_REMEMBERED):
        player.begin(moves)
    assert len(library._replays._lines) <= replays.LINES_REMEMBERED


@pytest.mark.skipif(os.name != "posix", reason="limits the size of files")
@pytest.mark.parametrize("version", [1, schema.VERSION])
def test_export_works_where_nothing_can_be_written(home, version):
    import resource

    write_database(home / FILE_NAME, version)
    ran = subprocess.run(
        [*DIPLOMAT_COMMAND, "export"],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert {game["tag"] for game in json.loads(ran.stdout)["games"]} >= {"won", "undone", "typed"}
